import type { Actor } from '../../schema/accounts.ts';
import type { Id } from '../../schema/basics.ts';
import type { Household, Member } from '../../schema/records.ts';
import { type Answer, accept, type Refusal, refuse } from '../../schema/refusals.ts';
import { Role } from '../../schema/settings.ts';
import { findChore, findMember } from './lookup.ts';

/** What a command or a view asks of whoever wants it. */
export interface Need {
  role: Role;
  writes: boolean;
  /** The one chore that it concerns, if any. */
  chore?: unknown;
}

export function hasRole(member: Member | undefined, role: Role): boolean {
  return member !== undefined && Role.options.indexOf(member.role) >= Role.options.indexOf(role);
}

export function accessRefusal(household: Household, actor: Actor, need: Need): Refusal | undefined {
  const member = findMember(household, actor.member);
  if (!hasRole(member, need.role)) {
    if (need.role === 'member') return { code: 'unknown_member', name: actor.member };
    return { code: need.role === 'admin' ? 'not_admin' : 'not_approver' };
  }
  if (actor.scope === 'full') return undefined;
  const isInScope =
    actor.scope === 'read_only'
      ? !need.writes
      : typeof need.chore === 'string' && findChore(household, need.chore)?.id === actor.chore;
  return isInScope ? undefined : { code: 'token_too_narrow' };
}

/** A member may see and change their own ways in and of being reached, and an admin anyone's. */
export function memberInReach(household: Household, actor: Actor, ref: string, writes: boolean): Answer<Member> {
  const member = findMember(household, ref);
  const role = member && member.id !== actor.member ? 'admin' : 'member';
  const refusal = accessRefusal(household, actor, { role, writes });
  if (refusal) return refuse(refusal);
  return member ? accept(member) : refuse({ code: 'unknown_member', name: ref });
}

/** Members act for themselves; an approver may act for anyone, and so may the operator, who is null. */
export function mayActFor(household: Household, actor: Id | null, ...members: Id[]): boolean {
  return actor === null || members.includes(actor) || hasRole(findMember(household, actor), 'approver');
}
