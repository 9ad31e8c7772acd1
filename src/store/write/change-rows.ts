import type { Database } from '../tables.ts';
import { writeAccess } from './access-rows.ts';
import type { Change } from './change.ts';
import { writeHousehold } from './household-rows.ts';

/** `db` is in a transaction. */
export async function writeChange(db: Database, { household, access, rows = [] }: Change): Promise<void> {
  if (household) await writeHousehold(db, household);
  for (const write of access) await writeAccess(db, write);
  for (const write of rows) await write(db);
}
