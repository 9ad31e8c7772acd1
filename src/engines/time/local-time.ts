import type { Due } from '../../schema/basics.ts';
import { type Instant, LOCAL_TIME, type LocalTime, type TimeZone } from '../../schema/basics.ts';
import { memo } from './memo.ts';
import { DAY, dateOf, isMidnight, MINUTE, offsetAt, toInstant, toWall, type Wall } from './zone.ts';

/** A time as the calendar has it. A date alone is that date's 00:00, though it falls due at its end. */
export interface WallDue {
  wall: Wall;
  dateOnly: boolean;
}

function partsOf(text: LocalTime): WallDue & { exact: Instant | undefined } {
  const [, date, time, seconds = ':00', offset] = LOCAL_TIME.exec(text) ?? [];
  if (!date) throw new Error(`Unchecked local time: ${text}`);
  const written = `${date}T${time ?? '00:00'}${seconds}`;
  return { wall: Date.parse(`${written}Z`), dateOnly: !time, exact: offset ? Date.parse(written + offset) : undefined };
}

/** Keeps a time that the clocks skip as it was written, so that a series starting there stays at that time. */
export function readWall(zone: TimeZone, text: LocalTime): WallDue {
  const { wall, dateOnly, exact } = partsOf(text);
  return { wall: exact === undefined ? wall : toWall(zone, exact), dateOnly };
}

export function dueAtWall(zone: TimeZone, { wall, dateOnly }: WallDue): Due {
  return { at: toInstant(zone, dateOnly ? dateOf(wall) + DAY : wall), date_only: dateOnly };
}

/** Midnight is taken as the end of the day before, which is how people think of it. */
export function asDue(zone: TimeZone, at: Instant): Due {
  return { at, date_only: isMidnight(zone, at) };
}

export function wallOfDue(zone: TimeZone, due: Due): WallDue {
  return due.date_only
    ? { wall: dateOf(toWall(zone, due.at - 1)), dateOnly: true }
    : { wall: toWall(zone, due.at), dateOnly: false };
}

/** A date alone means by the end of that day. */
export function readDue(zone: TimeZone, text: LocalTime): Due {
  const parts = partsOf(text);
  return parts.exact === undefined ? dueAtWall(zone, parts) : { at: parts.exact, date_only: false };
}

/** A date alone means the start of that day. */
export function readInstant(zone: TimeZone, text: LocalTime): Instant {
  const { wall, exact } = partsOf(text);
  return exact ?? toInstant(zone, wall);
}

/** A command asks for today's dozens of times. */
const writtenDates = memo<number, LocalTime>(1000);

export function writeWall({ wall, dateOnly }: WallDue): LocalTime {
  if (dateOnly) return writtenDates(Math.floor(wall / DAY), () => new Date(wall).toISOString().slice(0, 10));
  const text = new Date(wall).toISOString();
  return text.slice(0, text.slice(17, 19) === '00' ? 16 : 19);
}

export function writeDate(zone: TimeZone, at: Instant): LocalTime {
  return writeWall({ wall: toWall(zone, at), dateOnly: true });
}

/** The second of a time that exists twice carries its offset, so that reading it back gives the same instant. */
export function writeInstant(zone: TimeZone, at: Instant): LocalTime {
  const wall = toWall(zone, at);
  const text = writeWall({ wall, dateOnly: false });
  if (toInstant(zone, wall) === at) return text;
  const offset = offsetAt(zone, at);
  const size = new Date(Math.round(Math.abs(offset) / MINUTE) * MINUTE).toISOString().slice(11, 16);
  return `${text}${offset < 0 ? '-' : '+'}${size}`;
}

/** A beginning, as `readInstant` reads it: midnight is its date alone. */
export function writeStart(zone: TimeZone, at: Instant): LocalTime {
  return isMidnight(zone, at) ? writeDate(zone, at) : writeInstant(zone, at);
}

export function writeDue(zone: TimeZone, due: Due): LocalTime {
  return due.date_only ? writeWall(wallOfDue(zone, due)) : writeInstant(zone, due.at);
}

/** The same wall-clock time in another zone. */
export function moveDue(due: Due, from: TimeZone, to: TimeZone): Due {
  return dueAtWall(to, wallOfDue(from, due));
}
