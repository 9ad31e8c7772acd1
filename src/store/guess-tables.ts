import type { Id, Instant } from '../schema/basics.ts';

export interface GuessTables {
  /** A leaking bucket of wrong passwords. It belongs to no household, since a name that is guessed at may be nobody's. */
  guesses: { key: string; household_id: Id | null; empty_at: Instant };
}

export const GUESS_MIGRATION: string[] = [
  `create table if not exists guesses (key text primary key, household_id text, empty_at bigint not null)`,
];
