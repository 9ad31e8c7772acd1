import { DAY, type Wall } from '../../engines/time/zone.ts';
import { ascending, type Weekday } from '../readers.ts';
import { byDay, dayCode, onApplicableDay, rule, weekdayOf } from '../repeat-rule.ts';
import type { Frequency } from './frequency.ts';

/** An RRULE. It is not `exact` where weekdays cut across an interval, which no rule can say. */
export interface Repeat {
  rule: string;
  exact: boolean;
}

export const SUNDAY: Weekday = 6;

/** `start` is on one of `days`, if there are any. */
export function repeatOf({ kind, count, unit }: Frequency, days: Weekday[], start: Wall): Repeat {
  if (kind === 'end') return { rule: periodEnd(count, unit === 'weeks', days), exact: true };
  if (unit === 'months') return monthly(count, days, start);
  if (days.length === 0) return { rule: rule(FREQ[unit], count), exact: true };
  if (unit === 'weeks') return { rule: rule('WEEKLY', count, byDay(days)), exact: true };
  if (unit === 'hours' && count < 24) return { rule: rule('HOURLY', count, byDay(days)), exact: true };
  return everyFewDays(unit === 'hours' ? Math.round(count / 24) : count, days, start, unit === 'days');
}

const FREQ = { hours: 'HOURLY', days: 'DAILY', weeks: 'WEEKLY' } as const;

/** BYDAY would keep only the dates that happen to fit: every 10 days on Saturdays would be every 70. */
function everyFewDays(count: number, days: Weekday[], start: Wall, wholeDays: boolean): Repeat {
  if (count === 1) return { rule: rule('WEEKLY', 1, byDay(days)), exact: wholeDays };
  const first = onApplicableDay(start + count * DAY, days);
  if (first >= start + 7 * DAY) {
    const weeks = Math.round((first - start) / (7 * DAY));
    return {
      rule: rule('WEEKLY', weeks, byDay([weekdayOf(start)])),
      exact: wholeDays && weekdayOf(first) === weekdayOf(start),
    };
  }
  const visited: Weekday[] = [];
  for (let wall = start; wall < start + 7 * DAY; wall = onApplicableDay(wall + count * DAY, days)) {
    visited.push(weekdayOf(wall));
  }
  return { rule: rule('WEEKLY', 1, byDay(ascending(visited))), exact: false };
}

function monthly(count: number, days: Weekday[], start: Wall): Repeat {
  const yearly = count % 12 === 0;
  const [frequency, interval] = yearly ? ['YEARLY', count / 12] : ['MONTHLY', count];
  if (days.length === 0) return { rule: rule(frequency, interval), exact: true };
  const date = new Date(start);
  const week = Math.ceil(date.getUTCDate() / 7);
  const month = yearly ? `BYMONTH=${date.getUTCMonth() + 1}` : '';
  return {
    rule: rule(frequency, interval, month, `BYDAY=${week > 4 ? -1 : week}${dayCode(weekdayOf(start))}`),
    exact: false,
  };
}

function periodEnd(count: number, weekly: boolean, days: Weekday[]): string {
  if (weekly) return rule('WEEKLY', 1, byDay([days.at(-1) ?? SUNDAY]));
  const lastDay = days.length > 0 ? `${byDay(days)};BYSETPOS=-1` : 'BYMONTHDAY=-1';
  if (count === 12) return rule('YEARLY', 1, 'BYMONTH=12', lastDay);
  return rule('MONTHLY', 1, count === 3 ? 'BYMONTH=3,6,9,12' : '', lastDay);
}

/** BYHOUR and BYMINUTE multiply out, so BYSETPOS picks the times that were meant. `times` are minutes of the day. */
export function atTimes(times: number[], days: Weekday[]): string {
  const hours = ascending(times.map((time) => Math.floor(time / 60)));
  const minutes = ascending(times.map((time) => time % 60));
  const places = times.map(
    (time) => hours.indexOf(Math.floor(time / 60)) * minutes.length + minutes.indexOf(time % 60) + 1,
  );
  const picks = times.length < hours.length * minutes.length ? `BYSETPOS=${places.join(',')}` : '';
  return rule('DAILY', 1, byDay(days), `BYHOUR=${hours.join(',')}`, `BYMINUTE=${minutes.join(',')}`, picks);
}
