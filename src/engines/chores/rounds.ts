import type { Id } from '../../schema/basics.ts';
import type { Chore, Claim, Round, Share } from '../../schema/records.ts';
import type { ChoreSettings } from '../../schema/settings.ts';
import type { CloseCause, Miss, Outcome } from '../../schema/signals.ts';
import { calendarTurn, numberRound } from './calendar-rota.ts';
import { type Dating, firstDating, nextDating } from './dating.ts';
import { aboutChore, aboutClaim, type Draft, retire } from './draft.ts';
import { giveAsPlanned } from './planned.ts';
import { markByCalendar, passTurnAtClose, passTurnForClaim } from './rotation.ts';
import { addToStreak, loseStreak, recordMiss } from './streaks.ts';
import {
  claimsIn,
  dueDayOf,
  dueHasCome,
  isApproved,
  isOptional,
  isOwed,
  isSpared,
  isWaiting,
  openShares,
  responsibleFor,
  risksStreak,
  turnOf,
} from './words.ts';

export function emptyChore(id: Id, settings: ChoreSettings): Chore {
  const counters = { last_round: 0, last_serial: 0 };
  return {
    id,
    settings,
    rounds: [],
    claims: [],
    mark: null,
    tallies: {},
    reopenable: null,
    off_season: false,
    overrides: [],
    swaps: [],
    wake_at: null,
    ...counters,
  };
}

export function newShare(owner: Id): Share {
  return { owner, taken: null, overdue: false, excused: false, since_due: null, sent_back: null };
}

export function newRound(draft: Draft, member: Id | null, dating: Dating = firstDating(draft, member)): Round {
  const { chore, context } = draft;
  chore.last_round += 1;
  const shares = (member === null ? chore.settings.assignees : [member]).map(newShare);
  return {
    number: chore.last_round,
    member,
    began_at: context.now,
    ...dating,
    lost_due_at: null,
    mark_moved: false,
    shares,
  };
}

export function beginFirstRounds(draft: Draft): void {
  const { chore } = draft;
  const { criteria, assignees } = chore.settings;
  chore.rounds = (criteria === 'independent' ? assignees : [null]).map((member) => newRound(draft, member));
  for (const round of chore.rounds) numberRound(draft, round);
  chore.mark = criteria === 'rotation' ? calendarTurn(chore) : null;
}

/** A round with a new due time starts clean: nobody is overdue, excused or spared. Its claims stay. */
export function redate({ context }: Draft, round: Round, dating: Dating): void {
  if (round.due && !dating.due) round.lost_due_at = context.now;
  if (round.archived && !dating.archived) round.began_at = context.now;
  Object.assign(round, dating);
  delete round.raised_by;
  round.shares = round.shares.map(({ owner, taken, sent_back, ticks }) => ({
    ...newShare(owner),
    taken,
    sent_back,
    ...(ticks && { ticks }),
  }));
}

/** A share that a revocation or a hand-back makes owed again was owed all along, so it does not become spared. */
export function restoring(draft: Draft, round: Round, change: () => void): void {
  const unowed = round.shares.filter((share) => share.since_due === 'not_owed' && !isOwed(draft, round, share));
  change();
  for (const share of unowed) if (isOwed(draft, round, share)) share.since_due = 'owed';
}

export interface Closing {
  cause: CloseCause;
  /** What becomes of an open share. */
  open: 'neutral' | 'lapsed' | 'missed';
  /** The next round's dates, where they do not follow from the schedule. */
  next?: Dating;
}

/** Ends a round and begins the next in its place. */
export function closeRound(draft: Draft, round: Round, closing: Closing): { next: Round; misses: Miss[] } {
  const { chore } = draft;
  // All three look at the round as it stands, before its claims leave it.
  const dating = closing.next ?? nextDating(draft, round);
  const owing = isOptional(chore, round) ? [] : openShares(draft, round);
  const open = owing.filter((share) => !isSpared(draft.context, share));
  const claims = claimsIn(chore, round);
  // A turn that was given away is lent: the mark moves on from where it stood.
  const markFrom = chore.mark === null || round.given ? chore.mark : (claims.at(-1)?.owner ?? turnOf(draft));

  const misses =
    closing.open === 'missed'
      ? open.map((share) => recordMiss(draft, responsibleFor(share), round.number, dueDayOf(draft.context, round)))
      : [];
  const broken = closing.open === 'neutral' ? [] : open.filter((share) => risksStreak(draft.context, share));
  for (const { owner } of broken) loseStreak(draft, owner, round.number);
  const carried = releaseClaims(draft, round, closing);
  if (markFrom !== null) passTurnAtClose(draft, round, markFrom, carried);

  const outcomeOf = (share: Share): Outcome => {
    // Fewer claims than its `times` leave a share open.
    if (owing.includes(share)) return broken.includes(share) ? closing.open : 'neutral';
    const counted = [...claims.filter(isApproved), ...carried];
    return counted.some(({ owner, pays }) => owner === share.owner && pays === owner) ? 'done' : 'neutral';
  };
  const next = newRound(draft, round.member, dating);
  chore.rounds[chore.rounds.indexOf(round)] = next;
  numberRound(draft, next, round);
  giveAsPlanned(chore, next);
  if (markFrom !== null && chore.mark !== null) markByCalendar(draft);
  chore.reopenable = null;
  draft.signals.push({
    type: 'round_closed',
    ...aboutChore(chore),
    member: round.member,
    round: round.number,
    cause: closing.cause,
    due: round.due,
    next_due: next.due,
    outcomes: round.shares.map((share) => ({ member: share.owner, outcome: outcomeOf(share) })),
  });
  return { next, misses };
}

/** Takes every claim out of a closing round, and returns those that were carried. */
function releaseClaims(draft: Draft, round: Round, { cause }: Closing): Claim[] {
  const { chore, context } = draft;
  const claims = claimsIn(chore, round);
  const waiting = claims.filter(isWaiting);
  // Neither an edit nor an appliance ever loses a waiting claim.
  const carried = chore.settings.pending_claim === 'clear' && cause !== 'edit' && cause !== 'appliance' ? [] : waiting;
  const marksMisses =
    cause === 'settled' && chore.settings.overdue === 'clear_and_mark_missed' && dueHasCome(context, round);

  for (const claim of carried) {
    const share = round.shares.find(({ owner }) => owner === claim.owner);
    const own = claims.filter(({ owner }) => owner === claim.owner);
    const { times } = chore.settings;
    const avertsMiss = times === 1 ? own.length === 1 : own.length >= times;
    if (times > 1 && avertsMiss) claim.surplus = own.length - times;
    claim.defers_miss = marksMisses && avertsMiss && share !== undefined && !share.excused && !isSpared(context, share);
    claim.place = 'carried';
    if (dueHasCome(context, round)) claim.due_day = dueDayOf(context, round);
    draft.signals.push({ type: 'claim_carried', ...aboutClaim(chore, claim) });
    addToStreak(draft, claim);
    passTurnForClaim(draft, claim, carried);
  }
  // Any of them may be the one that leaves too few, so each answers for the streak that they made together.
  for (const claim of carried.filter(({ surplus }) => surplus !== undefined)) {
    claim.added_to_streak = claims.some((other) => other.owner === claim.owner && other.added_to_streak);
  }
  for (const claim of claims.filter((claim) => !carried.includes(claim))) {
    if (isWaiting(claim)) {
      claim.status = 'cleared';
      draft.signals.push({ type: 'claim_cleared', ...aboutClaim(chore, claim) });
    }
    retire(draft, claim);
  }
  return carried;
}
