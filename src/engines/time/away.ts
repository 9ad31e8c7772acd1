// The stretches of a repeating absence.
import type { Away } from '../../schema/availability.ts';
import type { Instant, TimeZone } from '../../schema/basics.ts';
import type { Flaw } from '../../schema/flaws.ts';
import { afterInstant, readSpan } from './duration.ts';
import { readWall, writeWall } from './local-time.ts';
import { isFinerThanHourly, readRule } from './rule.ts';
import { seriesOf } from './series.ts';
import { DAY } from './zone.ts';

/** Stepping back by months and forward again can land this much earlier or later. */
const SLACK = 4 * DAY;

export function stretchStartAfter({ start, repeat }: Away, zone: TimeZone, at: Instant): Instant | null {
  const timed = writeWall({ ...readWall(zone, start), dateOnly: false });
  return seriesOf(zone, timed, repeat).after(at)?.at ?? null;
}

export function stretchEnd(away: Away, zone: TimeZone, start: Instant): Instant {
  return afterInstant(zone, start, away.for);
}

/** The start of the stretch that holds at this instant, or else of the next one. */
export function currentStretchStart(away: Away, zone: TimeZone, now: Instant): Instant | null {
  let holding: Instant | null = null;
  let start = stretchStartAfter(away, zone, afterInstant(zone, now, away.for, -1) - SLACK);
  for (; start !== null && start <= now; start = stretchStartAfter(away, zone, start)) {
    if (stretchEnd(away, zone, start) > now) holding = start;
  }
  return holding ?? start;
}

export function awayFlaw(away: Away, zone: TimeZone): Flaw | undefined {
  const reading = readRule(away.repeat);
  if (!reading.ok) return { setting: 'away.repeat', reason: 'bad_rule', value: reading.part };
  if (isFinerThanHourly(reading.rule)) return { setting: 'away.repeat', reason: 'rule_too_fine' };
  if (readSpan(away.for).count === 0) return { setting: 'away.for', reason: 'zero_interval' };
  const first = stretchStartAfter(away, zone, readWall(zone, away.start).wall - DAY);
  const second = first === null ? null : stretchStartAfter(away, zone, first);
  if (first !== null && second !== null && stretchEnd(away, zone, first) > second)
    return { setting: 'away.for', reason: 'never_home' };
  return first === null ? { setting: 'away.repeat', reason: 'rule_exhausted' } : undefined;
}
