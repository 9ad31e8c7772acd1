import { addAmounts } from '../../engines/points/amounts.ts';
import { LIMITS } from '../../schema/basics.ts';
import type { CarriedAccount, PastPosting } from '../../schema/carried.ts';
import type { LedgerSource } from '../../schema/ledger.ts';
import { tidyName } from '../reading.ts';
import { isFields } from '../values.ts';
import { type Context, Entry } from './entry.ts';
import type { Person } from './people.ts';
import { allTime, readAmount } from './records.ts';

const SOURCES: Record<string, LedgerSource> = {
  chores: 'chore',
  bonuses: 'bonus',
  penalties: 'penalty',
  rewards: 'reward',
  badges: 'prize',
  achievements: 'prize',
  challenges: 'prize',
  manual: 'manual',
  other: 'manual',
};

/** ChoreOps keeps 1,000. */
const MOST_ROWS = 10_000;
/** So that the opening balance, which makes up for all the rows, is still an amount. */
const LARGEST_ROW = LIMITS.points / 2 / MOST_ROWS;

/** `names` are those of chores, rewards, bonuses, penalties and goals, by their ids. */
export function readAccount(person: Person, names: Map<string, string>, context: Context): CarriedAccount {
  const postings = person.entries
    .flatMap((entry) => readLedger(entry, names, context))
    .sort((a, b) => a.at - b.at)
    .slice(-MOST_ROWS);
  const sum = (amounts: number[]): number => amounts.reduce((total, amount) => addAmounts(total, amount), 0);
  const gained = sum(postings.map(({ points }) => Math.max(0, points)));
  const lost = sum(postings.map(({ points }) => Math.max(0, -points)));
  // Whatever the totals say, the balance and the ledger were earned somehow.
  const balance = person.member.points ?? 0;
  const earned = Math.max(gained, addAmounts(balance, lost), sum(person.entries.map(earnedBy)));
  // And what was earned but is not there was spent, though 0.3 kept no sum of it.
  const spent = Math.max(lost, addAmounts(earned, -Math.max(0, balance)), sum(person.entries.map(spentBy)));
  return { earned, spent, postings };
}

/** 0.3 has no total, but nobody has earned less than their highest balance. */
function earnedBy(entry: Entry): number {
  const [periods, stats] = [allTime(entry, 'point_periods'), entry.child('point_stats')];
  const known: [Entry, string][] = [
    [periods, 'points_earned'],
    [periods, 'highest_balance'],
    [stats, 'points_earned_all_time'],
    [stats, 'highest_balance'],
    [entry, 'max_points_ever'],
  ];
  return Math.max(...known.map(([record, key]) => readAmount(record, key, -LIMITS.points) ?? 0), 0);
}

function spentBy(entry: Entry): number {
  return Math.abs(
    readAmount(allTime(entry, 'point_periods'), 'points_spent', -LIMITS.points) ??
      readAmount(entry.child('point_stats'), 'points_spent_all_time', -LIMITS.points) ??
      0,
  );
}

function readLedger(owner: Entry, names: Map<string, string>, context: Context): PastPosting[] {
  const rows = owner.read('ledger', (value) => (Array.isArray(value) ? value.filter(isFields) : undefined)) ?? [];
  return rows.flatMap((fields) => {
    const row = new Entry(fields, owner.name, context);
    const at = row.instant('timestamp');
    const points = row.number('amount', -LARGEST_ROW, LARGEST_ROW) && readAmount(row, 'amount', -LARGEST_ROW);
    if (at === undefined || !points) return [];
    const cause = tidyName(row.text('item_name') ?? '') || (names.get(row.text('reference_id') ?? '') ?? null);
    // Every other kind of row is shown by its cause.
    const source = (cause !== null && row.choice('source', SOURCES)) || 'manual';
    return [{ at, points, source, cause }];
  });
}
