// Reads what Twilio posts, and what its list says that we missed.
import { languageFor } from '../../locales/translate.ts';
import type { Id } from '../../schema/basics.ts';
import type { ChannelSettings } from '../../schema/channels.ts';
import { LANGUAGES } from '../../schema/languages.ts';
import type { Incoming } from '../incoming.ts';
import type { Report } from '../outgoing.ts';
import { type Received, senderAddress } from './client.ts';
import { twilioSetback } from './errors.ts';
import { templatesToRegister } from './templates.ts';

const MESSAGE_SID = /^(SM|MM)[0-9a-fA-F]{32}$/;
const LONGEST_ADDRESS = 200;

export function webhookPath(household: Id): string {
  return `/hooks/twilio/${household}`;
}

/** It names the attempt, so a callback finds its row even if Twilio's answer to the send was lost or is still to come. */
export function statusPath(household: Id, row: Id, attempt: number | string): string {
  return `${webhookPath(household)}/status/${row}/${attempt}`;
}

function sender(id: string, address: string): Omit<Incoming, 'content'> {
  return { channel: 'whatsapp', id, address, label: `…${address.slice(-4)}` };
}

function textContent(text: string): Incoming['content'] {
  return text.trim() ? { type: 'text', text } : { type: 'unreadable' };
}

/** Undefined for anything but a WhatsApp message to this household's number: the account may have other uses. */
export function readWebhook(form: URLSearchParams, account: ChannelSettings['whatsapp']): Incoming | undefined {
  const [id, from, button] = [form.get('MessageSid') ?? '', form.get('From') ?? '', form.get('ButtonPayload')];
  const isOurs = form.get('To') === senderAddress(account) && from !== '' && from.length <= LONGEST_ADDRESS;
  if (!isOurs || !MESSAGE_SID.test(id)) return undefined;
  return {
    ...sender(id, from),
    alias: form.get('ExternalUserId')?.slice(0, LONGEST_ADDRESS) || undefined,
    content: button ? { type: 'button', button } : textContent(form.get('Body') ?? ''),
  };
}

/** The list gives a tapped button's title but not its id. As words, "Approve" could land on another claim. */
export function readMissed({ sid, from, body, sent_at }: Received): Incoming {
  // The templates may have been registered when the household had another language.
  const templates = LANGUAGES.flatMap((code) => templatesToRegister(languageFor(code)));
  const isTap = templates.some(({ buttons }) => buttons.some(({ title }) => title === body));
  return { ...sender(sid, from), sent_at, content: isTap ? { type: 'lost_tap' } : textContent(body) };
}

export function readStatus(form: URLSearchParams): Report | undefined {
  const status = form.get('MessageStatus');
  if (status === 'delivered' || status === 'read') return { result: status };
  if (status === 'queued' || status === 'sending' || status === 'sent') return { result: 'sent' };
  if (status !== 'failed' && status !== 'undelivered') return undefined;
  const number = Number.parseInt(form.get('ErrorCode') ?? '', 10) || undefined;
  return twilioSetback(number) ?? { result: 'failed', trouble: { code: 'rejected', number } };
}
