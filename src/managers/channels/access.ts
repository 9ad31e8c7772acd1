// Who may do what with a channel. A link lets its holder act as the member, so an approver is not enough.
import { memberInReach } from '../../engines/household/access.ts';
import type { Actor } from '../../schema/accounts.ts';
import type { Member } from '../../schema/records.ts';
import type { Answer } from '../../schema/refusals.ts';
import type { Households } from '../work/households.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';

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
