import { setUpConnection } from '../../managers/home/connections.ts';
import { adminRefusal } from '../../managers/work/admin.ts';
import type { Households } from '../../managers/work/households.ts';
import type { Outside } from '../../runtime/outside.ts';
import type { Actor } from '../../schema/accounts.ts';
import type { MqttSettings, MqttSetUp } from '../../schema/home/mqtt.ts';
import { type Answer, type Nothing, refuse } from '../../schema/refusals.ts';
import { mayUseHomeNetwork } from '../address.ts';
import { BrokerFailure, brokerUrl, openBroker } from './broker.ts';
import { findBroker } from './settings.ts';
import { topicsOf } from './topics.ts';

/** Shorter than the app waits for an answer. */
const TRIAL_MS = 10_000;

/** Signs in to the broker first, and stores nothing unless that works. */
export async function setUpBroker(
  households: Households,
  outside: Outside,
  actor: Actor,
  input: MqttSetUp,
): Promise<Answer<Nothing>> {
  const refusal = await adminRefusal(households, actor);
  if (refusal) return refuse(refusal);
  if (input.url === undefined && !outside.supervisor)
    return refuse({ code: 'invalid_request', setting: 'url', reason: 'missing' });
  const url = input.url === undefined ? null : brokerUrl(input.url);
  if (url === undefined) return refuse({ code: 'broker_trouble', broker: 'bad_address' });

  const stored = (await findBroker(households.store, actor.household))?.settings;
  // Neither the password nor the leave for approver commands carries over to another broker.
  const same = stored?.url === url && !stored.leaving ? stored : undefined;
  const username = (url && input.username) || '';
  const settings: MqttSettings = {
    url,
    username,
    password: (username && (input.password ?? (same?.username === username && same.password))) || '',
    discovery_prefix: input.discovery_prefix,
    local: same?.local || (await mayUseHomeNetwork(households.store)),
    approves_as: same?.approves_as ?? null,
    leaving: false,
  };
  try {
    const broker = await openBroker(outside, settings, {
      name: `pitchin_${households.newId()}`,
      signal: AbortSignal.timeout(TRIAL_MS),
    });
    // An empty command is ignored, and shows whether this user may write.
    const trial = { topic: topicsOf(actor.household).command, payload: '', retain: false };
    await broker.send([trial]).finally(() => broker.close());
  } catch (error) {
    if (error instanceof BrokerFailure) return refuse({ code: 'broker_trouble', broker: error.trouble });
    throw error;
  }
  return setUpConnection(households, actor, 'mqtt', settings);
}
