// A goal's windows, on the calendar alone: no time zone or clock change can move one.

import type { Day } from '../../schema/basics.ts';
import type { Window } from '../../schema/goal-records.ts';
import { type GoalSettings, PERIOD } from '../../schema/goals.ts';
import { addDays } from '../statistics/periods.ts';
import { memo } from '../time/memo.ts';
import { addMonths, DAY } from '../time/zone.ts';

export const FOREVER: Window = { from: '1970-01-01', until: '2999-12-31' };

/** Both a Monday and a New Year's Day, so weeks, months, quarters and years all count from it. */
const CALENDAR_START = '1973-01-01';
const LENGTHS: Record<string, string> = {
  day: '1d',
  week: '1w',
  fortnight: '2w',
  month: '1mo',
  quarter: '3mo',
  year: '12mo',
};

type Timing = Pick<GoalSettings, 'every' | 'first_day_only' | 'yearly_on' | 'from' | 'until'>;

function dayAt(wall: number): Day {
  return new Date(wall).toISOString().slice(0, 10);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}

export function later(a: Day, b: Day): Day {
  return a > b ? a : b;
}

export function earlier(a: Day, b: Day): Day {
  return a < b ? a : b;
}

export function lengthOf(period: string): { count: number; unit: 'd' | 'w' | 'mo' } {
  const [, count, unit] = PERIOD.exec(LENGTHS[period] ?? period) ?? [];
  if (unit !== 'd' && unit !== 'w' && unit !== 'mo') throw new Error(`Unchecked period: ${period}`);
  return { count: Number(count), unit };
}

export function addPeriods(day: Day, period: string, times = 1): Day {
  const { count, unit } = lengthOf(period);
  if (unit === 'mo') return dayAt(addMonths(Date.parse(day), count * times));
  return addDays(day, count * times * (unit === 'w' ? 7 : 1));
}

/** Any other period counts from the goal's `from`. */
export function followsCalendar(period: string): boolean {
  return period !== 'fortnight' && !PERIOD.test(period);
}

/** Where a period starts that nobody gave a start: today, this Monday, or the first of this month. */
export function naturalStart(period: string, today: Day): Day {
  const { unit } = lengthOf(period);
  return periodAround(CALENDAR_START, `1${unit}`, today).from;
}

function periodAround(start: Day, period: string, day: Day): Window {
  const { count, unit } = lengthOf(period);
  const monthOf = (date: Day): number => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));
  const passed = unit === 'mo' ? monthOf(day) - monthOf(start) : daysBetween(start, day) / (unit === 'w' ? 7 : 1);
  const guess = Math.floor(passed / count);
  const index = addPeriods(start, period, guess) > day ? guess - 1 : guess;
  return { from: addPeriods(start, period, index), until: addDays(addPeriods(start, period, index + 1), -1) };
}

const repeats = memo<string, Window>(10_000);

/** Every command asks this for each goal and member, and adding months is slow. */
function repeatOf(start: Day, period: string, day: Day): Window {
  return repeats(`${start} ${period} ${day}`, () => periodAround(start, period, day));
}

/** The stretch from one window's start to the next's. 29 February falls on the 28th in other years. */
function repeatAround({ every, yearly_on, from }: Timing, day: Day): Window {
  if (yearly_on) return repeatOf(`2000-${yearly_on}`, 'year', day);
  if (!every) return FOREVER;
  return repeatOf(followsCalendar(every) ? CALENDAR_START : (from ?? CALENDAR_START), every, day);
}

export function contains({ from, until }: Window, day: Day): boolean {
  return from <= day && day <= until;
}

export function sameWindow(a: Window, b: Window | undefined): boolean {
  return a.from === b?.from && a.until === b.until;
}

export function windowOn(timing: Timing, day: Day): Window | undefined {
  const repeat = repeatAround(timing, day);
  const last = timing.yearly_on || timing.first_day_only ? repeat.from : repeat.until;
  const window = { from: later(repeat.from, timing.from ?? repeat.from), until: earlier(last, timing.until ?? last) };
  return contains(window, day) ? window : undefined;
}

/** In days. A window of months is taken at its longest. */
export function longestWindow({ every, first_day_only, yearly_on, from, until }: Timing): number {
  if (yearly_on || first_day_only) return 1;
  const whole = daysBetween(from ?? FOREVER.from, until ?? FOREVER.until) + 1;
  if (!every) return whole;
  const startsInFourYears = Array.from({ length: 48 }, (_, months) => addPeriods(CALENDAR_START, 'month', months));
  return Math.min(whole, Math.max(...startsInFourYears.map((start) => daysBetween(start, addPeriods(start, every)))));
}

/** The window of this day, or else the next one, or else the last. */
export function nearestWindow(timing: Timing, today: Day): Window | undefined {
  const day = earlier(later(today, timing.from ?? today), timing.until ?? FOREVER.until);
  const repeat = repeatAround(timing, day);
  return windowOn(timing, day) ?? windowOn(timing, addDays(repeat.until, 1)) ?? windowOn(timing, repeat.from);
}
