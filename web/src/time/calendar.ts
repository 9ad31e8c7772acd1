import { addDays, dateOf, timeOf, written } from '../../../src/engines/time/written.ts';

export * from '../../../src/engines/time/written.ts';

/** When the clock next shows a time of day: later on the same day, or else on the next. */
export function nextAt(now: string, time: string): string {
  return written(addDays(dateOf(now), time > timeOf(now) ? 0 : 1), time);
}

const clocks = new Map<string, Intl.DateTimeFormat>();

/** What the household's clock read at an instant, as `2027-03-01T18:00`. */
export function localTime(instant: string | number, timeZone: string): string {
  // Swedish writes dates and times as ISO 8601 does.
  const clock =
    clocks.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  clocks.set(timeZone, clock);
  return clock.format(new Date(instant)).replace(' ', 'T');
}
