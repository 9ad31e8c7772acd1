// A member's load. Each piece of work counts once: as done, as waiting for approval, or as owed.

import type { Id } from '../../schema/basics.ts';
import type { Chore, Member } from '../../schema/records.ts';
import type { Signal } from '../../schema/signals.ts';
import type { Context, Situation } from '../chores/draft.ts';
import { resetOf } from '../chores/schedule.ts';
import {
  claimsIn,
  claimsOn,
  isOpen,
  isOwed,
  type Place,
  placesOf,
  responsibleFor,
  waitingClaimsOf,
} from '../chores/words.ts';
import { daysAtHome, minutesDone, type Period, periodAt } from './workload.ts';

export interface Effort {
  member: Id;
  minutes: number;
}

export function minutesOf(efforts: Effort[], member: Id): number {
  return efforts.reduce((sum, effort) => (effort.member === member ? sum + effort.minutes : sum), 0);
}

export function picksByLoad({ settings }: Chore): boolean {
  return settings.criteria === 'rotation' && settings.rotation_pick === 'least_load';
}

/** Who still has this share's work ahead of them, if anyone. */
function debtorOf(situation: Situation, { round, share }: Place): Id | undefined {
  const { chore } = situation;
  if (isOpen(situation, round, share)) return responsibleFor(share);
  // A turn that an approval has passed on is owed at once, though it can be done only in the next round.
  const { criteria, due, repeat, repeat_after } = chore.settings;
  if (criteria !== 'rotation' || !isOwed(situation, round, share)) return undefined;
  const isOneOff = due !== null && !repeat && !repeat_after && resetOf(chore.settings) === 'manual';
  const hasPassed = claimsIn(chore, round).some((claim) => claim.passed_mark_from !== null);
  const isClaimedAgain = claimsOn(chore, round, share).some((claim) => claim.passed_mark_from === null);
  return hasPassed && !isClaimedAgain && !isOneOff ? share.owner : undefined;
}

export function effortOwed(chores: Chore[], context: Context): Effort[] {
  return chores.flatMap((chore) =>
    placesOf(chore).flatMap((place) => {
      const member = debtorOf({ chore, context }, place);
      return member === undefined ? [] : [{ member, minutes: chore.settings.effort }];
    }),
  );
}

/** Work that is done but not in a workload yet: waiting claims, and the approvals that these signals tell of. */
export function effortUnrecorded(chores: Chore[], { zone, now }: Context, signals: readonly Signal[] = []): Effort[] {
  const { firstDay } = periodAt(zone, now);
  return [...waitingClaimsOf(chores), ...signals.filter((signal) => signal.type === 'claim_approved')]
    .filter(({ day }) => day >= firstDay)
    .map(({ member, effort }) => ({ member, minutes: effort }));
}

/** In minutes a day for a capacity of 1. Whoever has just arrived has one day, so a turn or two fill it. */
export function loadOf({ id, workload, capacity }: Member, period: Period, besides: Effort[]): number {
  const minutes = minutesDone(workload, period) + minutesOf(besides, id);
  return minutes / (capacity * Math.max(1, daysAtHome(workload, period)));
}

/**
 * What counts besides the workloads when a chore's turn is given, across all chores. The turn that is ending is no
 * longer owed: it was either done or let go. `toBeDone` supposes instead that whoever owes it will do it.
 */
export function effortAtTurn(
  { chore, context, signals = [] }: Situation & { signals?: Signal[] },
  toBeDone = false,
): Effort[] {
  const { chores, unheard } = context.around;
  const others = chores.filter(({ id }) => id !== chore.id);
  const all = [...others, chore];
  return [...effortUnrecorded(all, context, [...unheard, ...signals]), ...effortOwed(toBeDone ? all : others, context)];
}
