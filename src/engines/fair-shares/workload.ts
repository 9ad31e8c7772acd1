// The rollup behind a member's load: what they did, and when they were away, in the last twelve weeks.

import type { Day, Instant, TimeZone } from '../../schema/basics.ts';
import type { Workload } from '../../schema/fair-shares.ts';
import { readWall, writeDate, writeWall } from '../time/local-time.ts';
import { DAY, dateOf, toWall, type Wall } from '../time/zone.ts';

const DAYS_COUNTED = 28;
/** What is older than a load's own days only decides between loads that are nearly equal. */
export const DAYS_KEPT = 84;

/** Whole days, of which today is the last. It is on the wall clock, so a day on which the clocks change is still one day. */
export interface Period {
  zone: TimeZone;
  start: Wall;
  end: Wall;
  firstDay: Day;
}

export function periodAt(zone: TimeZone, now: Instant, days: number = DAYS_COUNTED): Period {
  const end = dateOf(toWall(zone, now)) + DAY;
  const start = end - days * DAY;
  return { zone, start, end, firstDay: writeWall({ wall: start, dateOnly: true }) };
}

/** For a member who joins now. */
export function newWorkload(zone: TimeZone, now: Instant): Workload {
  return { joined: writeDate(zone, now), done: {}, pauses: [] };
}

export function minutesDone({ done }: Workload, { firstDay }: Period): number {
  return Object.entries(done).reduce((sum, [day, minutes]) => (day >= firstDay ? sum + minutes : sum), 0);
}

export function daysWorked({ done }: Workload, { firstDay }: Period): number {
  return Object.entries(done).filter(([day, minutes]) => day >= firstDay && minutes > 0).length;
}

/** Days before they joined do not count, and a day that they were partly away counts in part. */
export function daysAtHome({ joined, pauses }: Workload, { zone, start, end }: Period): number {
  const first = Math.max(start, readWall(zone, joined).wall);
  let atHome = end - first;
  for (const { from, until } of pauses) {
    const back = until === null ? end : Math.min(end, toWall(zone, until));
    atHome -= Math.max(0, back - Math.max(first, toWall(zone, from)));
  }
  return Math.max(0, atHome / DAY);
}

/** Negative minutes take work back. */
export function withWork(workload: Workload, day: Day, minutes: number): Workload {
  return { ...workload, done: { ...workload.done, [day]: (workload.done[day] ?? 0) + minutes } };
}

/** Begins a pause, or gives the one that is running a new end. */
export function withPause(workload: Workload, now: Instant, until: Instant | null): Workload {
  const last = workload.pauses.at(-1);
  const running = last && (last.until === null || last.until >= now) ? last : undefined;
  const earlier = workload.pauses.filter((pause) => pause !== running);
  return { ...workload, pauses: [...earlier, { from: running?.from ?? now, until }] };
}

/** Adds time away that is already over. Pauses that it touches are joined with it, so that no day counts twice. */
export function withPastPause(workload: Workload, from: Instant, until: Instant): Workload {
  const touched = workload.pauses.filter((pause) => pause.from <= until && (pause.until ?? from) >= from);
  const ends = [until, ...touched.map((pause) => pause.until)];
  const joined = {
    from: Math.min(from, ...touched.map((pause) => pause.from)),
    until: ends.every((end) => end !== null) ? Math.max(...ends) : null,
  };
  const pauses = [...workload.pauses.filter((pause) => !touched.includes(pause)), joined];
  return { ...workload, pauses: pauses.sort((a, b) => a.from - b.from) };
}

export function withoutOld({ joined, done, pauses }: Workload, { zone, start, firstDay }: Period): Workload {
  const isKept = (day: Day): boolean => day >= firstDay && (done[day] ?? 0) > 0;
  return {
    joined,
    done: Object.keys(done).every(isKept)
      ? done
      : Object.fromEntries(Object.entries(done).filter(([day]) => isKept(day))),
    pauses: pauses.filter(({ from, until }) => until === null || (until > from && toWall(zone, until) > start)),
  };
}

/** After a clock that ran far ahead: what is dated in the future would otherwise count until then. */
export function withoutFuture({ joined, done, pauses }: Workload, zone: TimeZone, now: Instant): Workload {
  const today = writeDate(zone, now);
  return {
    joined: joined < today ? joined : today,
    done: Object.fromEntries(Object.entries(done).filter(([day]) => day <= today)),
    pauses: pauses.filter(({ from }) => from <= now),
  };
}
