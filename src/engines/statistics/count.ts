import type { Day, Id, TimeZone } from '../../schema/basics.ts';
import type { LedgerEntry } from '../../schema/ledger.ts';
import type { HistoryEntry, Signal, SignalOf } from '../../schema/signals.ts';
import { Span } from '../../schema/statistics.ts';
import { FOREVER } from '../goals/windows.ts';
import { writeDate } from '../time/local-time.ts';
import { memo } from '../time/memo.ts';
import { type Effect, effectOfPosting, effectsOf, undatedEffectsOf } from './effects.ts';
import { periodOf } from './periods.ts';
import { ANY_CHORE, type CountRow, type RowKey, type StreakRow, type Sum } from './rows.ts';

export interface Counted {
  counts: CountRow[];
  streaks: StreakRow[];
  /** The sums that any of the counts has. */
  moved: Set<Sum>;
}

/** The zone in which a stretch of history began, given the one in which it ended. */
export function zoneBefore(history: HistoryEntry[], zoneAfter: TimeZone): TimeZone {
  for (const { signal } of history) if (signal.type === 'time_zone_changed') return signal.from;
  return zoneAfter;
}

/**
 * What a stretch of history, with the ledger rows that it caused, adds to the statistics. Keeping them up and
 * rebuilding them are both this function, and where the stretches are cut makes no difference.
 */
export function count(history: HistoryEntry[], ledger: LedgerEntry[], zoneAtStart: TimeZone): Counted {
  const postings = new Map<number, LedgerEntry[]>();
  for (const row of ledger) postings.set(row.sequence, [...(postings.get(row.sequence) ?? []), row]);
  const counts = new Map<string, CountRow>();
  const streaks = new Map<string, StreakRow>();
  const moved = new Set<Sum>();

  let zone = zoneAtStart;
  for (const { sequence, at, signal } of history) {
    if (signal.type === 'time_zone_changed') zone = signal.to;
    // Midnight belongs to the day that it ends, as that is the day on which the streak was broken.
    if (signal.type === 'streaks_changed' || signal.type === 'streak_lost')
      noteStreak(streaks, writeDate(zone, at - 1), signal);
    const posted = postings.get(sequence)?.map((row) => effectOfPosting(row, signal)) ?? [];
    const day = 'day' in signal ? signal.day : writeDate(zone, at);
    for (const effect of effectsOf(signal)) add(counts, moved, day, signal, effect);
    const postedOn = (signal.type === 'miss_undone' && signal.charged?.day) || day;
    for (const effect of posted) add(counts, moved, postedOn, signal, effect);
    for (const effect of undatedEffectsOf(signal)) add(counts, moved, null, signal, effect);
    if (signal.type === 'chore_totals_imported') noteStreak(streaks, null, signal);
  }
  return { counts: [...counts.values()], streaks: [...streaks.values()], moved };
}

const periodsOfDay = memo<Day, Pick<RowKey, 'span' | 'period'>[]>(1000);

/** The five rows that a day counts towards. With no day, only the one for all time. */
function rowsFor<Row>(
  rows: Map<string, Row>,
  day: Day | null,
  chore_id: Id,
  member_id: Id,
  blank: (key: RowKey) => Row,
): Row[] {
  const periods =
    day === null
      ? [periodOf('all', FOREVER.from)]
      : periodsOfDay(day, () => Span.options.map((span) => periodOf(span, day)));
  return periods.map(({ span, period }) => {
    const key = `${period}|${chore_id}|${member_id}`;
    const row = rows.get(key) ?? blank({ span, period, chore_id, member_id });
    rows.set(key, row);
    return row;
  });
}

function add(
  rows: Map<string, CountRow>,
  moved: Set<Sum>,
  day: Day | null,
  signal: Signal,
  [member, sums]: Effect,
): void {
  const late = Math.max(0, sums.minutes_late ?? 0);
  const changing = (Object.keys(sums) as Sum[]).filter((sum) => sums[sum] !== 0);
  for (const sum of changing) moved.add(sum);

  const addFor = (chore: Id, chore_name: string): void => {
    for (const row of rowsFor(rows, day, chore, member, blankCounts)) {
      for (const sum of changing) row[sum] = (row[sum] ?? 0) + (sums[sum] ?? 0);
      row.chore_name = chore_name;
      row.latest = Math.max(row.latest, late);
      if (row.span === 'all') row.peak = Math.max(row.peak, row.net ?? 0);
    }
  };
  addFor(ANY_CHORE, '');
  if ('chore_name' in signal) addFor(signal.chore, signal.chore_name);
}

// Spelt out, because adding keys to a spread object is many times slower.
function blankCounts({ span, period, chore_id, member_id }: RowKey): CountRow {
  return { span, period, chore_id, member_id, chore_name: '', latest: 0, peak: 0 };
}

function blankStreaks({ span, period, chore_id, member_id }: RowKey): StreakRow {
  return { span, period, chore_id, member_id, streak: null, missed_streak: null, longest_ended: 0, longest_missed: 0 };
}

function noteStreak(
  rows: Map<string, StreakRow>,
  day: Day | null,
  signal: SignalOf<'streaks_changed' | 'streak_lost' | 'chore_totals_imported'>,
): void {
  for (const row of rowsFor(rows, day, signal.chore, signal.member, blankStreaks)) {
    if (signal.type === 'streak_lost') {
      row.longest_ended = Math.max(row.longest_ended, signal.streak);
    } else if (signal.type === 'chore_totals_imported') {
      row.longest_ended = Math.max(row.longest_ended, signal.longest_streak);
    } else {
      row.streak = signal.streak;
      row.missed_streak = signal.missed_streak;
      row.longest_missed = Math.max(row.longest_missed, signal.missed_streak);
    }
  }
}
