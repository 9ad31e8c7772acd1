import type { Id } from '../../schema/basics.ts';
import type { ChoreOpening, ShareOpening } from '../../schema/household-file.ts';
import { readDue } from '../time/local-time.ts';
import { newClaim } from './claims.ts';
import { changeTally, type Draft, nextSerial } from './draft.ts';
import { scheduleOf } from './schedule.ts';
import { placeOf } from './words.ts';

/** Puts a chore that has just begun where it stood in the system it comes from. Nothing is paid. Members are ids. */
export function applyOpening(draft: Draft, { turn, shares }: ChoreOpening, newId: () => Id): void {
  const { chore } = draft;
  if (turn && chore.mark !== null && chore.settings.assignees.includes(turn)) chore.mark = turn;
  for (const opening of shares) openShare(draft, opening, newId);
  chore.claims.sort((a, b) => a.made_at - b.made_at || a.serial - b.serial);
}

function openShare(draft: Draft, opening: ShareOpening, newId: () => Id): void {
  const { chore, context } = draft;
  const { member, due, done_at, waiting = [] } = opening;
  const round = placeOf(chore, member)?.round;
  const notLater = (at: number): number => Math.min(at, context.now);

  if (round && due) {
    round.due = readDue(context.zone, due);
    round.occurrence = scheduleOf(chore.settings, round.member).repeat ? round.due : null;
    round.archived = false;
  }
  if (round && done_at !== undefined) {
    const claim = newClaim(draft, newId(), member, round, notLater(done_at));
    claim.status = 'approved';
    claim.approval = { at: claim.made_at, serial: nextSerial(draft), imported: true };
    chore.claims.push(claim);
  }
  for (const { made_at, current } of waiting) {
    chore.claims.push(newClaim(draft, newId(), member, current ? round : undefined, notLater(made_at)));
  }
  const completed = done_at ?? opening.last_completed;
  if (completed !== undefined) changeTally(draft, member, { last_completed: notLater(completed) });
}
