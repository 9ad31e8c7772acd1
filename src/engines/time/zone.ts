import { Temporal } from 'temporal-polyfill';
import type { Instant, TimeZone } from '../../schema/basics.ts';
import { memo } from './memo.ts';

/** A wall-clock time, as the milliseconds that it would be in UTC. Calendar steps on it are plain arithmetic. */
export type Wall = number;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

function exactOffset(zone: TimeZone, at: Instant): number {
  return Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(zone).offsetNanoseconds / 1e6;
}

const steadyOffsets = memo<TimeZone, (day: number, compute: () => number | null) => number | null>(1000);
/** Around a clock change every chore asks about the same few times, so those answers are remembered one by one. */
const offsetsNearChange = memo<string, number>(20_000);
const instantsNearChange = memo<string, Instant>(20_000);

/** Asking Temporal costs microseconds, so the offset of a UTC day on which it does not change is remembered. */
export function offsetAt(zone: TimeZone, at: Instant): number {
  const day = Math.floor(at / DAY);
  const ofDay = steadyOffsets(zone, () => memo(4000));
  const steady = ofDay(day, () => {
    const first = exactOffset(zone, day * DAY);
    return first === exactOffset(zone, (day + 1) * DAY - 1) ? first : null;
  });
  return steady ?? offsetsNearChange(`${zone}|${at}`, () => exactOffset(zone, at));
}

export function toWall(zone: TimeZone, at: Instant): Wall {
  return at + offsetAt(zone, at);
}

/** A time that does not exist moves forward by the gap; one that exists twice is the first. */
export function toInstant(zone: TimeZone, wall: Wall): Instant {
  const offset = offsetAt(zone, wall - DAY);
  if (offset === offsetAt(zone, wall + DAY)) return wall - offset;
  return instantsNearChange(`${zone}|${wall}`, () => {
    const plain = Temporal.Instant.fromEpochMilliseconds(wall).toZonedDateTimeISO('UTC').toPlainDateTime();
    return plain.toZonedDateTime(zone, { disambiguation: 'compatible' }).epochMilliseconds;
  });
}

export function dateOf(wall: Wall): Wall {
  return Math.floor(wall / DAY) * DAY;
}

/** A month that is too short gives its last day. */
export function addMonths(wall: Wall, months: number): Wall {
  return Temporal.Instant.fromEpochMilliseconds(wall).toZonedDateTimeISO('UTC').add({ months }).epochMilliseconds;
}

export function startOfDay(zone: TimeZone, at: Instant): Instant {
  return toInstant(zone, dateOf(toWall(zone, at)));
}

/** When the clocks last showed `time` (HH:MM) before an instant. */
export function lastTimeBefore(zone: TimeZone, time: string, at: Instant): Instant {
  const wall = dateOf(toWall(zone, at)) + Number(time.slice(0, 2)) * HOUR + Number(time.slice(3)) * MINUTE;
  const today = toInstant(zone, wall);
  return today < at ? today : toInstant(zone, wall - DAY);
}

export function midnightAfter(zone: TimeZone, at: Instant): Instant {
  const tomorrow = dateOf(toWall(zone, at)) + DAY;
  const midnight = toInstant(zone, tomorrow);
  // Where clocks go back across midnight, the repeated evening comes after the new date's first instant.
  return midnight > at ? midnight : toInstant(zone, tomorrow + DAY);
}

export function midnightFrom(zone: TimeZone, at: Instant): Instant {
  return midnightAfter(zone, at - 1);
}

/** 1970 began on a Thursday. */
export function mondayOfWall(wall: Wall): Wall {
  return Math.floor((wall + 3 * DAY) / (7 * DAY)) * 7 * DAY - 3 * DAY;
}

/** Weeks start on Monday at midnight. */
export function startOfWeek(zone: TimeZone, at: Instant, weeksBack = 0): Instant {
  return toInstant(zone, mondayOfWall(toWall(zone, at)) - 7 * weeksBack * DAY);
}

export function isMidnight(zone: TimeZone, at: Instant): boolean {
  return midnightFrom(zone, at) === at;
}
