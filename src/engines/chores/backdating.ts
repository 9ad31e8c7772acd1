// Work that is logged after it was done.
import type { Instant } from '../../schema/basics.ts';
import type { Round } from '../../schema/records.ts';
import type { Refusal } from '../../schema/refusals.ts';
import { aboutShare, type Context, type Draft } from './draft.ts';
import { mendStreak } from './streaks.ts';
import { dueDayEnd, dueDayOf, dueHasCome, isOneForAll, type Place } from './words.ts';

export function madeAtRefusal({ now }: Context, round: Round, madeAt: Instant): Refusal | undefined {
  if (madeAt === now) return undefined;
  if (madeAt > now) return { code: 'made_in_future' };
  return madeAt < round.began_at ? { code: 'made_before_round', at: round.began_at } : undefined;
}

/** Takes back the lateness and the lost streak that came only of nobody knowing that the work was done. */
export function unsayLateness(draft: Draft, { round, share: claimed }: Place, madeAt: Instant): void {
  const { chore, context } = draft;
  if (madeAt === context.now || !round.due || !dueHasCome(context, round)) return;
  const day = dueDayOf(context, round);
  for (const share of isOneForAll(chore) ? round.shares : [claimed]) {
    if (madeAt < (dueDayEnd(context, round) ?? 0))
      mendStreak(draft, share.owner, (at) => at.round === round.number && at.day === day);
    if (madeAt >= round.due.at || share.late_for !== round.due.at) continue;
    const member = share.late_by ?? share.owner;
    draft.signals.push({ type: 'lateness_undone', ...aboutShare(chore, round, share), member, day });
    share.overdue = false;
    delete share.late_for;
    delete share.late_by;
  }
}
