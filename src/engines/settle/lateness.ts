import type { Round } from '../../schema/records.ts';
import { aboutShare, type Draft } from '../chores/draft.ts';
import { loseStreak } from '../chores/streaks.ts';
import { dueDayEnd, dueDayOf, dueHasCome, isOpen, isOwed, openShares, risksStreak } from '../chores/words.ts';

/** Step 3. Another's claim does not remove the mark. */
export function markOverdue(draft: Draft): void {
  for (const round of draft.chore.rounds) markRoundOverdue(draft, round);
}

export function markRoundOverdue(draft: Draft, round: Round): void {
  const { chore, context } = draft;
  const canBeOverdue = chore.settings.overdue !== 'never';
  for (const share of round.shares) {
    if (share.overdue) {
      share.overdue = canBeOverdue && isOwed(draft, round, share);
    } else if (canBeOverdue && dueHasCome(context, round) && isOpen(draft, round, share)) {
      share.overdue = true;
      draft.signals.push({
        type: 'share_fell_overdue',
        ...aboutShare(chore, round, share),
        day: dueDayOf(context, round),
        again: share.late_for === round.due?.at,
      });
      if (share.taken && share.late_for !== round.due?.at) share.late_by = share.taken.by;
      share.late_for = round.due?.at;
    }
  }
}

/** Step 4. */
export function endStreaks(draft: Draft): void {
  const { chore, context } = draft;
  for (const round of chore.rounds.filter((round) => dueHasCome(context, round))) {
    if (context.now < (dueDayEnd(context, round) ?? 0)) continue;
    for (const share of openShares(draft, round)) {
      if (risksStreak(context, share)) loseStreak(draft, share.owner, round.number);
    }
  }
}
