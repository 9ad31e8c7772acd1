import { differOnlyInPages } from '../../engines/goals/pages.ts';
import type { Day, Id } from '../../schema/basics.ts';
import type { Goals } from '../../schema/goal-records.ts';
import { prepared } from '../prepared.ts';
import type { Database } from '../tables.ts';
import type { HouseholdChange } from './change.ts';
import { rowWriter } from './row-writers.ts';

const putPages = rowWriter('goal_pages', { key: 'day', columns: ['record'] });
const dropPage = prepared((db, { id, day }: { id: Id; day: Day }) =>
  db.deleteFrom('goal_pages').where('household_id', '=', id).where('day', '=', day),
);

/** The part of the goals that is stored as one record, if it has changed. */
export function changedGoalPart({ before, after }: HouseholdChange): Omit<Goals, 'pages'> | undefined {
  if (before && differOnlyInPages(after.goals, before.household.goals)) return undefined;
  const { pages: _inTheirOwnTable, ...part } = after.goals;
  return part;
}

export async function writeGoalPages(db: Database, { before, after }: HouseholdChange): Promise<void> {
  const stored = before?.household.goals.pages ?? [];
  const { pages } = after.goals;
  if (pages === stored) return;
  for (const { day } of stored) if (!pages.some((page) => page.day === day)) await dropPage(db, { id: after.id, day });
  const rows = pages
    .filter((page) => !stored.includes(page))
    .map((page) => ({ day: page.day, record: JSON.stringify(page) }));
  await putPages(db, after.id, rows);
}
