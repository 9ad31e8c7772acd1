// Dates and times as they are written, `2027-03-01T18:00`. The app shares these, so no time zone library is loaded.
const DAY_MS = 86_400_000;

export const WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** A written time as a Date that prints unchanged in UTC. */
export function wallClock(written: string): Date {
  return new Date(`${dateOf(written)}T${timeOf(written) || '00:00'}Z`);
}

export function dateOf(written: string): string {
  return written.slice(0, 10);
}

/** Empty for a date alone. */
export function timeOf(written: string): string {
  return written.slice(11, 16);
}

export function written(date: string, time: string | undefined): string {
  return time ? `${date}T${time}` : date;
}

export function addDays(date: string, days: number): string {
  return dateOf(new Date(wallClock(date).getTime() + days * DAY_MS).toISOString());
}

export function daysBetween(from: string, to: string): number {
  return (wallClock(dateOf(to)).getTime() - wallClock(dateOf(from)).getTime()) / DAY_MS;
}

export function weekdayOf(date: string): Weekday {
  return WEEKDAYS[(wallClock(date).getUTCDay() + 6) % 7] ?? 'MO';
}

/** The first and last day of the week, month or year that a date is in. */
export function daysOf(span: 'week' | 'month' | 'year', date: string): { from: string; to: string } {
  if (span === 'year') return { from: `${date.slice(0, 4)}-01-01`, to: `${date.slice(0, 4)}-12-31` };
  if (span === 'month') {
    const from = `${date.slice(0, 7)}-01`;
    return { from, to: addDays(`${addDays(from, 31).slice(0, 7)}-01`, -1) };
  }
  const from = addDays(date, -WEEKDAYS.indexOf(weekdayOf(date)));
  return { from, to: addDays(from, 6) };
}

/** The same day of a later month, or its last if it is too short. */
export function monthsLater(date: string, months: number): string {
  const month = wallClock(`${date.slice(0, 7)}-01`);
  month.setUTCMonth(month.getUTCMonth() + months);
  const { from, to } = daysOf('month', month.toISOString());
  const same = `${from.slice(0, 8)}${date.slice(8, 10)}`;
  return same < to ? same : to;
}
