// The words in which the rules are written: owed, open, done, and whose turn it is. All are computed, never stored.

import type { Day, Id, Instant } from '../../schema/basics.ts';
import type { Chore, Claim, Round, Share } from '../../schema/records.ts';
import { wallOfDue, writeDate, writeWall } from '../time/local-time.ts';
import { midnightAfter, midnightFrom } from '../time/zone.ts';
import { isAvailable } from './availability.ts';
import type { Context, Situation } from './draft.ts';
import { endsAtDueTime, endsAtMidnight, resetOf } from './schedule.ts';

export interface Place {
  round: Round;
  share: Share;
}

export function placeOf(chore: Chore, owner: Id): Place | undefined {
  for (const round of chore.rounds) {
    const share = round.shares.find((candidate) => candidate.owner === owner);
    if (share) return { round, share };
  }
  return undefined;
}

export function placesOf(chore: Chore): Place[] {
  // Every settling asks this six times, and `flatMap` is several times slower than a loop.
  const places: Place[] = [];
  for (const round of chore.rounds) for (const share of round.shares) places.push({ round, share });
  return places;
}

/** Waiting or approved, oldest first. */
export function claimsIn(chore: Chore, round: Round): Claim[] {
  return chore.claims.filter((claim) => claim.place === 'round' && claim.round === round.number);
}

export function claimsOn(chore: Chore, round: Round, share: Share): Claim[] {
  return claimsIn(chore, round).filter((claim) => claim.owner === share.owner);
}

export function isWaiting(claim: Claim): boolean {
  return claim.status === 'waiting';
}

/** The approvers' queue. */
export function waitingClaimsOf(chores: Chore[]): Claim[] {
  return chores.flatMap(({ claims }) => claims.filter(isWaiting));
}

export function isApproved(claim: Claim): boolean {
  return claim.status === 'approved';
}

/** In these, one member's claim settles the round for everyone. */
export function isOneForAll({ settings }: Chore): boolean {
  return settings.criteria === 'shared_first' || settings.criteria === 'rotation';
}

export function responsibleFor(share: Share): Id {
  return share.taken?.by ?? share.owner;
}

export function isPaused(situation: Situation, share: Share): boolean {
  return !isAvailable(situation, responsibleFor(share));
}

/** On demand, and nothing has asked for it. */
export function isDormant({ settings }: Chore, round: Round): boolean {
  return settings.on_demand && round.due === null;
}

/** Anyone may do it, and nobody answers for it. */
export function isOptional({ settings }: Chore, round: Round): boolean {
  return settings.anyone && round.due === null;
}

/** The assignees in order, starting at one of them and wrapping round. */
export function inOrderFrom(assignees: Id[], first: Id): Id[] {
  const index = Math.max(assignees.indexOf(first), 0);
  return [...assignees.slice(index), ...assignees.slice(0, index)];
}

/** A short pause lends the turn and gives it back, because only the mark is stored. */
export function turnOf(situation: Situation): Id | null {
  const { chore } = situation;
  if (chore.mark === null) return null;
  const given = chore.rounds[0]?.given;
  const isAble = (member: Id): boolean => {
    const share = placeOf(chore, member)?.share;
    return share !== undefined && !share.excused && !isPaused(situation, share);
  };
  return (
    (given && isAble(given) ? given : inOrderFrom(chore.settings.assignees, chore.mark).find(isAble)) ?? chore.mark
  );
}

export function isOwed(situation: Situation, round: Round, share: Share): boolean {
  if (round.archived || share.excused || isDormant(situation.chore, round) || isPaused(situation, share)) return false;
  return situation.chore.settings.criteria !== 'rotation' || turnOf(situation) === share.owner;
}

/** The waiting or approved claims that count towards what this share asks for. */
export function timesDone(chore: Chore, round: Round, share: Share): number {
  return (isOneForAll(chore) ? claimsIn(chore, round) : claimsOn(chore, round, share)).length;
}

export function isOpen(situation: Situation, round: Round, share: Share): boolean {
  const { chore } = situation;
  return timesDone(chore, round, share) < chore.settings.times && isOwed(situation, round, share);
}

export function openShares(situation: Situation, round: Round): Share[] {
  return round.shares.filter((share) => isOpen(situation, round, share));
}

export function isDone(situation: Situation, round: Round): boolean {
  const claims = claimsIn(situation.chore, round);
  return claims.length > 0 && claims.every(isApproved) && openShares(situation, round).length === 0;
}

/** It may go overdue, but loses no streak and is never a miss. */
export function isSpared({ blameless }: Context, share: Share): boolean {
  return blameless || share.since_due === 'spared';
}

/** Only a share that its owner still answers for, and has not been spared, can cost them their streak. */
export function risksStreak(context: Context, share: Share): boolean {
  return !share.taken && !isSpared(context, share);
}

export function dueHasCome({ now }: Context, round: Round): boolean {
  return round.due !== null && round.due.at <= now;
}

/** The day that a late or missed share counts on: its due day, if that has come. */
export function dueDayOf(context: Context, round: Round): Day {
  const { zone, now } = context;
  if (!round.due || !dueHasCome(context, round)) return writeDate(zone, now);
  return writeWall({ ...wallOfDue(zone, round.due), dateOnly: true });
}

/** The day on which a carried claim's miss or lost streak counts. */
export function dayOwed({ due_day, day }: Claim): Day {
  return due_day ?? day;
}

export function dueDayEnd({ zone }: Context, round: Round): Instant | undefined {
  return round.due ? midnightFrom(zone, round.due.at) : undefined;
}

/** `upon_completion` and `manual` rounds have none, and neither has a rule that has run out. */
export function endOf({ chore, context }: Situation, round: Round): Instant | undefined {
  const reset = resetOf(chore.settings);
  if (round.archived) return undefined;
  if (endsAtDueTime(reset)) return round.due?.at;
  if (!endsAtMidnight(reset)) return undefined;
  return dueDayEnd(context, round) ?? midnightAfter(context.zone, round.lost_due_at ?? round.began_at);
}
