import { currentMembers } from '../engines/household/lookup.ts';
import { usesPoints } from '../engines/points/players.ts';
import { addDays } from '../engines/statistics/periods.ts';
import { writeDate } from '../engines/time/local-time.ts';
import type { Day, Id } from '../schema/basics.ts';
import type { MissedView } from '../schema/mending.ts';
import type { Household } from '../schema/records.ts';
import type { Reader } from './wording.ts';

/** A chore that is missed day after day must not make forgiving two months the offer. */
const MOST_DAYS = 7;

/** The days on which a member missed something, or lost a streak that they could see. */
function badDaysOf(household: Household, member: Id): Day[] {
  const hasStreaks = usesPoints(household, member);
  return household.chores.flatMap(({ tallies }) => {
    const { misses = [], breaks = [] } = tallies[member] ?? {};
    return [...misses, ...breaks.filter(({ lost }) => hasStreaks && lost)].map(({ day }) => day);
  });
}

/** The unbroken run of bad days up to yesterday or today: what a sick day or an outage leaves behind. */
export function missedView({ household, now }: Reader): MissedView | null {
  const today = writeDate(household.settings.time_zone, now);
  const each = currentMembers(household).map(({ id }) => ({ id, days: badDaysOf(household, id) }));
  const isBad = (day: Day): boolean => each.some(({ days }) => days.includes(day));
  const until = [today, addDays(today, -1)].find(isBad);
  if (!until) return null;
  let from = until;
  for (let days = 1; days < MOST_DAYS && isBad(addDays(from, -1)); days += 1) from = addDays(from, -1);
  const members = each.filter(({ days }) => days.some((day) => day >= from)).map(({ id }) => id);
  return { from, until, members };
}
