import type { Id } from '../../schema/basics.ts';
import type { Chore, Claim, Round } from '../../schema/records.ts';
import { loadsForTurn, picksByLoad } from '../fair-shares/load.ts';
import { aboutChore, type Draft, type Situation, tallyOf } from './draft.ts';
import { inOrderFrom, turnOf } from './words.ts';

/** Loads are quotients, so equal ones can differ in their last digits. */
const TIE = 1e-9;

function inOrderAfter({ settings }: Chore, from: Id): Id[] {
  return [...inOrderFrom(settings.assignees, from).slice(1), from];
}

/** Among those who are not paused, or all if all are. Ties go to the first in order after `from`. */
function withLeast({ chore, context }: Situation, from: Id, amountOf: (member: Id) => number | undefined): Id {
  const after = inOrderAfter(chore, from);
  const present = after.filter((member) => !context.paused.has(member));
  return (present.length > 0 ? present : after).reduce((least, next) =>
    (amountOf(next) ?? 0) < (amountOf(least) ?? 0) - TIE ? next : least,
  );
}

/** Who gets the mark when it moves on from `from`. `uncounted` are claims being carried, which count as done. */
export function pickAfter(situation: Situation, from: Id, uncounted: Pick<Claim, 'member'>[] = []): Id {
  const { chore } = situation;
  const { assignees, rotation_pick } = chore.settings;
  if (rotation_pick === 'first') return assignees[0] ?? from;
  if (rotation_pick === 'order') return inOrderAfter(chore, from)[0] ?? from;
  if (rotation_pick === 'least_load') {
    const loads = loadsForTurn(situation);
    return withLeast(situation, from, (member) => loads.get(member));
  }
  const timesDone = (member: Id): number =>
    tallyOf(chore, member).completed + uncounted.filter((claim) => claim.member === member).length;
  return withLeast(situation, from, timesDone);
}

/** Who would be next, if whoever has the turn took it now. */
export function nextTurnOf(situation: Situation): Id | null {
  const turn = turnOf(situation);
  if (turn === null) return null;
  if (!picksByLoad(situation.chore)) return pickAfter(situation, turn, [{ member: turn }]);
  const loads = loadsForTurn(situation, true);
  return withLeast(situation, turn, (member) => loads.get(member));
}

export function setMark(chore: Chore, mark: Id | null): void {
  chore.mark = mark;
  for (const round of chore.rounds) round.mark_moved = false;
}

function passMark(draft: Draft, to: Id): void {
  if (draft.chore.mark !== to) draft.signals.push({ type: 'turn_passed', ...aboutChore(draft.chore), member: to });
  setMark(draft.chore, to);
}

/** For a claim of this round that is approved or carried. */
export function passTurnForClaim(draft: Draft, claim: Claim, beingCarried: Claim[] = []): void {
  const { settings, mark } = draft.chore;
  if (mark === null || settings.rotation_advance !== 'on_approval' || settings.rotation_pick === 'first') return;
  claim.passed_mark_from = mark;
  passMark(draft, pickAfter(draft, claim.owner, beingCarried));
}

export function passTurnAtClose(draft: Draft, round: Round, from: Id, beingCarried: Claim[]): void {
  const { rotation_advance, rotation_pick } = draft.chore.settings;
  const passes = rotation_pick === 'first' || (rotation_advance === 'on_reset' && !round.mark_moved);
  if (passes) passMark(draft, pickAfter(draft, from, beingCarried));
}
