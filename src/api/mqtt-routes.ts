import { setUpBroker } from '../home-assistant/mqtt/set-up.ts';
import { findBroker } from '../home-assistant/mqtt/settings.ts';
import { allowApprovals, leaveBroker } from '../managers/home/broker.ts';
import { removeConnection } from '../managers/home/connections.ts';
import type { Actor } from '../schema/accounts.ts';
import type { MqttView, mqttOperations } from '../schema/home/mqtt.ts';
import { type Answer, accept, type Nothing } from '../schema/refusals.ts';
import type { Reader } from '../views/wording.ts';
import type { Routes, Services } from './context.ts';
import { look } from './look.ts';

type Caller = Services & { actor: Actor };

function lookAtBroker<View>(
  call: Caller,
  view: (reader: Reader, stored: Awaited<ReturnType<typeof findBroker>>) => View,
): Promise<Answer<View>> {
  const { store } = call.households;
  // What Home Assistant shows does not depend on whether this admin uses points.
  return look(
    call,
    async ({ viewer: _, ...reader }) => accept(view(reader, await findBroker(store, reader.household.id))),
    { role: 'admin' },
  );
}

/** They bring a YAML writer with them, which a server does not need to start. */
const views = (): Promise<typeof import('../home-assistant/mqtt/views.ts')> =>
  import('../home-assistant/mqtt/views.ts');

async function getMqtt(call: Caller): Promise<Answer<MqttView>> {
  const { mqttView } = await views();
  return lookAtBroker(call, (reader, stored) =>
    mqttView(reader, stored, call.channels.outside.supervisor !== undefined),
  );
}

async function thenGet(call: Caller, change: Promise<Answer<Nothing>>): Promise<Answer<MqttView>> {
  const changed = await change;
  return changed.ok ? getMqtt(call) : changed;
}

export const mqttRoutes: Routes<typeof mqttOperations> = {
  get_mqtt: getMqtt,
  set_up_mqtt: (call) => thenGet(call, setUpBroker(call.households, call.channels.outside, call.actor, call.body)),
  allow_mqtt_approvals: (call) => thenGet(call, allowApprovals(call.households, call.actor, call.body.allowed)),
  remove_mqtt: (call) => thenGet(call, leaveBroker(call.households, call.actor)),
  forget_mqtt: (call) => thenGet(call, removeConnection(call.households, call.actor, 'mqtt')),
  get_mqtt_examples: async (call) => lookAtBroker(call, (await views()).examplesView),
};
