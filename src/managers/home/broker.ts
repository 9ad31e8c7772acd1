// A broker's connection outlasts its removal, until what it published has been taken away.
import type { Actor } from '../../schema/accounts.ts';
import type { Id } from '../../schema/basics.ts';
import type { MqttSettings } from '../../schema/home/mqtt.ts';
import { type Answer, accept, type Nothing, refuse } from '../../schema/refusals.ts';
import type { SignalOf } from '../../schema/signals.ts';
import { findConnection } from '../../store/connections.ts';
import { dropConnection, setConnection } from '../../store/write/connection-rows.ts';
import { asAdmin } from '../work/admin.ts';
import type { Households } from '../work/households.ts';

async function settingsOf({ store }: Households, household: Id): Promise<MqttSettings | undefined> {
  return (await findConnection<MqttSettings, unknown>(store, household, 'mqtt'))?.settings;
}

function change(
  households: Households,
  actor: Actor,
  changes: Partial<MqttSettings>,
  type: SignalOf<'connection_set_up' | 'connection_removed'>['type'],
): Promise<Answer<Nothing>> {
  return asAdmin(households, actor, async (work) => {
    const settings = await settingsOf(households, actor.household);
    if (!settings || settings.leaving) return refuse({ code: 'not_found' });
    work.rows.push(setConnection(actor.household, 'mqtt', { ...settings, ...changes }));
    work.emit({ type, connection: 'mqtt' });
    return accept({});
  });
}

export function allowApprovals(households: Households, actor: Actor, allowed: boolean): Promise<Answer<Nothing>> {
  return change(households, actor, { approves_as: allowed ? actor.member : null }, 'connection_set_up');
}

export function leaveBroker(households: Households, actor: Actor): Promise<Answer<Nothing>> {
  return change(households, actor, { leaving: true, approves_as: null }, 'connection_removed');
}

export async function dropIfLeaving(households: Households, household: Id): Promise<void> {
  await households.transact(household, async (work) => {
    if (!(await settingsOf(households, household))?.leaving) return refuse({ code: 'not_found' });
    work.rows.push(dropConnection(household, 'mqtt'));
    return accept({});
  });
}
