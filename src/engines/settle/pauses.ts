import { comesAgainSoon } from '../chores/dating.ts';
import { aboutShare, type Draft, type Situation } from '../chores/draft.ts';
import { claimsOn, dueHasCome, isOwed, isPaused, placesOf } from '../chores/words.ts';
import { handBack } from '../takeovers/shares.ts';
import type { Occasion } from './occasion.ts';

/** Step 1. Excusing comes before pauses end, so someone paused right up to the due time is excused. */
export function applyPauses(draft: Draft, { resuming }: Occasion): void {
  const { chore, context } = draft;
  const paused = resuming.size > 0 ? new Set([...context.paused, ...resuming]) : context.paused;
  const beforeResuming: Situation = { chore, context: { ...context, paused } };

  for (const place of placesOf(chore)) {
    const taker = place.share.taken?.by;
    const isAway = taker !== undefined && (paused.has(taker) || context.gone.has(taker));
    if (isAway && claimsOn(chore, place.round, place.share).length === 0) handBack(draft, place);
  }
  for (const round of chore.rounds.filter((round) => dueHasCome(context, round))) {
    const away = round.shares.filter((share) => !share.excused && isPaused(beforeResuming.context, share));
    if (away.length > 0 && comesAgainSoon(draft, round)) {
      for (const share of away) {
        share.excused = true;
        draft.signals.push({ type: 'share_excused', ...aboutShare(chore, round, share) });
      }
    }
    for (const share of round.shares) {
      share.since_due ??= isOwed(beforeResuming, round, share) ? 'owed' : 'not_owed';
      if (share.since_due === 'not_owed' && isOwed(draft, round, share)) {
        share.since_due = 'spared';
        draft.signals.push({ type: 'share_spared', ...aboutShare(chore, round, share) });
      }
    }
  }
}
