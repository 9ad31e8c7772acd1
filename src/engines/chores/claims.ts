import type { Id, Instant, TimeZone } from '../../schema/basics.ts';
import type { Chore, Claim, Round, Share } from '../../schema/records.ts';
import type { Refusal } from '../../schema/refusals.ts';
import type { Approval } from '../../schema/signals.ts';
import { writeDate } from '../time/local-time.ts';
import { HOUR, lastTimeBefore, MINUTE, midnightAfter, startOfDay } from '../time/zone.ts';
import { absenceRefusal } from './availability.ts';
import { unsayLateness } from './backdating.ts';
import { aboutClaim, changeTally, type Draft, nextSerial, retire, type Situation, tallyOf } from './draft.ts';
import { passTurnForClaim } from './rotation.ts';
import { dueWindowStart, isMulti } from './schedule.ts';
import { addToStreak, loseStreak, recordMiss } from './streaks.ts';
import { carriedWith, dailyLimitRefusal, isUnfinished } from './times.ts';
import {
  claimsIn,
  claimsOn,
  dayOwed,
  dueHasCome,
  isApproved,
  isDormant,
  isOneForAll,
  isWaiting,
  type Place,
  placeOf,
  placesOf,
  responsibleFor,
  turnOf,
} from './words.ts';

/** Why `complete` would be refused. It may ignore the claiming hours, and nothing else. */
export function completeRefusal(
  situation: Situation,
  place: Place,
  member: Id = place.share.owner,
): Refusal | undefined {
  const { chore } = situation;
  const { round, share } = place;
  if (round.archived) return { code: 'archived' };
  const absent = absenceRefusal(situation, member);
  if (absent) return absent;
  if (responsibleFor(share) !== member) return { code: 'taken_over', member: responsibleFor(share) };

  const own = isMulti(chore.settings) ? [] : claimsOn(chore, round, share);
  if (own.some(isWaiting)) return { code: 'pending_claim' };
  if (own.some(isApproved)) return { code: 'already_approved' };
  if (isDormant(chore, round)) return { code: 'not_needed' };

  const turn = turnOf(situation);
  if (turn !== null && turn !== share.owner) return { code: 'not_your_turn', member: turn };
  const rival = rivalClaims(chore, place).at(-1);
  return rival ? { code: 'completed_by_other', member: rival.member } : dailyLimitRefusal(situation, place);
}

/** The board's `can_claim` and the command both ask this, so they cannot disagree. */
export function claimRefusal(situation: Situation, place: Place, member: Id = place.share.owner): Refusal | undefined {
  const { chore, context } = situation;
  const refusal = completeRefusal(situation, place, member);
  const { due } = place.round;
  if (refusal || !due) return refusal;

  const opensAt = claimWindowStart(chore, context.zone, place.round);
  if (opensAt !== undefined && context.now < opensAt) return { code: 'not_in_claim_window', at: opensAt };
  return !chore.settings.late_claims && context.now >= due.at ? { code: 'too_late', at: due.at } : undefined;
}

/**
 * The shares that a member's claim can mean, in order: the one that `owner` names, or else their own and then those
 * that they took over.
 */
export function placesToClaim(chore: Chore, member: Id, owner?: Id): Place[] {
  const own = placeOf(chore, member);
  const all = [...(own ? [own] : []), ...placesOf(chore).filter(({ share }) => share.taken?.by === member)];
  return all.filter(({ share }) => owner === undefined || share.owner === owner);
}

/** Help that comes before the deadline pays the owner; later, it pays whoever gives it. */
export function payeeOf({ owner, taken }: Share, madeAt: Instant): Id {
  return taken?.deadline && madeAt >= taken.deadline.at ? taken.by : owner;
}

/** Other shares' claims that lock this one out. */
export function rivalClaims(chore: Chore, { round, share }: Place): Claim[] {
  const { criteria } = chore.settings;
  const locksOut = criteria === 'shared_first' || (criteria === 'rotation' && !isMulti(chore.settings));
  return locksOut ? claimsIn(chore, round).filter((claim) => claim.owner !== share.owner) : [];
}

export function claimWindowStart({ settings }: Chore, zone: TimeZone, { due }: Round): Instant | undefined {
  if (!due) return undefined;
  const hours = settings.claim_window_hours;
  const starts = settings.claims_from.map((time) => lastTimeBefore(zone, time, due.at));
  if (hours > 0) starts.push(due.at - Math.round(hours * HOUR));
  // Midnight belongs to the day that it ends.
  if (settings.due_day_only) starts.push(startOfDay(zone, due.at - 1));
  return starts.length > 0 ? Math.max(...starts) : undefined;
}

/** Whether a round is today's business: due by tonight, shown as due, or open to claims the evening before. */
export function isAtHand({ chore, context: { zone, now } }: Situation, round: Round): boolean {
  const { due } = round;
  const tonight = midnightAfter(zone, now);
  if (!due || due.at <= tonight || dueWindowStart(chore.settings, zone, due) <= now) return true;
  const opens = claimWindowStart(chore, zone, round);
  return opens !== undefined && opens <= now && due.at <= midnightAfter(zone, tonight);
}

