import { z } from 'zod';
import { Amount, Count, Id, Instant } from './basics.ts';

export const LedgerSource = z.enum([
  'opening',
  'chore',
  'missed_penalty',
  'manual',
  'bonus',
  'penalty',
  'reward',
  'payout',
  'prize',
]);
export type LedgerSource = z.infer<typeof LedgerSource>;

/** Real money. `currency` is a code such as EUR. */
export const Money = z.object({ amount: z.number(), currency: z.string().regex(/^[A-Z]{3}$/) });
export type Money = z.infer<typeof Money>;

export const LedgerEntry = z.object({
  /** Made from its cause, so that the database itself refuses to pay or reverse anything twice. */
  key: z.string().max(200),
  /** The history entry that caused it. No entry causes two rows. */
  sequence: Count,
  at: Instant,
  member: Id,
  amount: Amount,
  source: LedgerSource,
  /** The chore, reward, bonus, penalty or goal, as it was named then; or an approver's note. */
  cause: z.string().nullable(),
  reverses: z.string().max(200).nullable(),
});
export type LedgerEntry = z.infer<typeof LedgerEntry>;
