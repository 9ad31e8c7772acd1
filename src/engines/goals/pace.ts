// How much there is to do, so that a ready-made goal can be won and is not won for nothing.
import type { Instant } from '../../schema/basics.ts';
import type { Household, Member } from '../../schema/records.ts';
import type { ChoreSettings } from '../../schema/settings.ts';
import { poolsOf, splitOf } from '../fair-shares/plan.ts';
import { currentMembers } from '../household/lookup.ts';

export interface Pace {
  /** Of the middle one among those who have any. */
  usual: number;
  total: number;
}

/** What the players' scheduled chores are `worth` in a day. Undefined if that is nothing. */
export function paceOf(
  household: Household,
  players: Member[],
  now: Instant,
  worth: (chore: ChoreSettings) => number,
): Pace | undefined {
  const pools = household.chores.flatMap(({ settings }) =>
    poolsOf({ ...settings, effort: worth(settings) }, household.settings.time_zone, now),
  );
  const split = splitOf(currentMembers(household), pools);
  const paces = players.map(({ id }) => split.get(id) ?? 0).filter((pace) => pace > 0);
  const usual = paces.toSorted((a, b) => a - b)[Math.floor(paces.length / 2)];
  return usual === undefined ? undefined : { usual, total: paces.reduce((sum, pace) => sum + pace) };
}
