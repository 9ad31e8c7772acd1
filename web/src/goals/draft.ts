// The editor keeps whatever was typed. What does not apply is hidden, and left out of what is sent.

import { GOAL_DEFAULTS } from '../../../src/schema/defaults.ts';
import { DAY_METRICS, isRank, POINT_METRICS } from '../../../src/schema/goal-kinds.ts';
import type { GoalChanges, GoalSettings, Metric, NewGoal } from '../../../src/schema/goals.ts';
import { addDays } from '../time/calendar.ts';
import { toggled } from '../ui/toggled.ts';

export interface Editing {
  settings: GoalSettings;
  set(changes: GoalChanges): void;
}

export const BLANK: GoalSettings = { name: '', ...GOAL_DEFAULTS };

export const TIMINGS = ['always', 'repeat', 'dates', 'yearly'] as const;
export type Timing = (typeof TIMINGS)[number];

export const judgesDays = (metric: Metric): boolean => DAY_METRICS.includes(metric);
export const isAmount = (metric: Metric): boolean => POINT_METRICS.includes(metric);
export const takesChores = (metric: Metric): boolean => metric !== 'points' && metric !== 'awards';

export function timingOf({ every, yearly_on, from, until }: GoalSettings): Timing {
  if (yearly_on) return 'yearly';
  if (every) return 'repeat';
  return from || until ? 'dates' : 'always';
}

const FORTNIGHT = 14;

export function withTiming(timing: Timing, today: string): GoalChanges {
  return {
    every: timing === 'repeat' ? 'week' : null,
    yearly_on: timing === 'yearly' ? today.slice(5) : null,
    from: timing === 'dates' ? today : null,
    until: timing === 'dates' ? addDays(today, FORTNIGHT - 1) : null,
  };
}

/** Nothing but good days needs an end, and asks for no number of them. */
export function withMetric(settings: GoalSettings, metric: Metric): GoalChanges {
  if (metric !== 'perfect') return { metric };
  return { metric, threshold: 1, every: settings.every ?? (settings.yearly_on || settings.until ? null : 'week') };
}

export function settingsOf(goal: NewGoal): GoalSettings {
  const given = Object.entries(goal).filter(([key, value]) => key in BLANK && value !== undefined);
  return { ...BLANK, ...Object.fromEntries(given) };
}

export function applicable(settings: GoalSettings): GoalSettings {
  const { metric, threshold, prize } = settings;
  const { multiplier: _, ...plainPrize } = prize;
  return {
    ...settings,
    threshold: isAmount(metric) ? threshold : Math.ceil(threshold),
    chores: takesChores(metric) ? settings.chores : null,
    good_day: judgesDays(metric) ? settings.good_day : null,
    of_goal: metric === 'awards' ? settings.of_goal : null,
    first_day_only: settings.every !== null && settings.first_day_only,
    prize: isRank(settings) ? prize : plainPrize,
    upkeep: isRank(settings) ? settings.upkeep : null,
  };
}

/** Only these are sent, so that what someone else changed meanwhile stays changed. */
export function changesTo(before: GoalSettings, after: GoalSettings): GoalChanges {
  const differs = (key: keyof GoalSettings): boolean => JSON.stringify(before[key]) !== JSON.stringify(after[key]);
  return Object.fromEntries(
    (Object.keys(after) as (keyof GoalSettings)[]).filter(differs).map((key) => [key, after[key]]),
  );
}

/** A goal's settings have null where a list would be empty. */
export function toggledOrNull(ids: string[] | null | undefined, id: string): string[] | null {
  const next = toggled(ids ?? [], id);
  return next.length > 0 ? next : null;
}
