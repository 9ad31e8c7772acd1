import { readInstant, readWall, type WallDue } from '../engines/time/local-time.ts';
import { MINUTE } from '../engines/time/zone.ts';
import { type Instant, LocalTime, type TimeZone } from '../schema/basics.ts';

/** Monday is 0. */
export type Weekday = number;

export const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];

const MINUTES_IN: Record<string, number> = { d: 1440, h: 60, m: 1 };
const MOST_TIMES = 48;
const LAST_SET_POSITION = 366;
const LONGEST_OFFSET_MINUTES = 366 * 1440;

export function wordOf(value: unknown): string {
  return typeof value === 'object' ? '' : String(value).trim().toLowerCase();
}

export function readNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  return /^[+-]?\d+(\.\d+)?$/.test(wordOf(value)) ? Number(value) : undefined;
}

/** An ISO 8601 instant. Without an offset it is household time. */
export function readMoment(value: unknown, zone: TimeZone): { at: Instant; local: WallDue } | undefined {
  if (typeof value !== 'string') return undefined;
  const [, whole = '', fraction = '0', offset = ''] = /^([^.]*)(?:(\.\d+)(.*))?$/.exec(value.trim()) ?? [];
  const text = (whole + offset).replace(/(:\d\d[+-]\d\d)(\d\d)$/, '$1:$2');
  // The margins leave room to step a schedule without leaving the years that a due time may have.
  if (!LocalTime.safeParse(text).success || text < '1971' || text > '2800') return undefined;
  const { wall, dateOnly } = readWall(zone, text);
  const local = { wall: Math.floor(wall / MINUTE) * MINUTE, dateOnly };
  return { at: readInstant(zone, text) + Math.floor(Number(fraction) * 1000), local };
}

/** In order. Empty means every day, as all seven do. */
export function readWeekdays(value: unknown): Weekday[] | undefined {
  const days = [value].flat().map((day) => {
    const word = wordOf(day);
    return /^[0-6]$/.test(word) ? Number(word) : WEEKDAYS.findIndex((name) => word.length > 1 && name.startsWith(word));
  });
  if (days.includes(-1)) return undefined;
  return new Set(days).size === WEEKDAYS.length ? [] : ascending(days);
}

/** `08:00|18:30` or a list, as minutes of the day in order. */
export function readTimes(value: unknown): number[] | undefined {
  const times = [value]
    .flat()
    .flatMap((part) => wordOf(part).split('|'))
    .filter((time) => time.trim() !== '')
    .map((time) => {
      const [, hour, minute] = /^([01]?\d|2[0-3]):([0-5]\d)(?::\d\d)?$/.exec(time.trim()) ?? [];
      return Number(hour) * 60 + Number(minute);
    });
  const kinds = (part: (time: number) => number): number => new Set(times.map(part)).size;
  const fitsOneRule =
    times.length <= MOST_TIMES &&
    kinds((time) => Math.floor(time / 60)) * kinds((time) => time % 60) <= LAST_SET_POSITION;
  return fitsOneRule && !times.some(Number.isNaN) ? ascending(times) : undefined;
}

/** `1d 6h 30m`, in minutes. A bare number is minutes. */
export function readOffset(value: unknown): number | undefined {
  const text = wordOf(value).replaceAll(' ', '');
  if (!/^(?=\d)(\d+[dhm]){0,3}\d*$/.test(text)) return undefined;
  let minutes = 0;
  for (const [, count, unit = ''] of text.matchAll(/(\d+)([dhm]?)/g))
    minutes += Number(count) * (MINUTES_IN[unit] ?? 1);
  return minutes <= LONGEST_OFFSET_MINUTES ? minutes : undefined;
}

export function ascending(numbers: number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}
