// By the platform's calendar, so that a fault in the engines' own cannot hide itself.
import { DAY } from '../../engines/time/zone.ts';
import type { Instant, TimeZone } from '../../schema/basics.ts';

const formats = new Map<TimeZone, Intl.DateTimeFormat>();

export function wallClock(timeZone: TimeZone, at: Instant): { date: string; time: string } {
  const format =
    formats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  formats.set(timeZone, format);
  const [date = '', time = ''] = format.format(at).split(' ');
  return { date, time };
}

export function mondayOf(timeZone: TimeZone, at: Instant): number {
  const date = new Date(wallClock(timeZone, at).date);
  return date.getTime() - ((date.getUTCDay() + 6) % 7) * DAY;
}
