// The browsers that get a member's push notifications.
import { createHash } from 'node:crypto';
import type { AddressRules } from '../../channels/address-guard.ts';
import { pushLookup } from '../../channels/push/address.ts';
import { isDeviceKey } from '../../channels/push/keys.ts';
import { mayUseHomeNetwork } from '../../home-assistant/address.ts';
import type { Actor, Credential } from '../../schema/accounts.ts';
import { type Id, LIMITS } from '../../schema/basics.ts';
import type { NewPushDevice } from '../../schema/channels.ts';
import { type Answer, accept, type Nothing, refuse } from '../../schema/refusals.ts';
import { listPushDevices, loadChannels, type PushDevice } from '../../store/channels.ts';
import type { Store } from '../../store/tables.ts';
import { dropDevice, saveDevice } from '../../store/write/reach-rows.ts';
import type { Households } from '../work/households.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';
import { forMember } from './access.ts';
import { choose, fallBackToApp } from './choice.ts';

async function takeAway(work: UnitOfWork, store: Store, { id, member }: PushDevice, all: PushDevice[]): Promise<void> {
  work.rows.push(dropDevice(work.household.id, id));
  work.emit({ type: 'channel_unlinked', member, channel: 'push' });
  if (!all.some((other) => other.member === member && other.id !== id))
    await fallBackToApp(work, store, member, 'push');
}

/** Adding the same subscription again only renews it. A shared browser goes to whoever added it last. */
export function addDevice(
  households: Households,
  actor: Credential,
  ref: string,
  { name, ...target }: NewPushDevice,
  rules: AddressRules,
): Promise<Answer<PushDevice>> {
  const { store } = households;
  return forMember(households, actor, ref, async (work, { id: member, messaging }) => {
    if (member !== actor.member) return refuse({ code: 'not_yourself' });
    if (!(await loadChannels(store, actor.household)).push)
      return refuse({ code: 'channel_trouble', trouble: { code: 'not_set_up' } });
    const local = await mayUseHomeNetwork(store);
    if (!pushLookup(new URL(target.endpoint), local, rules))
      return refuse({ code: 'channel_trouble', trouble: { code: 'forbidden_address' } });
    if (!isDeviceKey(target.keys.p256dh))
      return refuse({ code: 'invalid_request', setting: 'keys.p256dh', reason: 'malformed' });

    const id = createHash('sha256').update(target.endpoint).digest('hex').slice(0, 24);
    const all = await listPushDevices(store, actor.household);
    const same = all.find((device) => device.id === id);
    const renewed = same?.member === member ? same : undefined;
    const own = all.filter((device) => device.member === member);
    if (!renewed && own.length >= LIMITS.devices) return refuse({ code: 'too_many_devices', limit: LIMITS.devices });
    if (same && !renewed) await takeAway(work, store, same, all);

    const sign_in = actor.id;
    const device = { id, member, name, target: { ...target, local, sign_in }, added_at: renewed?.added_at ?? work.now };
    work.rows.push(saveDevice(actor.household, device));
    if (!renewed) work.emit({ type: 'channel_linked', member, channel: 'push' });
    if (own.length === 0 && messaging.channel === 'app') await choose(work, store, member, 'push');
    return accept(device);
  });
}

export function removeDevice(households: Households, actor: Actor, ref: string, id: Id): Promise<Answer<Nothing>> {
  return forMember(households, actor, ref, async (work, member) => {
    const all = await listPushDevices(households.store, actor.household);
    const device = all.find((other) => other.id === id && other.member === member.id);
    if (!device) return refuse({ code: 'not_found' });
    await takeAway(work, households.store, device, all);
    return accept({});
  });
}

/** For a subscription that its push service says has ended. The member's choice stays, so the gap shows. */
export function forgetDevice(households: Households, household: Id, id: Id): Promise<void> {
  return households.writeRows([dropDevice(household, id)]);
}
