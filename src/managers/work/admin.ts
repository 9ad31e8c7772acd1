import { accessRefusal } from '../../engines/household/access.ts';
import type { Actor } from '../../schema/accounts.ts';
import { type Answer, type Refusal, refuse } from '../../schema/refusals.ts';
import type { Households } from './households.ts';
import type { UnitOfWork } from './unit-of-work.ts';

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

/** Asked before any call to a service, which must not hold up the household's other work. */
export async function adminRefusal(households: Households, actor: Actor): Promise<Refusal | undefined> {
  const snapshot = await households.read(actor.household);
  return snapshot ? accessRefusal(snapshot.household, actor, { role: 'admin', writes: true }) : { code: 'not_found' };
}
