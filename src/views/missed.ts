import { perChore } from '../engines/chores/per-chore.ts';
import { currentMembers } from '../engines/household/lookup.ts';
import { usesPoints } from '../engines/points/players.ts';
import { writeWall } from '../engines/time/local-time.ts';
import { DAY, toWall } from '../engines/time/zone.ts';
import type { Day, Id } from '../schema/basics.ts';
import type { MissedView } from '../schema/mending.ts';
import type { Household } from '../schema/records.ts';
import type { Reader } from './wording.ts';

/** A chore that is missed day after day must not make forgiving two months the offer. */
const MOST_DAYS = 7;

interface BadDay {
  member: Id;
  day: Day;
  isMiss: boolean;
}

const badDaysByChore = perChore<BadDay[]>();

/** The days since `first` on which a member missed something, or lost a streak that they could see. */
function badDaysOf(household: Household, first: Day): BadDay[] {
  const byChore = badDaysByChore(household, [first], ({ tallies }) =>
    Object.entries(tallies)
      .flatMap(([member, { misses = [], breaks = [] }]) => [
        ...misses.map(({ day }) => ({ member, day, isMiss: true })),
        ...breaks.filter(({ lost }) => lost).map(({ day }) => ({ member, day, isMiss: false })),
      ])
      .filter(({ day }) => day >= first),
  );
  return ([] as BadDay[]).concat(...byChore).filter(({ member, isMiss }) => isMiss || usesPoints(household, member));
}

/** The unbroken run of bad days up to yesterday or today: what a sick day or an outage leaves behind. */
export function missedView({ household, now }: Reader): MissedView | null {
  const wall = toWall(household.settings.time_zone, now);
  const daysAgo = (days: number): Day => writeWall({ wall: wall - days * DAY, dateOnly: true });
  const present = currentMembers(household).map(({ id }) => id);
  const badDays = badDaysOf(household, daysAgo(MOST_DAYS)).filter(({ member }) => present.includes(member));
  const isBad = (days: number): boolean => {
    const day = daysAgo(days);
    return badDays.some((bad) => bad.day === day);
  };
  const last = [0, 1].find(isBad);
  if (last === undefined) return null;
  let first = last;
  while (first - last + 1 < MOST_DAYS && isBad(first + 1)) first += 1;
  const from = daysAgo(first);
  const members = present.filter((id) => badDays.some(({ member, day }) => member === id && day >= from));
  return { from, until: daysAgo(last), members };
}
