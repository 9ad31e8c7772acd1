// Finds the words and the way for one outbox row, up to the call itself.
import type { Attempt, Outgoing, Setback } from '../channels/outgoing.ts';
import { pushPayload, sendPush } from '../channels/push/client.ts';
import { sendTelegram } from '../channels/telegram/client.ts';
import { sendWhatsApp } from '../channels/whatsapp/client.ts';
import { statusPath } from '../channels/whatsapp/inbound.ts';
import { compose } from '../channels/whatsapp/templates.ts';
import { findMember } from '../engines/household/lookup.ts';
import { DAY, MINUTE } from '../engines/time/zone.ts';
import { languageIn } from '../locales/translate.ts';
import { forgetDevice } from '../managers/channels/devices.ts';
import type { Households, Snapshot } from '../managers/work/households.ts';
import type { Instant } from '../schema/basics.ts';
import type { ChannelSettings, TroubleCode } from '../schema/channels.ts';
import { findChatLink, listPushDevices, loadChannels } from '../store/channels.ts';
import type { OutboxRow } from '../store/outbox.ts';
import { sayDelivery } from '../views/messages.ts';
import { sendToPhone } from './companion-route.ts';
import type { Outside } from './outside.ts';

/** A little short of WhatsApp's 24 hours, since a message spends some time in Twilio's queue. */
const WINDOW = DAY - 10 * MINUTE;
/** Of a member's devices, the best outcome counts. A retry is safe only if none of them may have the message. */
const BEST_FIRST: Attempt['result'][] = ['sent', 'unknown', 'later', 'failed'];

export type Route = { result: 'ready'; send(attempt: number): Promise<Attempt> } | Setback;

function unreachable(code: TroubleCode): Setback {
  return { result: 'unreachable', trouble: { code } };
}

/** Undefined once it no longer matters. */
export function wordsFor({ parcel, member: id }: OutboxRow, { household, now }: Snapshot): Outgoing | undefined {
  if (parcel.purpose === 'reply') return { title: '', ...parcel.reply };
  if (parcel.purpose === 'clear') return { title: '', text: '', buttons: [] };
  if (parcel.purpose === 'delivery') {
    const wording = sayDelivery(household, now, parcel.delivery);
    return wording && { ...wording, language: languageIn(household, id).tag };
  }
  const member = id === null ? undefined : findMember(household, id);
  if (!member) return undefined;
  const { t } = languageIn(household, member.id);
  const facts = { name: member.name, household: household.settings.name };
  return { title: t('channels.test.title'), text: t('channels.test.text', facts), buttons: [] };
}

/** STOP ends what is said unprompted. Someone who writes is still answered, where they wrote from. */
async function chatOf({ store }: Households, row: OutboxRow): Promise<{ to: string; heard_at: Instant } | Setback> {
  const { parcel } = row;
  const link = await findChatLink(store, row.household, row.channel, row.member);
  if (parcel.purpose === 'reply') return { to: parcel.to, heard_at: Math.max(parcel.asked_at, link?.heard_at ?? 0) };
  if (parcel.purpose === 'clear') return { to: parcel.to, heard_at: 0 };
  if (!link || link.stopped) return unreachable(link ? 'stopped' : 'not_linked');
  return { to: link.address, heard_at: link.heard_at };
}

export async function routeOf(
  households: Households,
  outside: Outside,
  row: OutboxRow,
  words: Outgoing,
): Promise<Route> {
  const via = (await loadChannels(households.store, row.household))[row.channel];
  if (!via) return unreachable('not_set_up');
  if (via.channel === 'push') return byPush(households, outside, via.settings, row, words);
  const chat = await chatOf(households, row);
  if ('result' in chat) return chat;
  const { to, heard_at } = chat;
  if (via.channel === 'companion')
    return { result: 'ready', send: () => sendToPhone(households, outside, row, to, words) };
  if (via.channel === 'telegram')
    return { result: 'ready', send: () => sendTelegram(outside.telegram, via.settings.bot_token, to, words) };

  const windowOpen = row.fallback !== 'window_closed' && households.now() < heard_at + WINDOW;
  // A template with buttons that was turned away is faulty, or not approved.
  const message = row.fallback ? { ...words, buttons: [] } : words;
  const content = compose(message, via.settings.templates, { isReply: row.parcel.purpose === 'reply', windowOpen });
  if (!content) return { result: 'failed', trouble: { code: 'window_closed' } };
  const { twilio, publicUrl } = outside;
  return {
    result: 'ready',
    send(attempt): Promise<Attempt> {
      const statusUrl = publicUrl && publicUrl + statusPath(row.household, row.id, attempt);
      return sendWhatsApp(twilio, via.settings, { to, content, statusUrl });
    },
  };
}

async function byPush(
  households: Households,
  outside: Outside,
  keys: ChannelSettings['push'],
  { household, member, parcel }: OutboxRow,
  words: Outgoing,
): Promise<Route> {
  const devices = (await listPushDevices(households.store, household)).filter((device) => device.member === member);
  if (devices.length === 0) return unreachable('not_linked');
  const urgent = parcel.purpose !== 'delivery' || parcel.delivery.kind === 'reminder';
  const push = { payload: pushPayload(household, words), urgent };

  const send = async (): Promise<Attempt> => {
    const attempts = await Promise.all(
      devices.map(async ({ id, target }) => {
        const attempt = await sendPush(outside.push, keys, target, push);
        if ('trouble' in attempt && attempt.trouble.code === 'bad_address')
          await forgetDevice(households, household, id);
        return attempt;
      }),
    );
    return attempts.reduce((best, next) =>
      BEST_FIRST.indexOf(next.result) < BEST_FIRST.indexOf(best.result) ? next : best,
    );
  };
  return { result: 'ready', send };
}
