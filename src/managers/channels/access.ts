// Who may do what with a channel. A link lets its holder act as the member, so an approver is not enough.
import { accessRefusal } from '../../engines/household/access.ts';
import { findMember } from '../../engines/household/lookup.ts';
import type { Actor } from '../../schema/accounts.ts';
import type { Household, Member } from '../../schema/records.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import type { Households } from '../work/households.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';

/** A member may see and change their own ways of being reached, and an admin anyone's. */
export function memberInReach(household: Household, actor: Actor, ref: string, writes: boolean): Answer<Member> {
  const member = findMember(household, ref);
  const role = member && member.id !== actor.member ? 'admin' : 'member';
  const refusal = accessRefusal(household, actor, { role, writes });
  if (refusal) return refuse(refusal);
  return member ? accept(member) : refuse({ code: 'unknown_member', name: ref });
}

export function forMember<Result>(
  households: Households,
  actor: Actor,
  ref: string,
  act: (work: UnitOfWork, member: Member) => Answer<Result> | Promise<Answer<Result>>,
): Promise<Answer<Result>> {
  return households.transact(actor.household, (work) => {
    const member = memberInReach(work.household, actor, ref, true);
    work.actor = actor.member;
    return member.ok ? act(work, member.result) : member;
  });
}
