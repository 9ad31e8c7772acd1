// A PIN is no password: it opens a paired tablet, for a short while, and nothing else.
import { accessRefusal, hasRole } from '../../engines/household/access.ts';
import { findMember } from '../../engines/household/lookup.ts';
import { afterGuess, pinLife } from '../../engines/household/wall.ts';
import type { Actor } from '../../schema/accounts.ts';
import type { Household, Member } from '../../schema/records.ts';
import { type Answer, accept, type Nothing, refuse } from '../../schema/refusals.ts';
import type { StoredPin, Tablet } from '../../schema/wall.ts';
import { listPins } from '../../store/wall.ts';
import { dropPin, savePin, saveUnlocked } from '../../store/write/wall-rows.ts';
import type { Households } from '../work/households.ts';
import { withMember } from '../work/manager.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';
import { hashInTurn, householdsLane } from './hashing-queue.ts';
import { verifyPassword } from './secrets.ts';

const UNGUESSED = { misses: 0, locked_until: 0 };

/** Everyone sets their own, an approver also a plain member's, and an admin anyone's. */
function whosePin(household: Household, actor: Actor, ref: string): Answer<Member> {
  const member = findMember(household, ref);
  const forOthers = hasRole(member, 'approver') ? 'admin' : 'approver';
  const role = !member || member.id === actor.member ? 'member' : forOthers;
  const refusal = accessRefusal(household, actor, { role, writes: true });
  if (refusal) return refuse(refusal);
  return member ? accept(member) : refuse({ code: 'unknown_member', name: ref });
}

/** Null removes it. */
export async function setPin(
  households: Households,
  actor: Actor,
  ref: string,
  pin: string | null,
): Promise<Answer<Nothing>> {
  // Asked before the slow hash too, so that a refusal is cheap.
  const snapshot = await households.read(actor.household);
  const allowed = snapshot ? whosePin(snapshot.household, actor, ref) : refuse({ code: 'not_found' });
  if (!allowed.ok) return allowed;
  const hashed = pin === null ? accept(null) : await hashInTurn(actor.household, pin);
  if (!hashed.ok) return hashed;
  const pin_hash = hashed.result;
  return households.transact(actor.household, (work) => {
    const whose = whosePin(work.household, actor, ref);
    if (!whose.ok) return whose;
    const member = whose.result.id;
    work.actor = actor.member;
    work.rows.push(dropPin(actor.household, member));
    if (pin_hash) work.rows.push(savePin(actor.household, { member, pin_hash, ...UNGUESSED }));
    work.emit({ type: 'pin_changed', member, removed: pin === null });
    return accept({});
  });
}

function withPin<Result>(
  households: Households,
  { household }: Tablet,
  ref: string,
  act: (work: UnitOfWork, pin: StoredPin, member: Member) => Answer<Result>,
): Promise<Answer<Result>> {
  return households.transact(household, (work) =>
    withMember(work, findMember, ref, async (member) => {
      const pin = (await listPins(households.store, household)).find((other) => other.member === member.id);
      return pin ? act(work, pin, member) : refuse({ code: 'no_pin', member: member.id });
    }),
  );
}

export async function unlock(
  households: Households,
  tablet: Tablet,
  ref: string,
  typed: string,
): Promise<Answer<Nothing>> {
  // Counted and stored before the slow check, so that neither guesses sent together nor a restart get round the limit.
  const counted = await withPin(households, tablet, ref, (work, pin) => {
    const at = pin.locked_until;
    if (work.now < at) return refuse({ code: 'pin_locked', at, seconds: Math.ceil((at - work.now) / 1000) });
    work.rows.push(savePin(tablet.household, afterGuess(pin, work.now)));
    return accept(pin.pin_hash);
  });
  if (!counted.ok) return counted;
  const checked = await householdsLane.run(tablet.household, async () =>
    (await verifyPassword(typed, counted.result)) ? accept({}) : refuse({ code: 'wrong_pin' }),
  );
  if (!checked.ok) return checked;

  return withPin(households, tablet, ref, (work, pin, member) => {
    if (pin.pin_hash !== counted.result) return refuse({ code: 'wrong_pin' });
    work.rows.push(
      savePin(tablet.household, { ...pin, ...UNGUESSED }),
      saveUnlocked(tablet, { member: member.id, until: work.now + pinLife(member) }),
    );
    return accept({});
  });
}

export function lock(households: Households, tablet: Tablet): Promise<void> {
  return households.writeRows([saveUnlocked(tablet, null)]);
}
