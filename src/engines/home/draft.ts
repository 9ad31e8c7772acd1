import { dequal } from 'dequal/lite';
import { klona } from 'klona/json';
import type { Instant } from '../../schema/basics.ts';
import type { HomeSignal } from '../../schema/home/signals.ts';
import type { Home } from '../../schema/home/state.ts';
import type { Household } from '../../schema/records.ts';

/** A private copy of what a household knows of its home, which the rules change in place. */
export interface HomeDraft {
  home: Home;
  readonly household: Household;
  readonly now: Instant;
  readonly signals: HomeSignal[];
}

/** The original is never touched, and is itself returned if nothing changed. */
export function reviseHome<Result>(
  household: Household,
  now: Instant,
  rules: (draft: HomeDraft) => Result,
): { home: Home; signals: HomeSignal[]; result: Result } {
  const draft: HomeDraft = { home: klona(household.home), household, now, signals: [] };
  const result = rules(draft);
  return { home: dequal(draft.home, household.home) ? household.home : draft.home, signals: draft.signals, result };
}
