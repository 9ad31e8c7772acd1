// Where members stood with points and goals in the program that a household comes from. All go by their exact names.
import type { Day, Instant } from './basics.ts';
import type { Totals } from './import-signals.ts';
import type { SignalOf } from './signals.ts';

export interface PastPosting extends Pick<SignalOf<'posting_imported'>, 'points' | 'source' | 'cause'> {
  at: Instant;
}

export interface CarriedAccount {
  /** All time, `postings` included. Spending is written positive. */
  earned: number;
  spent: number;
  /** Oldest first: the latest rows of the ledger, which are already in the balance. */
  postings: PastPosting[];
}

export interface CarriedTally extends Totals {
  chore: string;
  streak: number;
  longest_streak: number;
  missed_streak: number;
  missed_longest_streak: number;
}

export interface CarriedGoal {
  goal: string;
  /** `day` is the latest win's, if it is known. */
  won?: { times: number; day: Day | undefined };
  /** Towards the next win, as of `day`. A streak's is on one chore. */
  progress: { count: number; day: Day; chore?: string }[];
}

export interface Carried {
  member: string;
  account: CarriedAccount;
  /** On all chores, deleted ones too. */
  totals?: Omit<SignalOf<'totals_imported'>, 'type' | 'member'>;
  tallies?: CarriedTally[];
  goals?: CarriedGoal[];
  requests?: { reward: string; at: Instant }[];
}
