import type { Id } from '../../schema/basics.ts';
import type { Chore, Claim, Round } from '../../schema/records.ts';
import { aboutChore, type Draft, type Situation, tallyOf } from './draft.ts';
import { inOrderFrom } from './words.ts';

/** Who gets the mark when it moves on from `from`. `uncounted` are claims being carried, which count as done. */
export function pickAfter({ chore, context }: Situation, from: Id, uncounted: Pick<Claim, 'member'>[] = []): Id {
  const { assignees, rotation_pick } = chore.settings;
  if (rotation_pick === 'first') return assignees[0] ?? from;
  const after = [...inOrderFrom(assignees, from).slice(1), from];
  if (rotation_pick === 'order') return after[0] ?? from;

  const present = after.filter((member) => !context.paused.has(member));
  const timesDone = (member: Id): number =>
    tallyOf(chore, member).completed + uncounted.filter((claim) => claim.member === member).length;
  return (present.length > 0 ? present : after).reduce((least, next) =>
    timesDone(next) < timesDone(least) ? next : least,
  );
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
