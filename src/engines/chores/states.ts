import type { Chore, Claim } from '../../schema/records.ts';
import type { ChoreState, ShareState, StoredState } from '../../schema/views.ts';
import { rivalClaims } from './claims.ts';
import type { Situation } from './draft.ts';
import { dueWindowStart } from './schedule.ts';
import {
  claimsOn,
  isApproved,
  isOneForAll,
  isOpen,
  isOwed,
  isPaused,
  isWaiting,
  type Place,
  placesOf,
} from './words.ts';

export function storedStateOf(chore: Chore, { round, share }: Place): StoredState {
  const claims = claimsOn(chore, round, share);
  if (claims.some(isWaiting)) return 'claimed';
  if (claims.length >= chore.settings.times) return 'approved';
  return share.overdue ? 'overdue' : 'pending';
}

/** The claim that makes this share show `completed_by_other`. A turn shows it only once that claim is approved. */
export function completingClaim(chore: Chore, place: Place): Claim | undefined {
  return rivalClaims(chore, place).findLast((claim) => chore.settings.criteria === 'shared_first' || isApproved(claim));
}

export function stateOf(situation: Situation, place: Place): ShareState {
  const { chore, context } = situation;
  const { round, share } = place;
  const claims = claimsOn(chore, round, share);
  if (claims.filter(isApproved).length >= chore.settings.times) return 'approved';
  if (completingClaim(chore, place)) return 'completed_by_other';
  if (claims.some(isWaiting)) return 'claimed';
  if (isPaused(situation, share)) return 'paused';
  if (share.overdue) return 'overdue';
  const isNear = round.due !== null && context.now >= dueWindowStart(chore.settings, context.zone, round.due);
  return isNear && isOpen(situation, round, share) ? 'due' : 'pending';
}

export function choreStateOf(situation: Situation): ChoreState {
  const { chore } = situation;
  if (isOneForAll(chore)) {
    const states = placesOf(chore).map((place) => storedStateOf(chore, place));
    return (['approved', 'claimed', 'overdue'] as const).find((state) => states.includes(state)) ?? 'pending';
  }
  const states = placesOf(chore)
    .filter(({ round, share }) => isOwed(situation, round, share) || claimsOn(chore, round, share).length > 0)
    .map((place) => storedStateOf(chore, place));
  if (states.includes('overdue')) return 'overdue';
  for (const state of ['approved', 'claimed'] as const) {
    if (states.includes(state)) return states.every((other) => other === state) ? state : `${state}_in_part`;
  }
  return 'pending';
}
