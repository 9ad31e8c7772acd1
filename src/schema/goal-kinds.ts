// The app shares these, so no schema is loaded here: it would bring zod along.
import type { GoalSettings, Metric } from './goals.ts';

/** Metrics that judge each day by a day rule. */
export const DAY_METRICS: Metric[] = ['good_days', 'good_day_run', 'perfect'];
/** Metrics that are amounts, and not counts. */
export const POINT_METRICS: Metric[] = ['points', 'chore_points'];

/** A rank is all the points that one member ever earned. */
export function isRank({ metric, together, every, yearly_on, from, until }: Omit<GoalSettings, 'name'>): boolean {
  return metric === 'points' && !together && !(every ?? yearly_on ?? from ?? until);
}
