import type { Id } from '../../schema/basics.ts';
import type { Chore } from '../../schema/records.ts';
import type { Refusal } from '../../schema/refusals.ts';
import { absenceRefusal } from '../chores/availability.ts';
import { aboutShare, type Draft, type Situation } from '../chores/draft.ts';
import { dailyLimitRefusal, isUnfinished } from '../chores/times.ts';
import { dueHasCome, isOpen, type Place } from '../chores/words.ts';

/** As a takeover's, without the deadline and the limit. Someone who has already taken the share may be named too. */
export function standInRefusal(situation: Situation, { round, share }: Place, member: Id): Refusal | undefined {
  const { criteria, assignees } = situation.chore.settings;
  if (member === share.owner || (criteria === 'shared_first' && assignees.includes(member)))
    return { code: 'own_chore' };
  const absent = absenceRefusal(situation, member);
  if (absent) return absent;
  if (share.taken && share.taken.by !== member) return { code: 'taken_over', member: share.taken.by };
  return isOpen(situation, round, share) ? dailyLimitRefusal(situation, { round, share }) : { code: 'nothing_to_take' };
}

/** A stand-in did it once, and did not take on the rest of its `times`. */
export function leaveRestToOwner(chore: Chore, place: Place): void {
  if (place.share.taken?.stand_in && isUnfinished(chore, place)) place.share.taken = null;
}

export function standIn(
  draft: Draft,
  { round, share }: Place,
  taking: { takeover: Id; member: Id; taker_left: number; owner_left: number },
): void {
  const { chore, context } = draft;
  share.taken = { by: taking.member, takeover: taking.takeover, deadline: round.due, stand_in: true };
  draft.signals.push({
    type: 'share_taken_over',
    ...aboutShare(chore, round, share),
    ...taking,
    owner: share.owner,
    exchange: false,
    points: chore.settings.points,
    deadline: round.due,
    late: dueHasCome(context, round),
    stand_in: true,
  });
}