export function newClaim(draft: Draft, id: Id, member: Id, round: Round | undefined, madeAt: Instant): Claim {
  return {
    id,
    chore: draft.chore.id,
    member,
    owner: member,
    pays: member,
    round: round?.number ?? 0,
    place: round ? 'round' : 'detached',
    status: 'waiting',
    serial: nextSerial(draft),
    made_at: madeAt,
    day: writeDate(draft.context.zone, madeAt),
    on_time: !round || !dueHasCome({ ...draft.context, now: madeAt }, round),
    minutes_late: round?.due ? Math.max(0, Math.floor((madeAt - round.due.at) / MINUTE)) : 0,
    points: draft.chore.settings.points,
    effort: draft.chore.settings.effort,
    approval: null,
    added_to_streak: false,
    ended_missed_streaks: {},
    passed_mark_from: null,
    defers_miss: false,
  };
}

export interface Claiming {
  id: Id;
  madeAt: Instant;
  /** The approver's command that vouches for it, if any, and what they pay instead of the chore's points. */
  vouched?: 'complete' | 'stand_in';
  points?: number;
  photo?: Id;
}

export function makeClaim(draft: Draft, place: Place, { id, madeAt, vouched, points, photo }: Claiming): Claim {
  const { chore, context } = draft;
  const { round, share } = place;
  const claim = {
    ...newClaim(draft, id, responsibleFor(share), round, madeAt),
    owner: share.owner,
    pays: payeeOf(share, madeAt),
    ...(photo && { photo }),
  };
  const waits = !vouched && !chore.settings.auto_approve && context.approvals;
  unsayLateness(draft, place, madeAt);
  chore.claims.splice(chore.claims.findLastIndex((other) => other.made_at <= madeAt) + 1, 0, claim);
  share.overdue = false;
  share.sent_back = null;
  const late = madeAt < context.now && { settles: ownersSettled(chore, place) };
  draft.signals.push({ type: 'claim_made', ...aboutClaim(chore, claim), waits, ...proofOf(claim), ...late });
  if (!waits) approveClaim(draft, claim, vouched ?? 'at_once', points);
  return claim;
}

/** Whose shares ask for nothing more, now that this one has a new claim. */
function ownersSettled(chore: Chore, place: Place): Id[] {
  if (isOneForAll(chore)) return place.round.shares.map(({ owner }) => owner);
  return isUnfinished(chore, place) ? [] : [place.share.owner];
}

function proofOf({ photo }: Claim): Pick<Claim, 'photo'> {
  return photo ? { photo } : {};
}

export function inOrderMade(claims: Claim[]): Claim[] {
  return claims.toSorted((a, b) => a.made_at - b.made_at || a.serial - b.serial);
}

/** The member's waiting claims, carried or not, oldest first; or just the one named. */
export function waitingClaimsBy(chore: Chore, member: Id, named?: Id): Claim[] {
  return chore.claims.filter((claim) => isWaiting(claim) && claim.member === member && (!named || claim.id === named));
}

export function paymentFor({ points, approvals_undone }: Claim): Pick<Claim, 'points' | 'approvals_undone'> {
  return approvals_undone ? { points, approvals_undone } : { points };
}

export function approveClaim(draft: Draft, claim: Claim, how: Approval, points: number = claim.points): void {
  const { chore, context } = draft;
  claim.points = context.pay(claim.pays, points);
  claim.status = 'approved';
  claim.approval = { at: context.now, serial: nextSerial(draft), imported: false };
  draft.signals.push({
    type: 'claim_approved',
    ...aboutClaim(chore, claim),
    ...paymentFor(claim),
    how,
    ...proofOf(claim),
  });

  changeTally(draft, claim.member, { completed: tallyOf(chore, claim.member).completed + 1 });
  const { last_completed } = tallyOf(chore, claim.owner);
  changeTally(draft, claim.owner, { last_completed: Math.max(last_completed ?? claim.made_at, claim.made_at) });
  if (claim.place !== 'detached') {
    for (const member of new Set([claim.member, claim.pays])) {
      const { missed_streak } = tallyOf(chore, member);
      if (missed_streak > 0) claim.ended_missed_streaks[member] = missed_streak;
      changeTally(draft, member, { missed_streak: 0 });
    }
  }
  // A carried claim counted for the streak and the turn when it was carried.
  if (claim.place === 'round') {
    addToStreak(draft, claim);
    passTurnForClaim(draft, claim);
  } else {
    retire(draft, claim);
  }
}

export function disapproveClaim(draft: Draft, claim: Claim, by: Id, note: string | null): void {
  const share = claim.place === 'round' ? placeOf(draft.chore, claim.owner)?.share : undefined;
  if (share) share.sent_back = { by, at: draft.context.now, note };
  draft.signals.push({ type: 'claim_disapproved', ...aboutClaim(draft.chore, claim), note });
  dropClaim(draft, claim, 'disapproved');
}

export function withdrawClaim(draft: Draft, claim: Claim): void {
  draft.signals.push({ type: 'claim_withdrawn', ...aboutClaim(draft.chore, claim) });
  dropClaim(draft, claim, 'withdrawn');
}

function dropClaim(draft: Draft, claim: Claim, status: 'disapproved' | 'withdrawn'): void {
  claim.status = status;
  retire(draft, claim);
  if (claim.place !== 'carried') return;
  const others = claim.surplus === undefined ? [] : carriedWith(draft.chore, claim);
  if (claim.surplus) {
    for (const other of others) other.surplus = claim.surplus - 1;
    return;
  }
  // A round is missed only once.
  for (const other of others) Object.assign(other, { defers_miss: false, added_to_streak: false });
  if (claim.defers_miss) recordMiss(draft, claim.member, claim.round, dayOwed(claim));
  if (claim.added_to_streak) loseStreak(draft, claim.owner, claim.round, claim);
}
