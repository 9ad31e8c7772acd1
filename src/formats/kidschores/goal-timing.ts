import { addPeriods, naturalStart } from '../../engines/goals/windows.ts';
import { addDays } from '../../engines/statistics/periods.ts';
import type { GoalSettings } from '../../schema/goals.ts';
import type { Entry } from './entry.ts';

export type Timing = Partial<Pick<GoalSettings, 'every' | 'first_day_only' | 'yearly_on' | 'from' | 'until'>>;

const LENGTHS: Record<string, string | null> = {
  none: null,
  daily: '1d',
  daily_multi: '1d',
  day_end: '1d',
  weekly: '1w',
  week_end: '1w',
  custom_1_week: '1w',
  biweekly: '2w',
  monthly: '1mo',
  month_end: '1mo',
  custom_1_month: '1mo',
  quarterly: '3mo',
  quarter_end: '3mo',
  custom_1_quarter: '3mo',
  yearly: '12mo',
  year_end: '12mo',
  custom_1_year: '12mo',
  custom: 'custom',
  custom_from_complete: 'custom',
  custom_from_complete_date_only: 'custom',
};

const ON_THE_CALENDAR: Record<string, string> = {
  '1d': 'day',
  '1w': 'week',
  '1mo': 'month',
  '3mo': 'quarter',
  '12mo': 'year',
};

const UNITS: Record<string, [inOne: number, unit: string]> = {
  hours: [1 / 24, 'd'],
  days: [1, 'd'],
  weeks: [1, 'w'],
  months: [1, 'mo'],
  quarters: [3, 'mo'],
  years: [12, 'mo'],
};
const LONGEST = 999;

/** The length of a `reset_schedule`'s cycle, such as `2w`. */
export function readCycle(schedule: Entry): string | undefined {
  const length = schedule.choice('recurring_frequency', LENGTHS) ?? undefined;
  if (length !== 'custom') return length;
  const [inOne, unit] = schedule.choice('custom_interval_unit', UNITS) ?? [1, 'd'];
  return `${Math.min(Math.ceil((schedule.number('custom_interval', 1, 100_000) ?? 1) * inOne), LONGEST)}${unit}`;
}

export function named(length: string): string {
  return ON_THE_CALENDAR[length] ?? length;
}

/** Where a quest repeats, its dates are those of one cycle, and only say when cycles turn. */
export function questTiming(schedule: Entry): Timing {
  const length = readCycle(schedule);
  const [from, until] = [schedule.day('start_date'), schedule.day('end_date')];
  if (!length) return { from, until };
  const start = from ?? (until && addPeriods(addDays(until, 1), length, -1));
  const endsWithPeriod = /_end$/.test(schedule.text('recurring_frequency') ?? '');
  const isAligned = (day: string): boolean =>
    naturalStart(length, day) === day && (Number(day.slice(5, 7)) - 1) % monthsIn(length) === 0;
  return !start || endsWithPeriod || isAligned(start) ? { every: named(length), from } : { every: length, from: start };
}

function monthsIn(length: string): number {
  return length.endsWith('mo') ? Number.parseInt(length, 10) : 1;
}

export function occasionTiming(schedule: Entry): Timing | undefined {
  const length = readCycle(schedule);
  const day = schedule.day('start_date') ?? schedule.day('end_date');
  if (!day) return undefined;
  if (length === '12mo') return { yearly_on: day.slice(5) };
  return length ? { every: length, first_day_only: true, from: day } : { from: day, until: day };
}
