// What is kept of a command so that it can be taken back, and what ends that.
import { dequal } from 'dequal/lite';
import type { Id, Instant } from '../../schema/basics.ts';
import type { Chore, Claim, Deed } from '../../schema/records.ts';
import { type HistoryEntry, isRoutine, type Signal, type SignalType } from '../../schema/signals.ts';
import { MINUTE } from '../time/zone.ts';
import { tallyOf } from './draft.ts';

const UNDOABLE_FOR = 10 * MINUTE;
/** Enough for one "Approve all", and a bound on the size of a chore that is ticked without end. */
const MOST_DEEDS = 20;

const COUNTED: SignalType[] = [
  'claim_approved',
  'claim_disapproved',
  'claim_cleared',
  'round_closed',
  'chore_missed',
  'streak_lost',
  'share_fell_overdue',
  'streak_restored',
  'lateness_undone',
  'share_taken_over',
  'share_handed_back',
];

type Scope = Deed['scope'];

export function isRecent({ at }: Deed, now: Instant): boolean {
  return now < at + UNDOABLE_FOR;
}

function overlap(a: Scope, b: Scope): boolean {
  return a === null || b === null || a.some((member) => b.includes(member));
}

function scopeOf(chore: Chore, signals: Signal[]): Scope {
  if (chore.settings.criteria !== 'independent') return null;
  const members = new Set<Id>();
  for (const signal of signals) {
    if (!('member' in signal) || signal.member === null) return null;
    members.add(signal.member);
    if ('owner' in signal) members.add(signal.owner);
    const owner = 'round' in signal && chore.rounds.find(({ number }) => number === signal.round)?.member;
    if (owner) members.add(owner);
  }
  return [...members];
}

/** Deeds are taken back newest first, so one that goes takes those beneath it along. */
function without(deeds: Deed[], touched: Scope): Deed[] {
  const gone = [touched];
  const kept: Deed[] = [];
  for (const deed of deeds.toReversed()) {
    if (gone.some((scope) => overlap(scope, deed.scope))) gone.push(deed.scope);
    else kept.unshift(deed);
  }
  return kept;
}

/** The chore once these signals have touched it. */
export function touchedBy(chore: Chore, signals: Signal[]): Chore {
  if (!chore.deeds) return chore;
  const deeds = without(chore.deeds, scopeOf(chore, signals));
  return deeds.length === chore.deeds.length ? chore : withDeeds(chore, deeds);
}

export function withDeeds({ deeds: _replaced, ...chore }: Chore, deeds: Deed[]): Chore {
  return deeds.length > 0 ? { ...chore, deeds } : chore;
}

/** Whether a later command on the same round has to be taken back first. */
export function isCovered({ deeds = [] }: Chore, deed: Deed): boolean {
  return deeds.slice(deeds.indexOf(deed) + 1).some((later) => overlap(later.scope, deed.scope));
}

function changed<Item>(old: Item[], now: Item[], keyOf: (item: Item) => string | number): Item[] {
  const present = new Map(now.map((item) => [keyOf(item), item]));
  return old.filter((item) => !dequal(item, present.get(keyOf(item))));
}

export interface Done extends Pick<Deed, 'command' | 'by' | 'at' | 'member' | 'claim'> {
  before: Chore;
  /** All that the command and its settling said about the chore. */
  entries: HistoryEntry[];
  retired: Claim[];
}

/** The chore after a command, remembering it if it can be taken back. */
export function remembering(chore: Chore, { before, entries, retired, ...done }: Done): Chore {
  const signals = entries.map(({ signal }) => signal);
  const line = entries.findLast(({ actor, signal }) => actor !== null && !isRoutine(signal));
  // A claim that waits has `undo`.
  if (!line || signals.some((signal) => 'waits' in signal && signal.waits)) return touchedBy(chore, signals);

  const isNew = ({ id }: Claim): boolean => id === done.claim && !before.claims.some((old) => old.id === id);
  const counted = Object.keys(chore.tallies).filter((member) => !dequal(before.tallies[member], chore.tallies[member]));
  const deed: Deed = {
    ...done,
    entry: line.sequence,
    scope: scopeOf(before, signals),
    rounds: changed(before.rounds, chore.rounds, ({ number }) => number),
    claims: changed(before.claims, chore.claims, ({ id }) => id),
    mark: before.mark,
    tallies: Object.fromEntries(counted.map((member) => [member, tallyOf(before, member)])),
    made: chore.claims.find(isNew) ?? retired.findLast(isNew) ?? null,
    signals: signals.filter(({ type }) => COUNTED.includes(type)),
  };
  const recent = (chore.deeds ?? []).filter((other) => isRecent(other, done.at));
  return withDeeds(chore, [...recent, deed].slice(-MOST_DEEDS));
}
