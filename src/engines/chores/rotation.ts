import type { Id } from '../../schema/basics.ts';
import type { Chore, Claim, Round } from '../../schema/records.ts';
import { withLeastLoad } from '../fair-shares/least-load.ts';
import { effortAtTurn, picksByLoad } from '../fair-shares/load.ts';
import { isAvailable } from './availability.ts';
import { calendarTurn, followsCalendar, numberRound } from './calendar-rota.ts';
import { nextDating } from './dating.ts';
import { aboutChore, type Draft, type Situation, tallyOf } from './draft.ts';
import { overrideOf } from './planned.ts';
import { claimsIn, inOrderFrom, turnOf } from './words.ts';

function inOrderAfter({ settings }: Chore, from: Id): Id[] {
  return [...inOrderFrom(settings.assignees, from).slice(1), from];
}

/** Those who are not paused, or all if all are. Ties go to the first in order after `from`. */
export function candidatesAfter(situation: Situation, from: Id): Id[] {
  const after = inOrderAfter(situation.chore, from);
  const present = after.filter((member) => isAvailable(situation, member));
  return present.length > 0 ? present : after;
}

/** Who gets the mark when it moves on from `from`. `uncounted` are claims being carried, which count as done. */
export function pickAfter(situation: Situation, from: Id, uncounted: Pick<Claim, 'member'>[] = []): Id {
  const { chore } = situation;
  const { assignees, rotation_pick } = chore.settings;
  if (rotation_pick === 'first') return assignees[0] ?? from;
  if (rotation_pick === 'order') return inOrderAfter(chore, from)[0] ?? from;
  const candidates = candidatesAfter(situation, from);
  if (rotation_pick === 'least_load')
    return withLeastLoad(situation.context, candidates, effortAtTurn(situation)) ?? from;
  const timesDone = (member: Id): number =>
    tallyOf(chore, member).completed + uncounted.filter((claim) => claim.member === member).length;
  return candidates.reduce((least, next) => (timesDone(next) < timesDone(least) ? next : least));
}

/** Who would be next, if whoever has the turn took it now. */
export function nextTurnOf(situation: Situation): Id | null {
  const turn = turnOf(situation);
  if (turn === null) return null;
  const { chore } = situation;
  const [round] = chore.rounds;
  if (round && (followsCalendar(chore.settings) || chore.overrides.length > 0)) {
    const { occurrence, archived } = nextDating(situation, round);
    const next = { ...round, occurrence };
    const given = archived ? undefined : overrideOf(chore, null, occurrence)?.to;
    if (given) return given;
    numberRound(situation, next, round);
    if (followsCalendar(chore.settings)) return calendarTurn({ ...chore, rounds: [next] });
    if (round.given && chore.mark !== null && !picksByLoad(chore)) {
      const hasPassed = claimsIn(chore, round).some(({ passed_mark_from }) => passed_mark_from !== null);
      return hasPassed ? chore.mark : pickAfter(situation, chore.mark, [{ member: turn }]);
    }
  }
  if (!picksByLoad(situation.chore)) return pickAfter(situation, turn, [{ member: turn }]);
  return withLeastLoad(situation.context, candidatesAfter(situation, turn), effortAtTurn(situation, true)) ?? turn;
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
  if (followsCalendar(settings)) return;
  // A turn that was given away moves the mark once, from where it stood.
  const isGiven = draft.chore.rounds[0]?.given !== undefined;
  const hasPassed = (other: Claim): boolean => other.round === claim.round && other.passed_mark_from !== null;
  if (isGiven && draft.chore.claims.some(hasPassed)) return;
  claim.passed_mark_from = mark;
  passMark(draft, pickAfter(draft, isGiven ? mark : claim.owner, beingCarried));
}

export function passTurnAtClose(draft: Draft, round: Round, from: Id, beingCarried: Claim[]): void {
  const { rotation_advance, rotation_pick } = draft.chore.settings;
  const passes = rotation_pick === 'first' || (rotation_advance === 'on_reset' && !round.mark_moved);
  if (passes && rotation_pick !== 'calendar') passMark(draft, pickAfter(draft, from, beingCarried));
}

/** Puts a calendar rota's mark where its current round's number says, whoever had the turn before. */
export function markByCalendar(draft: Draft): void {
  const member = followsCalendar(draft.chore.settings) ? calendarTurn(draft.chore) : null;
  if (member !== null) passMark(draft, member);
}
