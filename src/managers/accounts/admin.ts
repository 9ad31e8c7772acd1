import { accessRefusal } from '../../engines/household/access.ts';
import type { Actor } from '../../schema/accounts.ts';
import { type Answer, refuse } from '../../schema/refusals.ts';
import type { Households } from '../work/households.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';

export function asAdmin<Result>(
  households: Households,
  actor: Actor,
  act: (work: UnitOfWork) => Answer<Result> | Promise<Answer<Result>>,
): Promise<Answer<Result>> {
  return households.transact(actor.household, (work) => {
    const refusal = accessRefusal(work.household, actor, { role: 'admin', writes: true });
    work.actor = actor.member;
    return refusal ? refuse(refusal) : act(work);
  });
}
