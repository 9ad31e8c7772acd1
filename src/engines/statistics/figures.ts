// From stored rows to what is shown.

import type { Id } from '../../schema/basics.ts';
import { LedgerSource } from '../../schema/ledger.ts';
import type { Household } from '../../schema/records.ts';
import type { Figures, Period, PointFigures, StreakFigures, WorkFigures } from '../../schema/statistics.ts';
import { groupBy } from '../group.ts';
import { fromHundredths } from '../points/amounts.ts';
import { usesPoints } from '../points/players.ts';
import { type CountRow, type StreakRow, type Sum, WORK_SUMS } from './rows.ts';

/** One member's streaks at one chore. */
export interface Run extends StreakFigures {
  chore_id: Id;
  member_id: Id;
}

export type Standing = Pick<StreakRow, 'chore_id' | 'member_id' | 'streak' | 'missed_streak'>;

/**
 * The runs of each of some consecutive periods. A streak stands until it next moves, but is not carried on for a chore
 * or a member that has gone.
 */
export function runsOver(household: Household, periods: Period[], before: Standing[], rows: StreakRow[]): Run[][] {
  const chores = new Set(household.chores.map(({ id }) => id));
  const members = new Set(household.members.filter(({ removed_at }) => removed_at === null).map(({ id }) => id));
  const keyOf = ({ chore_id, member_id }: Standing): string => `${chore_id}|${member_id}`;
  const toRun = ({ chore_id, member_id, streak, missed_streak }: Standing, moves?: StreakRow): Run => ({
    chore_id,
    member_id,
    streak: streak ?? 0,
    missed_streak: missed_streak ?? 0,
    longest_streak: Math.max(streak ?? 0, moves?.longest_ended ?? 0),
    longest_missed_streak: Math.max(missed_streak ?? 0, moves?.longest_missed ?? 0),
  });

  const moved = groupBy(rows, ({ period }) => period);
  let standing = before;
  return periods.map(({ period }) => {
    const carried = standing.filter(({ chore_id, member_id }) => chores.has(chore_id) && members.has(member_id));
    const runs = new Map(carried.map((pair) => [keyOf(pair), toRun(pair)]));
    for (const row of moved.get(period) ?? [])
      runs.set(keyOf(row), toRun(row.streak === null ? (runs.get(keyOf(row)) ?? row) : row, row));
    standing = [...runs.values()];
    return [...runs.values()];
  });
}

export function sumOf(rows: CountRow[], sum: Sum): number {
  return rows.reduce((total, row) => total + (row[sum] ?? 0), 0);
}

function mostOf<Key extends string>(rows: Record<Key, number>[], key: Key): number {
  return rows.reduce((most, row) => Math.max(most, row[key]), 0);
}

function pointFigures(rows: CountRow[]): PointFigures {
  const amount = (sum: Sum): number => fromHundredths(sumOf(rows, sum));
  const bySource = LedgerSource.options.map((source) => [source, amount(`from_${source}`)]);
  return {
    earned: amount('earned'),
    spent: amount('spent'),
    net: amount('net'),
    by_source: Object.fromEntries(bySource) as PointFigures['by_source'],
    rewards: sumOf(rows, 'rewards'),
    bonuses: sumOf(rows, 'bonuses'),
    penalties: sumOf(rows, 'penalties'),
    goals: sumOf(rows, 'goals'),
  };
}

/** `member` is whose they are, if they are one member's. Those who use no points add nothing to points or streaks. */
export function figuresOf(household: Household, member: Id | undefined, rows: CountRow[], runs: Run[]): Figures {
  const work = Object.fromEntries(WORK_SUMS.map((sum) => [sum, sumOf(rows, sum)])) as WorkFigures;
  // A claim that was imported while it waited has an answer, but was never counted as made.
  const claimed = Math.max(work.claimed, work.approved + work.disapproved);
  // A maximum cannot be taken back, but it cannot be more than all the lateness that stands either.
  const latest = rows.reduce((most, row) => Math.max(most, Math.min(row.latest, row.minutes_late ?? 0)), 0);
  const figures = { ...work, claimed, latest, points: null, streaks: null };
  if (!usesPoints(household, member)) return figures;

  const plays = ({ member_id }: { member_id: Id }): boolean => usesPoints(household, member_id);
  const played = runs.filter(plays);
  return {
    ...figures,
    points: pointFigures(rows.filter(plays)),
    streaks: {
      streak: mostOf(played, 'streak'),
      longest_streak: mostOf(played, 'longest_streak'),
      missed_streak: mostOf(played, 'missed_streak'),
      longest_missed_streak: mostOf(played, 'longest_missed_streak'),
    },
  };
}
