// Signs in to each service, and sends nothing. The server's own connections are left as they are.
import { randomUUID } from 'node:crypto';
import { identifyBot } from '../channels/telegram/client.ts';
import { knockOn } from '../channels/webhooks/knock.ts';
import { checkAccount } from '../channels/whatsapp/client.ts';
import { BrokerFailure, openBroker } from '../home-assistant/mqtt/broker.ts';
import { findBroker } from '../home-assistant/mqtt/settings.ts';
import { visitHome } from '../home-assistant/reach.ts';
import { readAbout } from '../home-assistant/registry.ts';
import type { Language } from '../locales/translate.ts';
import type { Outside } from '../runtime/outside.ts';
import type { Id } from '../schema/basics.ts';
import type { ChatChannel } from '../schema/channels.ts';
import type { Webhook } from '../schema/webhooks.ts';
import { type ChannelRecord, loadChannels } from '../store/channels.ts';
import { findConnection } from '../store/connections.ts';
import { listWebhooks } from '../store/webhooks.ts';
import { troubleView } from '../views/webhooks.ts';
import { sayRefusal, sayTrouble } from '../views/wording.ts';
import { type Check, examine, type Finding, fault, fine, type Patient, type Verdict } from './finding.ts';

const HOUSEHOLDS_AT_ONCE = 16;

type Probe = (patient: Patient, outside: Outside, household: Id) => Promise<Verdict[]>;

const homeAssistant: Probe = async ({ store, language }, outside, household) => {
  if (!(await findConnection(store, household, 'home_assistant'))) return [];
  const visited = await visitHome(store, outside, household, readAbout);
  if (!visited.ok) return [{ ok: false, message: sayRefusal(language, visited.refusal) }];
  return [fine(language, 'doctor.connections.home', { version: visited.result.about.version })];
};

const mqtt: Probe = async ({ store, language }, outside, household) => {
  const stored = await findBroker(store, household);
  if (!stored || stored.settings.leaving) return [];
  try {
    // Under the server's own name, the broker would throw the server out.
    await (await openBroker(outside, stored.settings, { name: `pitchin_${randomUUID().slice(0, 13)}` })).close();
  } catch (error) {
    if (error instanceof BrokerFailure) return [fault(language, `mqtt.troubles.${error.trouble}`)];
    throw error;
  }
  // Only publishing shows what a user may publish, so that is the server's to say.
  const trouble = stored.notes?.health?.trouble;
  return [
    trouble ? lastSeen(language, language.t(`mqtt.troubles.${trouble}`)) : fine(language, 'doctor.connections.fine'),
  ];
};

function lastSeen(language: Language, trouble: string): Verdict {
  return fault(language, 'doctor.connections.last_seen', { trouble });
}

function chatVerdict(
  language: Language,
  { sending_fails, listening_fails, last_trouble }: ChannelRecord<ChatChannel>,
  answer: Awaited<ReturnType<typeof checkAccount>>,
): Verdict {
  if (answer.result !== 'fetched') return { ok: false, message: sayTrouble(language, answer.trouble) };
  if ((sending_fails || listening_fails) && last_trouble) return lastSeen(language, sayTrouble(language, last_trouble));
  return fine(language, 'doctor.connections.fine');
}

const telegram: Probe = async ({ store, language }, outside, household) => {
  const channel = (await loadChannels(store, household)).telegram;
  return channel
    ? [chatVerdict(language, channel, await identifyBot(outside.telegram, channel.settings.bot_token))]
    : [];
};

const whatsapp: Probe = async ({ store, language }, outside, household) => {
  const channel = (await loadChannels(store, household)).whatsapp;
  return channel ? [chatVerdict(language, channel, await checkAccount(outside.twilio, channel.settings))] : [];
};

/** By name alone: its address is often a secret. */
async function webhookVerdict(language: Language, outside: Outside, webhook: Webhook): Promise<Verdict> {
  const { settings, paused, failure } = webhook;
  const { name } = settings;
  if (paused && !failure) return fine(language, 'doctor.connections.webhook_paused', { name });
  const miss = (await knockOn(outside.webhooks, settings)) ?? failure;
  if (!miss) return fine(language, 'doctor.connections.webhook', { name });
  const facts = { name, trouble: troubleView(language, miss).sentence, stopped: String(paused) };
  return fault(language, 'doctor.connections.webhook_fails', facts);
}

const webhook: Probe = async ({ store, language }, outside, household) =>
  Promise.all((await listWebhooks(store, household)).map((one) => webhookVerdict(language, outside, one)));

const PROBES: [Check, Probe][] = [
  ['home_assistant', homeAssistant],
  ['mqtt', mqtt],
  ['telegram', telegram],
  ['whatsapp', whatsapp],
  ['webhook', webhook],
];

export async function checkConnections(patient: Patient, outside: Outside): Promise<Finding[]> {
  const found: Finding[] = [];
  for (let first = 0; first < patient.households.length; first += HOUSEHOLDS_AT_ONCE) {
    const probes = patient.households
      .slice(first, first + HOUSEHOLDS_AT_ONCE)
      .flatMap((household) =>
        PROBES.map(([check, probe]) =>
          examine(patient.language, { check, household }, () => probe(patient, outside, household.id)),
        ),
      );
    found.push(...(await Promise.all(probes)).flat());
  }
  return found;
}
