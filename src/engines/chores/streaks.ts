import type { Day, Id } from '../../schema/basics.ts';
import type { Claim } from '../../schema/records.ts';
import type { Miss } from '../../schema/signals.ts';
import { aboutChore, changeTally, type Draft, nextSerial, tallyOf } from './draft.ts';

const MISSES_PER_PENALTY = 5;

/** Only a share's first approved or carried claim in a round adds to the streak, and only if it pays the owner. */
export function addToStreak(draft: Draft, claim: Claim): void {
  const { chore } = draft;
  if (claim.pays !== claim.owner) return;
  const isSibling = (other: Claim): boolean => other.round === claim.round && other.owner === claim.owner;
  if (chore.claims.some((other) => other.place !== 'detached' && isSibling(other) && other.added_to_streak)) return;
  claim.added_to_streak = true;
  changeTally(draft, claim.owner, { streak: tallyOf(chore, claim.owner).streak + 1 });
}

export function loseStreak(draft: Draft, member: Id, round: number): void {
  const { streak } = tallyOf(draft.chore, member);
  if (streak === 0) return;
  changeTally(draft, member, { streak: 0 });
  draft.signals.push({ type: 'streak_lost', ...aboutChore(draft.chore), member, round, streak });
}

export function recordMiss(draft: Draft, member: Id, round: number, day: Day): Miss {
  const { chore, context } = draft;
  const tally = tallyOf(chore, member);
  const missed_streak = tally.missed_streak + 1;
  changeTally(draft, member, {
    missed: tally.missed + 1,
    missed_streak,
    missed_longest_streak: Math.max(tally.missed_longest_streak, missed_streak),
    last_missed: context.now,
  });
  const penalty = missed_streak % MISSES_PER_PENALTY === 0 ? context.missedPenalty(member) : 0;
  const miss = { member, day, serial: nextSerial(draft), penalty };
  draft.signals.push({ type: 'chore_missed', ...aboutChore(chore), round, missed_streak, ...miss });
  return miss;
}
