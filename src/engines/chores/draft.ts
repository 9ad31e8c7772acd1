import { dequal } from 'dequal/lite';
import { klona } from 'klona/json';
import type { Id, Instant, TimeZone } from '../../schema/basics.ts';
import type { Chore, Claim, Household, Member, Round, Share, Tally } from '../../schema/records.ts';
import type { Signal } from '../../schema/signals.ts';
import { chorePay, usesPoints } from '../points/players.ts';
import { type Absences, absencesOf } from './availability.ts';
import { responsibleFor } from './words.ts';

/** The rest of the household, which only `least_load` reads. */
export interface Around {
  members: readonly Member[];
  chores: readonly Chore[];
  /** What has happened to those chores that the members' workloads do not hold yet. */
  unheard: readonly Signal[];
}

/** All that a chore's rules know of the world around it. */
export interface Context extends Absences {
  now: Instant;
  zone: TimeZone;
  /** Members who have left the household. */
  gone: ReadonlySet<Id>;
  approvals: boolean;
  missedPenalty(member: Id): number;
  /** What a chore that is worth `points` pays the member. */
  pay(member: Id, points: number): number;
  /** Nobody is blamed for time that passed while the household was only a file. */
  blameless: boolean;
  around: Around;
}

export function contextOf(household: Household, now: Instant, blameless = false): Context {
  const { time_zone, approvals, missed_penalty } = household.settings;
  const gone = new Set(household.members.filter((member) => member.removed_at !== null).map((member) => member.id));
  return {
    now,
    zone: time_zone,
    ...absencesOf(household.members),
    gone,
    approvals,
    missedPenalty: (member) => (usesPoints(household, member) ? missed_penalty : 0),
    pay: (member, points) => chorePay(household, member, points),
    blameless,
    around: { members: household.members, chores: household.chores, unheard: [] },
  };
}

/** A chore, and when and where it is looked at. */
export interface Situation {
  chore: Chore;
  context: Context;
}

/** A private copy of a chore, which the rules change in place. */
export interface Draft extends Situation {
  signals: Signal[];
  /** Claims that have left the live state. */
  retired: Claim[];
}

export interface Revision<Result> {
  chore: Chore;
  signals: Signal[];
  retired: Claim[];
  result: Result;
}

/** Runs rules on a copy. The original is never touched, and is itself returned if nothing changed. */
export function revise<Result>(chore: Chore, context: Context, rules: (draft: Draft) => Result): Revision<Result> {
  // Settings, each tally and a kept round are only ever replaced whole, so the copy can share them.
  const { rounds, claims, tallies } = chore;
  const copy: Chore = { ...chore, rounds: klona(rounds), claims: klona(claims), tallies: { ...tallies } };
  const draft: Draft = { chore: copy, context, signals: [], retired: [] };
  const result = rules(draft);
  noteStreaks(draft, chore);
  return { chore: dequal(copy, chore) ? chore : copy, signals: draft.signals, retired: draft.retired, result };
}

/** Many rules move a streak. Noting it here, once, lets statistics follow from history alone. */
function noteStreaks({ chore, signals }: Draft, before: Chore): void {
  for (const [member, { streak, missed_streak }] of Object.entries(chore.tallies)) {
    const old = tallyOf(before, member);
    if (streak !== old.streak || missed_streak !== old.missed_streak)
      signals.push({ type: 'streaks_changed', ...aboutChore(chore), member, streak, missed_streak });
  }
}

export function retire(draft: Draft, claim: Claim): void {
  draft.chore.claims = draft.chore.claims.filter(({ id }) => id !== claim.id);
  draft.retired.push(claim);
}

export function nextSerial({ chore }: Draft): number {
  chore.last_serial += 1;
  return chore.last_serial;
}

const NO_TALLY: Tally = {
  streak: 0,
  completed: 0,
  missed: 0,
  missed_streak: 0,
  missed_longest_streak: 0,
  last_missed: null,
  last_completed: null,
};

export function tallyOf(chore: Chore, member: Id): Readonly<Tally> {
  return chore.tallies[member] ?? NO_TALLY;
}

export function changeTally({ chore }: Draft, member: Id, changes: Partial<Tally>): void {
  chore.tallies[member] = { ...tallyOf(chore, member), ...changes };
}

interface AboutChore {
  chore: Id;
  chore_name: string;
}

export function aboutChore(chore: Chore): AboutChore {
  return { chore: chore.id, chore_name: chore.settings.name };
}

export function aboutShare(chore: Chore, round: Round, share: Share): AboutChore & { member: Id; round: number } {
  return { ...aboutChore(chore), member: responsibleFor(share), round: round.number };
}

export function aboutClaim(
  chore: Chore,
  { id, member, owner, pays, round, made_at, day, on_time, minutes_late, effort }: Claim,
): AboutChore &
  Pick<Claim, 'member' | 'owner' | 'pays' | 'round' | 'made_at' | 'day' | 'on_time' | 'minutes_late' | 'effort'> & {
    claim: Id;
  } {
  return { ...aboutChore(chore), claim: id, member, owner, pays, round, made_at, day, on_time, minutes_late, effort };
}
