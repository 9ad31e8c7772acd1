import type { Due } from '../../schema/basics.ts';
import { DURATION, type Duration, type Instant, type TimeZone } from '../../schema/basics.ts';
import { wallOfDue } from './local-time.ts';
import { addMonths, DAY, HOUR, MINUTE, toInstant, toWall, type Wall } from './zone.ts';

export interface Span {
  count: number;
  unit: 'm' | 'h' | 'd' | 'w' | 'mo';
}

export function readSpan(duration: Duration): Span {
  const [, count, unit] = DURATION.exec(duration) ?? [];
  if (!unit) throw new Error(`Unchecked duration: ${duration}`);
  return { count: Number(count), unit: unit as Span['unit'] };
}

/** Minutes and hours are elapsed time. The other units are calendar steps, and have no fixed length. */
export function elapsedLength({ count, unit }: Span): number | undefined {
  if (unit === 'm') return count * MINUTE;
  return unit === 'h' ? count * HOUR : undefined;
}

export function calendarStep(wall: Wall, { count, unit }: Span, direction: 1 | -1 = 1): Wall {
  if (unit === 'mo') return addMonths(wall, count * direction);
  return wall + count * direction * (unit === 'w' ? 7 * DAY : DAY);
}

export function beforeDue(zone: TimeZone, due: Due, duration: Duration): Instant {
  const span = readSpan(duration);
  const elapsed = elapsedLength(span);
  if (elapsed !== undefined) return due.at - elapsed;
  const { wall, dateOnly } = wallOfDue(zone, due);
  return toInstant(zone, calendarStep(dateOnly ? wall + DAY : wall, span, -1));
}

/** `direction` -1 is that long before. */
export function afterInstant(zone: TimeZone, at: Instant, duration: Duration, direction: 1 | -1 = 1): Instant {
  const span = readSpan(duration);
  const elapsed = elapsedLength(span);
  return elapsed === undefined
    ? toInstant(zone, calendarStep(toWall(zone, at), span, direction))
    : at + direction * elapsed;
}

const LONGEST: Record<Span['unit'], number> = { m: MINUTE, h: HOUR, d: DAY, w: 7 * DAY, mo: 31 * DAY };

/** How many whole durations have passed since `from`, and when one more will have. */
export function stepsSince(
  zone: TimeZone,
  from: Instant,
  duration: Duration,
  now: Instant,
): { count: number; next: Instant } {
  const span = readSpan(duration);
  const after = (steps: number): Instant => {
    const all = { ...span, count: span.count * steps };
    const elapsed = elapsedLength(all);
    return elapsed === undefined ? toInstant(zone, calendarStep(toWall(zone, from), all)) : from + elapsed;
  };
  let count = Math.max(0, Math.floor((now - from) / (span.count * LONGEST[span.unit])) - 1);
  while (after(count + 1) <= now) count += 1;
  return { count, next: after(count + 1) };
}
