// What a household brings from another program, besides its deeds. None of it pays or blames anyone.
import { z } from 'zod';
import { Amount, Count, Id } from './basics.ts';
import { LedgerSource } from './ledger.ts';

/** Sums with no dates, which count for all time and for no day, week, month or year. */
export const Totals = z.object({ claimed: Count, approved: Count, disapproved: Count, overdue: Count, missed: Count });
export type Totals = z.infer<typeof Totals>;

/** A row of the other program's ledger. With the opening balance, these add up to the balance that it had. */
export const PostingImported = z.object({
  type: z.literal('posting_imported'),
  member: Id,
  points: Amount,
  source: LedgerSource,
  cause: z.string().nullable(),
});

export const TOTALS_SIGNALS = [
  z.object({
    type: z.literal('chore_totals_imported'),
    chore: Id,
    chore_name: z.string(),
    member: Id,
    ...Totals.shape,
    longest_streak: Count,
  }),
  /** What is left of a member's totals once those of the chores that still exist are taken off. */
  z.object({
    type: z.literal('totals_imported'),
    member: Id,
    ...Totals.shape,
    rewards: Count,
    bonuses: Count,
    penalties: Count,
  }),
] as const;
