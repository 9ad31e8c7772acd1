// Times and lengths of time. The parsers see the household's wall clock as if it were UTC.
import type { Due, Instant, TimeZone } from '../../../schema/basics.ts';
import { dueAtWall } from '../../time/local-time.ts';
import { addMonths, DAY, dateOf, HOUR, SECOND, toWall, type Wall } from '../../time/zone.ts';
import type { Calendar } from '../vocabulary.ts';

const FURTHEST = 366 * DAY;
const EARLIEST_MORNING = 8;

export interface Clock {
  now: Instant;
  zone: TimeZone;
}

interface Parsed {
  wall: Wall;
  hasTime: boolean;
  /** "At 5" can be either five o'clock. */
  eitherHalf: boolean;
  /** Neither morning nor afternoon was said, whether or not a day was. */
  isBareHour: boolean;
  isWeekday: boolean;
}

function parsed(calendar: Calendar, zone: TimeZone, now: Wall, text: string): Parsed | undefined {
  for (const parser of calendar.parsers(zone)) {
    const [result] = parser.parse(text, { instant: new Date(now), timezone: 0 }, { forwardDate: true });
    if (result?.text !== text || result.end) continue;
    const { start } = result;
    const wall = start.date().getTime();
    if (wall < dateOf(now) || wall > now + FURTHEST) continue;
    const hasDay = start.isCertain('day') || start.isCertain('weekday');
    const hasTime = start.isCertain('hour');
    if (!hasDay && !hasTime) continue;
    const hour = start.get('hour') ?? 0;
    const isOf24 = hour > 12 && new RegExp(`\\b${hour}(?!\\d)`).test(text);
    const isBareHour = !start.isCertain('meridiem') && !isOf24 && /\d/.test(text) && !/^0|\b0\d:/.test(text);
    const eitherHalf = !hasDay && isBareHour;
    return { wall, hasTime, eitherHalf, isBareHour, isWeekday: start.isCertain('weekday') && !start.isCertain('day') };
  }
  return undefined;
}

function rewritten({ rewrites }: Calendar, text: string): string {
  return rewrites.reduce((result, [shape, meaning]) => result.replace(shape, meaning), text);
}

function nextDayOfMonth(now: Wall, day: number): Wall | undefined {
  const first = dateOf(now) - (new Date(now).getUTCDate() - 1) * DAY;
  return [0, 1, 2]
    .map((months) => addMonths(first, months) + (day - 1) * DAY)
    .find((wall) => wall >= dateOf(now) && new Date(wall).getUTCDate() === day);
}

/** A time still to come. A day alone lasts through that day. */
export function readTime(calendar: Calendar, { now, zone }: Clock, typed: string): Due | undefined {
  const text = rewritten(calendar, typed);
  const today = toWall(zone, now);
  const day = calendar.day_of_month.exec(text)?.[1];
  if (day) {
    const wall = nextDayOfMonth(today, Number(day));
    return wall === undefined ? undefined : dueAtWall(zone, { wall, dateOnly: true });
  }
  const time = parsed(calendar, zone, today, text);
  if (!time) return undefined;
  let { wall } = time;
  if (time.eitherHalf && wall - 12 * HOUR > today) wall -= 12 * HOUR;
  // Nobody says "until Monday" on a Monday and means today.
  if (time.isWeekday && !time.hasTime && dateOf(wall) === dateOf(today)) wall += 7 * DAY;
  const due = dueAtWall(zone, { wall, dateOnly: !time.hasTime });
  return due.at > now ? due : undefined;
}

/** A time of day at which someone comes home: the next such time, and on a named day "at 6" is in the evening. */
export function readArrival(calendar: Calendar, clock: Clock, typed: string): Due | undefined {
  const { now, zone } = clock;
  const said = calendar.arrivals.reduce((text, [shape, meaning]) => text.replace(shape, meaning), typed);
  const time = parsed(calendar, zone, toWall(zone, now), rewritten(calendar, said));
  if (!time?.hasTime) return undefined;
  if (time.eitherHalf) return readTime(calendar, { zone, now: now + SECOND }, said);
  const hour = new Date(time.wall).getUTCHours();
  const isEvening = time.isBareHour && hour > 0 && (hour < EARLIEST_MORNING || time.wall <= toWall(zone, now));
  const due = dueAtWall(zone, { wall: time.wall + (isEvening && hour < 12 ? 12 * HOUR : 0), dateOnly: false });
  return due.at > now ? due : undefined;
}

/** When a length of time that starts now is over. Hours are elapsed time, and days are calendar steps. */
export function readLength(calendar: Calendar, { now, zone }: Clock, typed: string): Due | undefined {
  const today = toWall(zone, now);
  const time = parsed(calendar, zone, today, calendar.fromNow(rewritten(calendar, typed)));
  if (!time || time.wall <= today) return undefined;
  return time.hasTime
    ? { at: now + time.wall - today, date_only: false }
    : dueAtWall(zone, { ...time, dateOnly: false });
}
