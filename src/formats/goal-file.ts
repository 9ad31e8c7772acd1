import type { NewGoal } from '../schema/goals.ts';
import type { Household } from '../schema/records.ts';

/** The goals as people would write them. */
export function readableGoals(_household: Household): NewGoal[] {
  return [];
}
