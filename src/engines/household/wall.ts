// Whom a wall tablet may act as.
import type { Instant } from '../../schema/basics.ts';
import type { Household, Member } from '../../schema/records.ts';
import type { StoredPin, Tablet } from '../../schema/wall.ts';
import { HOUR, MINUTE } from '../time/zone.ts';
import { hasRole } from './access.ts';
import { findMember } from './lookup.ts';

interface Moment {
  household: Household;
  now: Instant;
}

const FREE_GUESSES = 5;

/** A routine takes longer than an approval, and has less at stake. */
export function pinLife(member: Member): number {
  return hasRole(member, 'approver') ? MINUTE : 5 * MINUTE;
}

/** The fifth wrong guess in a row costs a minute, and each further one twice as long, up to an hour. */
export function afterGuess(pin: StoredPin, now: Instant): StoredPin {
  const misses = pin.misses + 1;
  const locked_until = misses < FREE_GUESSES ? 0 : now + Math.min(MINUTE * 2 ** (misses - FREE_GUESSES), HOUR);
  return { ...pin, misses, locked_until };
}

export function unlockedMember({ household, now }: Moment, { unlocked }: Tablet): Member | undefined {
  return unlocked && now < unlocked.until ? findMember(household, unlocked.member) : undefined;
}

export function unlockedApprover(moment: Moment, tablet: Tablet): Member | undefined {
  const member = unlockedMember(moment, tablet);
  return hasRole(member, 'approver') ? member : undefined;
}

export function mayActAs(moment: Moment, tablet: Tablet, member: Member, pins: StoredPin[]): boolean {
  const needsPin = hasRole(member, 'approver') || pins.some((pin) => pin.member === member.id);
  return !needsPin || unlockedMember(moment, tablet)?.id === member.id;
}
