// An archived chore is not settled, so its rounds stand still until it is brought back.
import type { Round } from '../../schema/records.ts';
import { aboutChore, type Draft } from './draft.ts';
import { closeRound } from './rounds.ts';
import { claimsIn, dueHasCome, endOf, openShares, placesOf } from './words.ts';

export function archive({ chore, signals }: Draft): void {
  for (const { share } of placesOf(chore)) share.overdue = false;
  signals.push({ type: 'chore_archived', ...aboutChore(chore) });
}

/** A round that time has overtaken ends with no blame. Any other goes on, so work done today is not owed again. */
export function bringBack(draft: Draft): void {
  const { chore, signals } = draft;
  signals.push({ type: 'chore_brought_back', ...aboutChore(chore) });
  for (const round of chore.rounds.filter((round) => isOvertaken(draft, round))) {
    closeRound(draft, round, { cause: 'edit', open: 'neutral' });
  }
}

function isOvertaken(draft: Draft, round: Round): boolean {
  const { chore, context } = draft;
  const end = endOf(draft, round);
  if (end !== undefined && end <= context.now) return true;
  return dueHasCome(context, round) && (claimsIn(chore, round).length === 0 || openShares(draft, round).length > 0);
}
