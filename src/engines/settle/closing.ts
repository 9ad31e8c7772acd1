import { klona } from 'klona/json';
import type { Round } from '../../schema/records.ts';
import { approveClaim } from '../chores/claims.ts';
import { carryReleaseOf } from '../chores/dating.ts';
import { type Draft, type Situation, tallyOf } from '../chores/draft.ts';
import { closeRound } from '../chores/rounds.ts';
import { resetOf } from '../chores/schedule.ts';
import {
  claimsIn,
  dueHasCome,
  endOf,
  isDone,
  isPaused,
  isWaiting,
  openShares,
  responsibleFor,
} from '../chores/words.ts';
import { isMidnight } from '../time/zone.ts';
import { markRoundOverdue } from './lateness.ts';
import type { Occasion } from './occasion.ts';

/** Step 2. */
export function closeRounds(draft: Draft, occasion: Occasion): void {
  const { chore } = draft;
  for (const round of [...chore.rounds]) {
    const atBoundary = occasion.by === 'time' && isBoundary(draft, round);
    if (atBoundary && chore.settings.pending_claim === 'auto_approve') {
      for (const claim of claimsIn(chore, round).filter(isWaiting)) approveClaim(draft, claim, 'boundary');
    }
    if (isOver(draft, round, atBoundary)) close(draft, round, occasion);
    // Approving too few claims and falling overdue are one change, as approving and closing are.
    else if (atBoundary && chore.settings.times > 1) markRoundOverdue(draft, round);
  }
}

function isBoundary(situation: Situation, round: Round): boolean {
  const { now, zone } = situation.context;
  const end = endOf(situation, round);
  return end !== undefined && (now === end || (now > end && isMidnight(zone, now)));
}

function isOver(situation: Situation, round: Round, atBoundary: boolean): boolean {
  const { chore, context } = situation;
  if (resetOf(chore.settings) === 'upon_completion') {
    const allExcused = round.shares.length > 0 && round.shares.every(({ excused }) => excused);
    return isDone(situation, round) || (allExcused && !claimsIn(chore, round).some(isWaiting));
  }
  const end = endOf(situation, round);
  if (end === undefined || context.now < end) return false;
  return !isBlocked(situation, round) && !isHeldByClaim(situation, round, atBoundary);
}

function isBlocked(situation: Situation, round: Round): boolean {
  const { chore, context } = situation;
  if (chore.settings.overdue !== 'blocking' || !dueHasCome(context, round)) return false;
  if (openShares(situation, round).length > 0) return true;
  // A holiday does not cancel the quarterly filter.
  return (
    claimsIn(chore, round).length === 0 && round.shares.some((share) => !share.excused && isPaused(situation, share))
  );
}

function isHeldByClaim(situation: Situation, round: Round, atBoundary: boolean): boolean {
  const { chore, context } = situation;
  if (atBoundary && chore.settings.pending_claim !== 'hold') return false;
  return claimsIn(chore, round)
    .filter(isWaiting)
    .some((claim) => context.now < (carryReleaseOf(situation, round, claim) ?? Number.POSITIVE_INFINITY));
}

function close(draft: Draft, round: Round, { approved }: Occasion): void {
  const { chore, context } = draft;
  const claims = claimsIn(chore, round);
  const involved = round.shares.flatMap((share) => [share.owner, responsibleFor(share)]);
  const tallies = Object.fromEntries(involved.map((member) => [member, tallyOf(chore, member)]));
  const kept = claims.some(({ id }) => id === approved)
    ? klona({ round, claims, mark: chore.mark, tallies })
    : undefined;

  const marksMisses = chore.settings.overdue === 'clear_and_mark_missed' && dueHasCome(context, round);
  const { misses } = closeRound(draft, round, { cause: 'settled', open: marksMisses ? 'missed' : 'lapsed' });
  if (kept && approved) chore.reopenable = { by_claim: approved, ...kept, misses };
}
