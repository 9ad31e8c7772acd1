// A clause that asks for a change, with its "it" and "his" filled in from the rest of the message.
import { type Due, type Id, LIMITS } from '../../../schema/basics.ts';
import type { Chore } from '../../../schema/records.ts';
import { findChore } from '../../household/lookup.ts';
import type { Figure } from '../reading/amounts.ts';
import { type Clause, has, isRequest } from '../reading/clauses.ts';
import type { Candidate, Subject } from '../reading/sense.ts';
import type { WareFit } from '../reading/wares.ts';
import type { Scene } from './plan.ts';

export interface Target {
  /** The member whose chore it was said to be. */
  owner: Id | undefined;
  chores: (Omit<Candidate, 'chore'> & { chore: Chore })[];
  /** False if no chore was named, so that every chore is a candidate. */
  named: boolean;
}

export interface Request {
  targets: Target[];
  members: Id[];
  until: Due | undefined;
  figure: Figure | undefined;
  /** Undefined if none was named. */
  rewards: WareFit[] | undefined;
  presets: WareFit[] | undefined;
  devices: WareFit[] | undefined;
  /** The speaker's own words after the request. */
  reason: string | undefined;
  is(flag: string): boolean;
}

/** What the nearest other clause is about. */
function antecedent(clause: Clause, others: Clause[]): Subject[] {
  const source = others.find(({ subjects, chores }) => subjects.length > 0 || chores.length > 0);
  if (!source || has(clause, 'all') || (clause.found.members.length > 0 && isRequest(source))) return [];
  // "Dishes done. Done!" repeats itself, but in "approve the dishes, done" the dishes are not what is done.
  const sure = clause.intent !== 'claim' || source.intent === 'claim';
  const loosely = source.chores.map((chore) => ({ chore, rank: 0, sure, slight: false }));
  if (source.subjects.length === 0) return [{ owner: undefined, candidates: loosely }];
  return source.subjects.map(({ owner, candidates }) => ({
    owner: owner ?? source.found.members[0],
    candidates: candidates.map((candidate) => ({ ...candidate, sure: sure && candidate.sure })),
  }));
}

function reasonFor(text: string, { found: { note, figure } }: Clause, later: Clause[]): string | undefined {
  const isOwnRequest = (other: Clause): boolean =>
    isRequest(other) && (other.intent !== 'disapprove' || other.subjects.length > 0);
  // A ledger has no use for a "please".
  const isCourtesy = (other: Clause): boolean => Boolean(figure) && other.intent === 'aside' && !has(other, 'loose');
  const end = later.find((other) => isOwnRequest(other) || isCourtesy(other))?.words[0]?.from;
  const start = note?.from ?? later[0]?.words[0]?.from;
  return start === undefined
    ? undefined
    : text
        .slice(start, end)
        .replace(/[\s,;]+$/, '')
        .slice(0, LIMITS.note) || undefined;
}

export function requestOf({ household, speaker }: Scene, text: string, clauses: Clause[], index: number): Request {
  const clause = clauses[index] as Clause;
  const later = clauses.slice(index + 1);
  const others = [...clauses.slice(0, index).reverse(), ...later];
  const spokenOf = [...new Set(others.flatMap(({ members }) => members))].filter((member) => member !== speaker.id);
  const subjects = clause.subjects.length > 0 ? clause.subjects : antecedent(clause, others);
  // "Well done Ana, approved" is about Ana's claim, and nobody else's.
  const isTheirs = has(clause, 'theirs') || (subjects.length === 0 && clause.intent !== 'claim' && !has(clause, 'all'));
  const member = clause.found.members[0] ?? (isTheirs && spokenOf.length === 1 ? spokenOf[0] : undefined);

  const named = subjects.map(({ owner, candidates }) => ({
    owner: owner ?? member,
    named: true,
    chores: candidates.flatMap((candidate) => {
      const chore = findChore(household, candidate.chore);
      return chore ? { ...candidate, chore } : [];
    }),
  }));
  const owners = clause.found.members.length > 0 ? clause.found.members : [member];
  const any = household.chores.map((chore) => ({ chore, rank: 0, sure: true, slight: false }));
  const members = clause.found.members.length === 0 && has(clause, 'theirs') ? spokenOf : clause.found.members;
  return {
    targets: named.length > 0 ? named : owners.map((owner) => ({ owner, chores: any, named: false })),
    members: has(clause, 'self') ? [speaker.id] : members,
    until: clause.found.until,
    figure: clause.found.figure,
    rewards: clause.found.rewards,
    presets: clause.found.presets,
    devices: clause.found.devices,
    reason: reasonFor(text, clause, later),
    is: (flag) => has(clause, flag),
  };
}
