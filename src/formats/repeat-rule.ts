// Writing an RRULE.
import { DAY, type Wall } from '../engines/time/zone.ts';
import { WEEKDAYS, type Weekday } from './readers.ts';

export function rule(frequency: string, interval: number, ...parts: string[]): string {
  return [`FREQ=${frequency}`, interval > 1 ? `INTERVAL=${interval}` : '', ...parts].filter(Boolean).join(';');
}

export function dayCode(day: Weekday): string {
  return (WEEKDAYS[day] ?? '').slice(0, 2).toUpperCase();
}

export function byDay(days: Weekday[]): string {
  return days.length > 0 ? `BYDAY=${days.map(dayCode).join(',')}` : '';
}

/** A month that is too short has its last day instead, where BYMONTHDAY alone would skip it. */
export function byMonthDay(day: number): string {
  if (day <= 28) return `BYMONTHDAY=${day}`;
  return day >= 31
    ? 'BYMONTHDAY=-1'
    : `BYMONTHDAY=${[28, 29, 30].filter((other) => other <= day).join(',')};BYSETPOS=-1`;
}

export function weekdayOf(wall: Wall): Weekday {
  return (new Date(wall).getUTCDay() + 6) % 7;
}

/** The same time on the first of these weekdays from this day on. */
export function onApplicableDay(wall: Wall, days: Weekday[]): Wall {
  const waits = days.map((day) => (day - weekdayOf(wall) + 7) % 7);
  return days.length === 0 ? wall : wall + Math.min(...waits) * DAY;
}
