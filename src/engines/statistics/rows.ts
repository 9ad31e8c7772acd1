import type { Id } from '../../schema/basics.ts';
import { LedgerSource } from '../../schema/ledger.ts';
import { type Span, WorkFigures } from '../../schema/statistics.ts';

export const WORK_SUMS = WorkFigures.keyof().options;
export const SOURCE_SUMS = LedgerSource.options.map((source) => `from_${source}` as const);

/** What is added up. Amounts are in hundredths. */
export const SUMS = [
  ...WORK_SUMS,
  ...SOURCE_SUMS,
  ...(['earned', 'spent', 'net', 'rewards', 'bonuses', 'penalties', 'goals'] as const),
];
export type Sum = (typeof SUMS)[number];

/** In place of a chore's id, on the row that holds all that a member did. */
export const ANY_CHORE = '';

export interface RowKey {
  span: Span;
  period: string;
  chore_id: Id;
  member_id: Id;
}

export interface CountRow extends RowKey, Partial<Record<Sum, number>> {
  /** As it was last named in the period, for when it has been deleted. */
  chore_name: string;
  latest: number;
  /** The most that `net` came to on the way: over all time, the highest balance. */
  peak: number;
}

export interface StreakRow extends RowKey {
  /** Where they last stood. Null if they never moved. */
  streak: number | null;
  missed_streak: number | null;
  /** The longest run that was broken. One that a revocation shortened is not among them. */
  longest_ended: number;
  longest_missed: number;
}
