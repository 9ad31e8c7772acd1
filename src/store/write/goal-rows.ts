import type { Goals } from '../../schema/goal-records.ts';
import type { Database } from '../tables.ts';
import { inBatches } from './batches.ts';
import type { HouseholdChange } from './change.ts';

/** The part of the goals that is stored as one record, if it has changed. */
export function changedGoalPart({ before, after }: HouseholdChange): Omit<Goals, 'pages'> | undefined {
  const { pages: _inTheirOwnTable, ...part } = after.goals;
  const keys = Object.keys(part) as (keyof typeof part)[];
  return keys.some((key) => part[key] !== before?.household.goals[key]) ? part : undefined;
}

export async function writeGoalPages(db: Database, { before, after }: HouseholdChange): Promise<void> {
  const stored = before?.household.goals.pages ?? [];
  const { pages } = after.goals;
  if (pages === stored) return;
  const gone = stored.filter(({ day }) => !pages.some((page) => page.day === day)).map(({ day }) => day);
  await inBatches(gone, (days) =>
    db.deleteFrom('goal_pages').where('household_id', '=', after.id).where('day', 'in', days).execute(),
  );
  const rows = pages
    .filter((page) => !stored.includes(page))
    .map((page) => ({ household_id: after.id, day: page.day, record: JSON.stringify(page) }));
  await inBatches(rows, (batch) =>
    db
      .insertInto('goal_pages')
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(['household_id', 'day']).doUpdateSet(({ ref }) => ({ record: ref('excluded.record') })),
      )
      .execute(),
  );
}
