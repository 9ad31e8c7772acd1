import { periodOf } from '../../engines/statistics/periods.ts';
import { writeDate } from '../../engines/time/local-time.ts';
import type { Households, Snapshot } from '../../managers/work/households.ts';
import type { Id } from '../../schema/basics.ts';
import { loadCounts } from '../../store/statistics.ts';

const SPANS = ['day', 'week', 'month', 'year'] as const;

/** How often a member has missed a chore in the present day, week, month or year. */
export type Misses = (span: (typeof SPANS)[number], chore: Id, member: Id) => number;

export const NO_MISSES: Misses = () => 0;

/** Reads a household together with its misses by period, which are stored apart from it, as of one moment. */
export function readerOfMisses(
  households: Households,
  id: Id,
): () => Promise<(Snapshot & { misses: Misses }) | undefined> {
  let known: { asOf: string; misses: Misses } | undefined;

  const read = async (): Promise<Snapshot | undefined> => {
    // A read alone would catch up in memory, and be ahead of the statistics.
    await households.wake(id);
    return households.read(id);
  };

  return async () => {
    let snapshot = await read();
    while (snapshot) {
      const asOf = fingerprint(snapshot);
      if (known?.asOf === asOf) return { ...snapshot, misses: known.misses };
      const misses = await loadMisses(households, snapshot);
      const after = await read();
      if (after?.household.sequence === snapshot.household.sequence) known = { asOf, misses };
      snapshot = after;
    }
    return undefined;
  };
}

/** Changes whenever the counts can have. */
function fingerprint({ household, now }: Snapshot): string {
  const missed = household.chores.flatMap(({ id, tallies }) =>
    Object.entries(tallies).flatMap(([member, { missed, last_missed }]) =>
      missed > 0 ? [id, member, missed, last_missed] : [],
    ),
  );
  return [writeDate(household.settings.time_zone, now), ...missed].join();
}

async function loadMisses({ store }: Households, { household, now }: Snapshot): Promise<Misses> {
  const today = writeDate(household.settings.time_zone, now);
  const counts = new Map<string, number>();
  for (const span of SPANS) {
    for (const row of await loadCounts(store, { household: household.id }, [periodOf(span, today)]))
      if (row.missed) counts.set([span, row.chore_id, row.member_id].join(), row.missed);
  }
  return (...key) => counts.get(key.join()) ?? 0;
}
