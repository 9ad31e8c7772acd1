import type { Id, Instant } from '../../schema/basics.ts';
import type { Chore, Household } from '../../schema/records.ts';
import { validSettings } from '../chores/settings.ts';
import { type Change, changesTo } from './changes.ts';
import { unevenness } from './evenness.ts';
import { merged, onlyChecks, type Pool, plannedPools, poolsOf, type Split, sharersOf, splitOf } from './plan.ts';

export interface Suggestion {
  chore: Chore;
  change: Change;
  /** The plan, once the change is made. */
  split: Split;
}

/** A change must take away this part of the unevenness to be worth anyone's while. */
const LEAST_GAIN = 0.02;
/** A later change must be better by more than the arithmetic's own noise. */
const TIE = 1e-4;
/** Changes tried, times the size of the plan. A dozen members stay within it; a commune's lightest chores go untried. */
const MOST_WORK = 300_000;

/** Tries each single change on the plan, heaviest chores first. Nothing is handed to someone who is away. */
export function bestChange(household: Household, now: Instant, keep: readonly Id[] = []): Suggestion | undefined {
  const zone = household.settings.time_zone;
  const sharers = sharersOf(household);
  const takers = sharers.filter(({ pause }) => pause === null).map(({ id }) => id);
  const mustStay = withOneChoreToCount(household);
  const pools = plannedPools(household, now);
  const chores = household.chores
    .map((chore) => ({ chore, own: poolsOf(chore.settings, zone, now) }))
    .filter(({ chore, own }) => total(own) > 0 && !keep.includes(chore.id))
    .sort((a, b) => total(b.own) - total(a.own));

  let best: Suggestion | undefined;
  let toBeat = unevenness(sharers, splitOf(sharers, pools)) * (1 - LEAST_GAIN);
  let triesLeft = MOST_WORK / pools.reduce((size, { members }) => size + members.length, sharers.length);
  for (const { chore, own } of chores) {
    const without = [...pools, ...own.map(({ members, minutes }) => ({ members, minutes: -minutes }))];
    for (const change of changesTo(chore.settings, takers)) {
      triesLeft -= 1;
      if (triesLeft < 0) return best;
      const settings = { ...chore.settings, ...change.settings };
      if (change.from && mustStay.includes(change.from) && !settings.assignees.includes(change.from)) continue;
      const split = splitOf(sharers, merged([...without, ...poolsOf(settings, zone, now)]));
      const left = unevenness(sharers, split);
      if (left >= toBeat || !validSettings(household, now, change.settings, chore).ok) continue;
      best = { chore, change, split };
      toBeat = left - TIE;
    }
  }
  return best;
}

function total(pools: Pool[]): number {
  return pools.reduce((sum, { minutes }) => sum + minutes, 0);
}

/** Approvers whom the loss of a chore would take out of the comparison, which evens nothing. */
function withOneChoreToCount(household: Household): Id[] {
  const choresOf = (id: Id): number =>
    household.chores.filter(({ settings }) => !settings.anyone && settings.assignees.includes(id)).length;
  return household.members
    .filter((member) => onlyChecks(household, member) && choresOf(member.id) === 1)
    .map(({ id }) => id);
}
