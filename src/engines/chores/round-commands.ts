// What an approver can do to a round: skip it, reset it, move it, or hand the turn to someone.
import type { Due, Id } from '../../schema/basics.ts';
import type { Round } from '../../schema/records.ts';
import type { Refusal } from '../../schema/refusals.ts';
import { absenceRefusal } from './availability.ts';
import { aboutChore, type Draft } from './draft.ts';
import { setMark } from './rotation.ts';
import { closeRound, redate } from './rounds.ts';
import { scheduleOf } from './schedule.ts';
import { claimsIn, dueHasCome, isDone, openShares, placeOf } from './words.ts';

export function skipRound(draft: Draft, round: Round, markAsMissed: boolean): void {
  closeRound(draft, round, { cause: 'skip', open: markAsMissed ? 'missed' : 'neutral' });
}

export function resetRound(draft: Draft, round: Round): void {
  const { due, occurrence, archived } = round;
  const isAhead = due !== null && !dueHasCome(draft.context, round);
  closeRound(draft, round, {
    cause: 'reset',
    open: 'neutral',
    next: isAhead ? { due, occurrence, archived } : undefined,
  });
}

export function setDue(draft: Draft, rounds: Round[], due: Due | null): Refusal | undefined {
  const { chore, context } = draft;
  if (due && due.at <= context.now) return { code: 'due_in_past' };
  const schedules = (rounds.length > 0 ? rounds : [{ member: null }]).map(({ member }) =>
    scheduleOf(chore.settings, member),
  );
  if (!due && schedules.some(({ repeat, repeat_after }) => repeat || repeat_after)) {
    return { code: 'invalid_chore', setting: 'due', reason: 'repeat_keeps_due' };
  }
  for (const round of rounds) {
    const dating = { due, occurrence: round.occurrence, archived: false };
    if (isDone(draft, round)) closeRound(draft, round, { cause: 'set_due', open: 'neutral', next: dating });
    else redate(draft, round, dating);
    draft.signals.push({ type: 'due_set', ...aboutChore(chore), member: round.member, due });
  }
  return undefined;
}

/** An appliance, or a claim on another chore, makes work. What is already owed by a set time gets no more time. */
export function raise(draft: Draft, due: Due, claim?: Id): void {
  const { chore } = draft;
  if (chore.settings.archived) return;
  for (const [index, round] of [...chore.rounds].entries()) {
    const hasOpenShare = openShares(draft, round).length > 0;
    if (hasOpenShare && round.due) continue;
    const dating = { due, occurrence: round.occurrence, archived: false };
    const isClaimed = !hasOpenShare && claimsIn(chore, round).length > 0;
    if (isClaimed) closeRound(draft, round, { cause: 'appliance', open: 'neutral', next: dating });
    else redate(draft, round, dating);
    const raised = chore.rounds[index];
    if (raised && claim && chore.settings.on_demand) raised.raised_by = claim;
    draft.signals.push({ type: 'due_set', ...aboutChore(chore), member: round.member, due });
  }
}

/** The claim that raised it has been taken back, so it is not needed after all, unless someone has begun on it. */
export function lower(draft: Draft, claim: Id): void {
  const { chore } = draft;
  for (const round of chore.rounds) {
    if (round.raised_by !== claim || claimsIn(chore, round).length > 0) continue;
    redate(draft, round, { due: null, occurrence: null, archived: false });
    draft.signals.push({ type: 'due_set', ...aboutChore(chore), member: round.member, due: null });
  }
}

export function setTurn(draft: Draft, member: Id): Refusal | undefined {
  const { chore } = draft;
  if (chore.settings.criteria !== 'rotation')
    return { code: 'invalid_chore', setting: 'criteria', reason: 'not_a_rotation' };
  if (!placeOf(chore, member)) return { code: 'not_assigned', member };
  const absent = absenceRefusal(draft, member);
  if (absent) return absent;
  setMark(chore, member);
  for (const round of chore.rounds) delete round.given;
  draft.signals.push({ type: 'turn_set', ...aboutChore(chore), member });
  return undefined;
}
