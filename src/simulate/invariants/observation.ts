import { memberName } from '../../engines/household/lookup.ts';
import type { Id, Instant } from '../../schema/basics.ts';
import type { Command } from '../../schema/commands.ts';
import type { Call } from '../../schema/home/calls.ts';
import type { States } from '../../schema/home/state.ts';
import type { LedgerEntry } from '../../schema/ledger.ts';
import type { PastMessage } from '../../schema/messages.ts';
import type { Household } from '../../schema/records.ts';
import type { Answer } from '../../schema/refusals.ts';
import type { HistoryEntry } from '../../schema/signals.ts';
import type { Arrival } from '../telegram.ts';

export interface SentRequest {
  id: string | undefined;
  sender: string;
  command: Command;
  /** One for each copy that was answered. */
  answers: Answer<unknown>[];
}

/** What the database, the home and Telegram show of one action, or of one stretch of time. */
export interface Observation {
  before: Household;
  after: Household;
  /** How many commits changed the household. */
  commits: number;
  history: HistoryEntry[];
  ledger: LedgerEntry[];
  /** Those that no longer wait. */
  messages: PastMessage[];
  calls: Call[];
  arrivals: Arrival[];
  states: States;
  now: Instant;
  /** The server runs, and has had time to get over any fault. */
  calm: boolean;
  request?: SentRequest;
}

export interface Breach {
  about: string;
  expected: unknown;
  found: unknown;
}

/** It may remember what it has seen, so each run makes its own. */
export type Invariant = (seen: Observation) => Iterable<Breach>;

export function nameOf({ after }: Observation, member: Id): string {
  return memberName(after, member);
}

export function hasSignal({ history }: Observation, ...types: HistoryEntry['signal']['type'][]): boolean {
  return history.some(({ signal }) => types.includes(signal.type));
}

export function addTo<Key>(sums: Map<Key, number>, key: Key, amount: number): number {
  const sum = (sums.get(key) ?? 0) + amount;
  sums.set(key, sum);
  return sum;
}
