// An admin sets a channel up, or removes it. Credentials are tried before they are stored.
import type { Line } from '../../channels/outgoing.ts';
import { newPushKeys } from '../../channels/push/keys.ts';
import { identifyBot } from '../../channels/telegram/client.ts';
import { checkAccount } from '../../channels/whatsapp/client.ts';
import { currentMembers } from '../../engines/household/lookup.ts';
import type { Actor } from '../../schema/accounts.ts';
import {
  type ChannelSettings,
  OutsideChannel,
  type PushSetUp,
  type TelegramSetUp,
  type WhatsAppSetUp,
} from '../../schema/channels.ts';
import { type Answer, accept, type Nothing, refuse } from '../../schema/refusals.ts';
import { householdUsing, loadChannels } from '../../store/channels.ts';
import { findConnection } from '../../store/connections.ts';
import type { Store } from '../../store/tables.ts';
import { dropChannel, saveChannel } from '../../store/write/channel-rows.ts';
import { adminRefusal, asAdmin } from '../work/admin.ts';
import type { Households } from '../work/households.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';
import { fallBackToApp } from './choice.ts';

async function drop(work: UnitOfWork, store: Store, channel: OutsideChannel): Promise<void> {
  work.rows.push(dropChannel({ household: work.household.id, channel }));
  for (const { id } of currentMembers(work.household)) await fallBackToApp(work, store, id, channel);
}

async function save<Name extends OutsideChannel>(
  work: UnitOfWork,
  store: Store,
  { channel, identity, settings }: { channel: Name; identity: string; settings: ChannelSettings[Name] },
): Promise<Answer<Nothing>> {
  const household = work.household.id;
  const user = await householdUsing(store, channel, identity);
  if (user !== undefined && user !== household) return refuse({ code: 'channel_in_use' });
  // Members agreed to hear from one bot or number, and another cannot reach them until they write to it.
  if (user === undefined && (await loadChannels(store, household))[channel]) await drop(work, store, channel);
  work.rows.push(saveChannel({ household, channel }, identity, settings, work.now));
  work.emit({ type: 'channel_set_up', channel });
  return accept({});
}

export async function setUpWhatsApp(
  households: Households,
  actor: Actor,
  input: WhatsAppSetUp,
  { twilio, publicUrl }: { twilio: Line; publicUrl: string | undefined },
): Promise<Answer<Nothing>> {
  const { store } = households;
  const refusal = await adminRefusal(households, actor);
  if (refusal) return refuse(refusal);
  if (!publicUrl) return refuse({ code: 'channel_trouble', trouble: { code: 'no_public_url' } });

  const { account_sid, templates = {} } = input;
  const stored = (await loadChannels(store, actor.household)).whatsapp?.settings;
  const auth_token = input.auth_token ?? (stored?.account_sid === account_sid ? stored.auth_token : undefined);
  if (!auth_token) return refuse({ code: 'invalid_request', setting: 'auth_token', reason: 'missing' });
  const settings = { account_sid, auth_token, sender: input.sender.replace(/[ ()-]/g, ''), templates };
  const checked = await checkAccount(twilio, settings);
  if (checked.result !== 'fetched') return refuse({ code: 'channel_trouble', trouble: checked.trouble });

  // The sandbox's number is shared by all of Twilio's accounts.
  const identity = `${account_sid.toLowerCase()}:${settings.sender}`;
  return asAdmin(households, actor, (work) => save(work, store, { channel: 'whatsapp', identity, settings }));
}

export async function setUpTelegram(
  households: Households,
  actor: Actor,
  { bot_token }: TelegramSetUp,
  telegram: Line,
): Promise<Answer<Nothing>> {
  const refusal = await adminRefusal(households, actor);
  if (refusal) return refuse(refusal);
  const bot = await identifyBot(telegram, bot_token);
  if (bot.result !== 'fetched') return refuse({ code: 'channel_trouble', trouble: bot.trouble });

  const settings = { bot_token, bot_name: bot.value.username };
  return asAdmin(households, actor, (work) =>
    save(work, households.store, { channel: 'telegram', identity: String(bot.value.id), settings }),
  );
}

/** Apple's push service refuses a contact on localhost. */
function contactUrl(publicUrl: string | undefined): string | undefined {
  const url = publicUrl ? new URL(publicUrl) : undefined;
  return url?.protocol === 'https:' && url.hostname !== 'localhost' ? url.origin : undefined;
}

/** The keys are made once, because every subscription is tied to them. */
export function setUpPush(
  households: Households,
  actor: Actor,
  { contact }: PushSetUp,
  publicUrl: string | undefined,
): Promise<Answer<Nothing>> {
  const { store } = households;
  return asAdmin(households, actor, async (work) => {
    const subject = contact ? `mailto:${contact}` : contactUrl(publicUrl);
    if (!subject) return refuse({ code: 'invalid_request', setting: 'contact', reason: 'missing' });
    const keys = (await loadChannels(store, actor.household)).push?.settings ?? (await newPushKeys());
    return save(work, store, { channel: 'push', identity: keys.public_key, settings: { ...keys, subject } });
  });
}

export function setUpCompanion(households: Households, actor: Actor): Promise<Answer<Nothing>> {
  const { store } = households;
  const { household } = actor;
  return asAdmin(households, actor, async (work) =>
    (await findConnection(store, household, 'home_assistant'))
      ? save(work, store, { channel: 'companion', identity: household, settings: {} })
      : refuse({ code: 'channel_trouble', trouble: { code: 'no_home' } }),
  );
}

export function removeChannel(households: Households, actor: Actor, name: string): Promise<Answer<Nothing>> {
  const { store } = households;
  return asAdmin(households, actor, async (work) => {
    const channel = OutsideChannel.safeParse(name).data;
    if (!channel || !(await loadChannels(store, actor.household))[channel]) return refuse({ code: 'not_found' });
    work.emit({ type: 'channel_removed', channel });
    await drop(work, store, channel);
    return accept({});
  });
}
