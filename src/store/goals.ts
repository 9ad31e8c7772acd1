import type { Id } from '../schema/basics.ts';
import type { Page } from '../schema/goal-records.ts';
import { prepared } from './prepared.ts';
import type { Database } from './tables.ts';

const selectPages = prepared((db, { household }: { household: Id }) =>
  db.selectFrom('goal_pages').select('record').where('household_id', '=', household).orderBy('day'),
);

/** Oldest first. */
export async function selectGoalPages(db: Database, household: Id): Promise<Page[]> {
  return (await selectPages(db, { household })).rows.map(({ record }) => JSON.parse(record) as Page);
}
