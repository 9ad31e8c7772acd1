// With `max_per_day`, someone who comes back late in a round can have too few days left for its `times`.
import type { Instant } from '../../schema/basics.ts';
import type { Chore } from '../../schema/records.ts';
import type { Draft, Situation } from '../chores/draft.ts';
import { claimsOn, isOpen, isPaused, type Place, placesOf } from '../chores/words.ts';
import { DAY, dateOf, startOfDay, toWall } from '../time/zone.ts';
import { isCovered } from './cover.ts';

export function takesDays({ settings }: Chore): boolean {
  return settings.max_per_day !== null && settings.times > settings.max_per_day;
}

/** It follows closing, so that it sees a round which begins while its member is away. */
export function noteReturns(draft: Draft): void {
  if (!takesDays(draft.chore)) return;
  for (const { share } of placesOf(draft.chore)) {
    if (isPaused(draft, share) || isCovered(share)) share.back_at = null;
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
  const { back_at } = share;
  if (!back_at || !round.due || max_per_day === null || share.taken || !isOpen(situation, round, share)) return false;
  const { zone } = context;
  const daysLeft = (dateOf(toWall(zone, round.due.at - 1)) - dateOf(toWall(zone, back_at))) / DAY + 1;
  const doneBefore = claimsOn(chore, round, share).filter(({ made_at }) => made_at < startOfDay(zone, back_at));
  return doneBefore.length + daysLeft * max_per_day < times;
}
