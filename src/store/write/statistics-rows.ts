import { type RawBuilder, sql } from 'kysely';
import { type Counted, count, zoneBefore } from '../../engines/statistics/count.ts';
import { type CountRow, type StreakRow, SUMS, type Sum } from '../../engines/statistics/rows.ts';
import type { Id, TimeZone } from '../../schema/basics.ts';
import { firstTimeZone, historyAfter, ledgerWithin } from '../past.ts';
import { preparedForRows } from '../prepared.ts';
import type { Database } from '../tables.ts';
import { inBatches } from './batches.ts';
import type { HouseholdChange } from './change.ts';

const KEY = ['household_id', 'span', 'period', 'chore_id', 'member_id'] as const;
const ENTRIES_AT_ONCE = 5000;

/** In stretches, because an import brings years at once. */
export async function writeStatistics(db: Database, { after, history, ledger }: HouseholdChange): Promise<void> {
  let zone = zoneBefore(history, after.settings.time_zone);
  for (let from = 0; from < history.length; from += ENTRIES_AT_ONCE) {
    const stretch = history.slice(from, from + ENTRIES_AT_ONCE);
    const sequences = new Set(stretch.map(({ sequence }) => sequence));
    const posted = ledger.filter(({ sequence }) => sequences.has(sequence));
    await addCounted(db, after.id, count(stretch, posted, zone));
    for (const { signal } of stretch) if (signal.type === 'time_zone_changed') zone = signal.to;
  }
}

/** Replaces a household's statistics by what its stored history and ledger give. */
export async function recountStatistics(db: Database, household: Id, zoneNow: TimeZone): Promise<void> {
  await db.deleteFrom('statistics').where('household_id', '=', household).execute();
  await db.deleteFrom('streaks').where('household_id', '=', household).execute();
  let zone = (await firstTimeZone({ db }, household)) ?? zoneNow;
  for (let after = 0; ; ) {
    const history = await historyAfter({ db }, household, after, ENTRIES_AT_ONCE);
    const last = history.at(-1)?.sequence;
    if (last === undefined) return;
    const ledger = await ledgerWithin({ db }, household, { first: after + 1, last });
    await addCounted(db, household, count(history, ledger, zone));
    for (const { signal } of history) if (signal.type === 'time_zone_changed') zone = signal.to;
    after = last;
  }
}

const kept = (table: string, column: string): RawBuilder<number> => sql.ref(`${table}.${column}`);
const added = (column: string): RawBuilder<number> => sql.ref(`excluded.${column}`);

/** The two databases have no function for this in common. */
function greater(a: RawBuilder<number>, b: RawBuilder<number>): RawBuilder<number> {
  return sql`case when ${a} > ${b} then ${a} else ${b} end`;
}

const addCounts = preparedForRows<CountRow, { household_id: Id }>((db, rows) => {
  const moved = SUMS.filter((sum) => rows[0]?.[sum] !== undefined);
  const peak = sql<number>`${kept('statistics', 'net')} + ${added('peak')}`;
  const changes = {
    ...Object.fromEntries(moved.map((sum) => [sum, sql`${kept('statistics', sum)} + ${added(sum)}`])),
    chore_name: sql.ref<string>('excluded.chore_name'),
    latest: greater(kept('statistics', 'latest'), added('latest')),
    peak: sql<number>`case when excluded.span = 'all' then ${greater(kept('statistics', 'peak'), peak)} else 0 end`,
  };
  return db
    .insertInto('statistics')
    .values(rows)
    .onConflict((conflict) => conflict.columns(KEY).doUpdateSet(changes));
});

const addStreaks = preparedForRows<StreakRow, { household_id: Id }>((db, rows) =>
  db
    .insertInto('streaks')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(KEY).doUpdateSet({
        streak: sql`coalesce(excluded.streak, streaks.streak)`,
        missed_streak: sql`coalesce(excluded.missed_streak, streaks.missed_streak)`,
        longest_ended: greater(kept('streaks', 'longest_ended'), added('longest_ended')),
        longest_missed: greater(kept('streaks', 'longest_missed'), added('longest_missed')),
      }),
    ),
);

async function addCounted(db: Database, household_id: Id, { counts, streaks, moved }: Counted): Promise<void> {
  // Only the figures that move are named, which keeps an everyday statement short.
  const common: { household_id: Id } & Partial<Record<Sum, number>> = { household_id };
  for (const sum of moved) common[sum] = 0;
  await inBatches(counts, (rows) => addCounts(db, rows, common));
  await inBatches(streaks, (rows) => addStreaks(db, rows, { household_id }));
}
