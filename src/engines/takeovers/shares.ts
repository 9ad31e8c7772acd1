import type { Id } from '../../schema/basics.ts';
import type { Chore } from '../../schema/records.ts';
import type { Refusal } from '../../schema/refusals.ts';
import type { Terms } from '../../schema/signals.ts';
import { aboutShare, type Draft } from '../chores/draft.ts';
import { restoring } from '../chores/rounds.ts';
import { isUnfinished } from '../chores/times.ts';
import type { Place } from '../chores/words.ts';

export function takeOver(draft: Draft, { round, share }: Place, takeover: Id, terms: Terms): void {
  share.taken = { by: terms.member, takeover, deadline: terms.deadline };
  draft.signals.push({ type: 'share_taken_over', ...aboutShare(draft.chore, round, share), takeover, ...terms });
}

export function handBackRefusal(chore: Chore, place: Place, taker: Id): Refusal | undefined {
  if (place.share.taken?.by !== taker) return { code: 'no_takeover' };
  return isUnfinished(chore, place) ? undefined : { code: 'nothing_to_take' };
}

export function handBack(draft: Draft, { round, share }: Place): void {
  if (!share.taken) return;
  const about = { ...aboutShare(draft.chore, round, share), owner: share.owner, takeover: share.taken.takeover };
  draft.signals.push({ type: 'share_handed_back', ...about, ...(share.taken.stand_in && { stand_in: true }) });
  restoring(draft, round, () => {
    share.taken = null;
  });
}
