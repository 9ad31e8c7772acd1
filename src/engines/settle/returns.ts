// With `max_per_day`, someone who comes to a round late, or comes back to it, can have too few days left for its `times`.
import type { Instant } from '../../schema/basics.ts';
import type { Draft, Situation } from '../chores/draft.ts';
import { takesDays } from '../chores/times.ts';
import { claimsOn, isOpen, isPaused, type Place, placesOf } from '../chores/words.ts';
import { DAY, dateOf, startOfDay, toWall } from '../time/zone.ts';
import { isCovered } from './cover.ts';

/** It follows closing, so that it sees a round which begins while its member is away. */
export function noteReturns(draft: Draft): void {
  if (!takesDays(draft.chore)) return;
  for (const { share } of placesOf(draft.chore)) {
    if (isPaused(draft, share)) share.back_at = null;
    else if (share.back_at === null) share.back_at = draft.context.now;
  }
}

/** For a pause that was given only afterwards. */
export function noteEarlierReturn({ round, share }: Place, at: Instant): void {
  if (share.back_at !== null && at > (share.back_at ?? round.began_at)) share.back_at = at;
}

export function cameBackTooLate(situation: Situation, { round, share }: Place): boolean {
  const { chore, context } = situation;
  const { times, max_per_day } = chore.settings;
  // A taker chose it, knowing what was left.
  const isChosen = share.taken !== null && !isCovered(share);
  const back_at = share.back_at === undefined ? round.began_at : share.back_at;
  if (!back_at || !round.due || max_per_day === null || isChosen || !isOpen(situation, round, share)) return false;
  const { zone } = context;
  const daysLeft = (dateOf(toWall(zone, round.due.at - 1)) - dateOf(toWall(zone, back_at))) / DAY + 1;
  const doneBefore = claimsOn(chore, round, share).filter(({ made_at }) => made_at < startOfDay(zone, back_at));
  return doneBefore.length + daysLeft * max_per_day < times;
}
