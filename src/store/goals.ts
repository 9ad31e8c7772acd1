import type { Id } from '../schema/basics.ts';
import type { Page } from '../schema/goal-records.ts';
import type { Database } from './tables.ts';

/** Oldest first. */
export async function selectGoalPages(db: Database, household: Id): Promise<Page[]> {
  const query = db.selectFrom('goal_pages').select('record').where('household_id', '=', household);
  return (await query.orderBy('day').execute()).map(({ record }) => JSON.parse(record) as Page);
}
