import type { Season } from '../../schema/availability.ts';
import type { Instant, TimeZone } from '../../schema/basics.ts';
import { DAY, dateOf, toInstant, toWall, type Wall } from './zone.ts';

/** A season of 29 February alone comes round only this often. */
const LONGEST_WAIT_IN_DAYS = 8 * 366;

/** 14 March is 314. */
function numbered(day: string): number {
  return Number(day.replace('-', ''));
}

function testFor(season: Season): (date: Wall) => boolean {
  const ranges = season.map((part): [number, number] =>
    typeof part === 'number' ? [part * 100, part * 100 + 31] : [numbered(part.from), numbered(part.until)],
  );
  return (wall) => {
    const date = new Date(wall);
    const day = (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
    return ranges.some(([first, last]) => (first <= last ? first <= day && day <= last : day >= first || day <= last));
  };
}

export function isInSeason(season: Season | null, zone: TimeZone, at: Instant): boolean {
  return season === null || testFor(season)(toWall(zone, at));
}

/** How much of the `days` from today on are in season, from 0 to 1. */
export function partInSeason(season: Season | null, zone: TimeZone, at: Instant, days: number): number {
  if (season === null) return 1;
  const today = dateOf(toWall(zone, at));
  return Array.from({ length: days }, (_, day) => today + day * DAY).filter(testFor(season)).length / days;
}

/** The next midnight at which the season begins or ends. */
export function seasonChangeAfter(season: Season, zone: TimeZone, at: Instant): Instant | undefined {
  const holds = testFor(season);
  const today = dateOf(toWall(zone, at));
  const holdsToday = holds(today);
  for (let days = 1; days <= LONGEST_WAIT_IN_DAYS; days += 1) {
    if (holds(today + days * DAY) !== holdsToday) return toInstant(zone, today + days * DAY);
  }
  return undefined;
}
