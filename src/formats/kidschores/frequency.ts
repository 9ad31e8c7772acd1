import type { Entry } from './entry.ts';

export type Unit = 'hours' | 'days' | 'weeks' | 'months';

export interface Frequency {
  /** `every` counts from the due date and `after` from completion; `end` is the last day of each period. */
  kind: 'none' | 'times' | 'every' | 'after' | 'end';
  count: number;
  unit: Unit;
}

type Named = Frequency | 'every' | 'after';

const NONE: Frequency = { kind: 'none', count: 1, unit: 'days' };
const every = (count: number, unit: Unit): Frequency => ({ kind: 'every', count, unit });
const endOf = (count: number, unit: Unit): Frequency => ({ kind: 'end', count, unit });

const FREQUENCIES: Record<string, Named> = {
  none: NONE,
  daily: every(1, 'days'),
  daily_multi: { kind: 'times', count: 1, unit: 'days' },
  weekly: every(1, 'weeks'),
  biweekly: every(2, 'weeks'),
  monthly: every(1, 'months'),
  quarterly: every(3, 'months'),
  yearly: every(12, 'months'),
  day_end: every(1, 'days'),
  week_end: endOf(1, 'weeks'),
  month_end: endOf(1, 'months'),
  quarter_end: endOf(3, 'months'),
  year_end: endOf(12, 'months'),
  custom_1_week: every(1, 'weeks'),
  custom_1_month: every(1, 'months'),
  custom_1_quarter: every(3, 'months'),
  custom_1_year: every(12, 'months'),
  custom: 'every',
  custom_from_complete: 'after',
  custom_from_complete_date_only: 'after',
};

/** `most` keeps an interval to ten years. */
const UNITS: Record<string, { size: number; unit: Unit; most: number }> = {
  hours: { size: 1, unit: 'hours', most: 10_000 },
  days: { size: 1, unit: 'days', most: 3660 },
  weeks: { size: 1, unit: 'weeks', most: 520 },
  months: { size: 1, unit: 'months', most: 120 },
  quarters: { size: 3, unit: 'months', most: 40 },
  years: { size: 12, unit: 'months', most: 10 },
};

/** `guessed` is set for a custom frequency that lacks a usable interval or unit. */
export function readFrequency(chore: Entry): { frequency: Frequency; guessed: boolean } {
  const named = chore.choice('recurring_frequency', FREQUENCIES) ?? NONE;
  if (typeof named !== 'string') return { frequency: named, guessed: false };
  const stated = chore.choice('custom_interval_unit', UNITS);
  const { size, unit, most } = stated ?? { size: 1, unit: 'days', most: 3660 };
  const interval = chore.number('custom_interval', 1, most);
  const count = Math.round(interval ?? 1) * size;
  const guessed = stated === undefined || !Number.isInteger(interval);
  if (named === 'every' && unit === 'hours' && count % 24 === 0)
    return { frequency: every(count / 24, 'days'), guessed };
  return { frequency: { kind: named, count, unit }, guessed };
}
