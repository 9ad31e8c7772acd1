import type { Database } from '../tables.ts';
import type { HouseholdChange } from './change.ts';

export async function writeStatistics(_db: Database, _change: HouseholdChange): Promise<void> {}
