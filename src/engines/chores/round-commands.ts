// What an approver can do to a round: skip it, reset it, move it, or hand the turn to someone.
import type { Due, Id } from '../../schema/basics.ts';
import type { Round } from '../../schema/records.ts';
import type { Refusal } from '../../schema/refusals.ts';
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

/** An appliance has work for someone. Work that is already owed by a set time gets no more time. */
export function raise(draft: Draft, due: Due): void {
  const { chore } = draft;
  for (const round of [...chore.rounds]) {
    const hasOpenShare = openShares(draft, round).length > 0;
    if (hasOpenShare && round.due) continue;
    const dating = { due, occurrence: round.occurrence, archived: false };
    const isClaimed = !hasOpenShare && claimsIn(chore, round).length > 0;
    if (isClaimed) closeRound(draft, round, { cause: 'appliance', open: 'neutral', next: dating });
    else redate(draft, round, dating);
    draft.signals.push({ type: 'due_set', ...aboutChore(chore), member: round.member, due });
  }
}

export function setTurn(draft: Draft, member: Id): Refusal | undefined {
  const { chore, context } = draft;
  if (chore.settings.criteria !== 'rotation')
    return { code: 'invalid_chore', setting: 'criteria', reason: 'not_a_rotation' };
  if (!placeOf(chore, member)) return { code: 'not_assigned', member };
  if (context.paused.has(member)) return { code: 'paused', member };
  setMark(chore, member);
  draft.signals.push({ type: 'turn_set', ...aboutChore(chore), member });
  return undefined;
}
