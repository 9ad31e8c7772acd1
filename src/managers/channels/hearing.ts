// What a message from WhatsApp or Telegram does. However often it comes, it acts once and is answered once.
import type { Incoming } from '../../channels/incoming.ts';
import { findMember } from '../../engines/household/lookup.ts';
import { DAY, HOUR } from '../../engines/time/zone.ts';
import { english, type Language, languageIn } from '../../locales/translate.ts';
import type { Actor } from '../../schema/accounts.ts';
import type { Id, Instant } from '../../schema/basics.ts';
import { ChatMessage, type ChatReply } from '../../schema/chat.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import { type ChatLink, findCodeOwner, listChatLinks, wasHeard, wrongCodeSenders } from '../../store/channels.ts';
import type { Reply } from '../../store/outbox.ts';
import type { RowWrite } from '../../store/write/change.ts';
import { queueRow } from '../../store/write/outbox-rows.ts';
import { type Heard, onceHeard, switchLink, touchLink } from '../../store/write/reach-rows.ts';
import { type Reader, sayRefusal } from '../../views/wording.ts';
import type { Households } from '../work/households.ts';
import { hashCode, isCode } from './codes.ts';
import { tie } from './linking.ts';

const WRONG_CODES_AN_HOUR = { fromOneSender: 5, answered: 20 };
const REMEMBERED_FOR = 30 * DAY;

export interface Hearing {
  households: Households;
  /** The conversation, which answers a repeated request id without acting again. */
  say(actor: Actor, input: ChatMessage & { sent_at?: Instant }, requestId: string): Promise<Answer<ChatReply>>;
}

/** One message on its way through. */
interface Arrival {
  households: Households;
  household: Id;
  incoming: Incoming;
  sent_at: Instant;
}

/** Twilio's signature never expires, so what could ever act is remembered for good. A stranger may yet be linked. */
function heard({ households, household, incoming: { channel, id } }: Arrival, couldAct: boolean): Heard {
  const at = households.now();
  return { household, channel, id, at, forget_at: couldAct && channel === 'whatsapp' ? null : at + REMEMBERED_FOR };
}

function answer({ households, household, incoming, sent_at }: Arrival, member: Id | null, reply: Reply): RowWrite {
  const parcel = { purpose: 'reply', reply, to: incoming.address, asked_at: sent_at } as const;
  const { channel } = incoming;
  return queueRow({ household, id: households.newId(), channel, member, parcel, created_at: households.now() });
}

function plain(text: string): Reply {
  return { text, buttons: [] };
}

/** Resolves, once all is stored, to whether the message was new. */
export async function hear(hearing: Hearing, household: Id, incoming: Incoming): Promise<boolean> {
  const { households } = hearing;
  const { channel, id, content } = incoming;
  if (await wasHeard(households.store, household, channel, id)) return false;

  const arrival = { households, household, incoming, sent_at: incoming.sent_at ?? households.now() };
  if (content.type === 'text' && isCode(content.text)) await hearCode(arrival, content.text);
  else await hearWords(arrival, hearing);
  return true;
}

/** A wrong code gets the same few words from every household, and soon none at all. */
async function hearCode(arrival: Arrival, code: string): Promise<void> {
  const { households, household, incoming, sent_at } = arrival;
  const { store } = households;
  const { channel, address } = incoming;
  await households.transact(household, async (work) => {
    if (await wasHeard(store, household, channel, incoming.id)) return refuse({ code: 'request_id_reused' });
    const wrong = await wrongCodeSenders(store, household, households.now() - HOUR);
    const isLockedOut = wrong.filter((sender) => sender === address).length >= WRONG_CODES_AN_HOUR.fromOneSender;
    const owner = isLockedOut ? undefined : await findCodeOwner(store, { household, channel }, hashCode(code), sent_at);
    const member = owner === undefined ? undefined : findMember(work.household, owner);

    if (member) {
      const { t } = languageIn(work.household, member.id);
      const text = t('channels.replies.linked', { name: member.name, household: work.household.settings.name });
      work.actor = member.id;
      await tie(work, store, member.id, incoming);
      work.rows.push(onceHeard(heard(arrival, true), [answer(arrival, member.id, plain(text))]));
    } else if (isLockedOut) {
      work.rows.push(onceHeard(heard(arrival, false), []));
    } else {
      const told = answer(arrival, null, plain(languageIn(work.household).t('channels.replies.wrong_code')));
      const replies = wrong.length < WRONG_CODES_AN_HOUR.answered ? [told] : [];
      work.rows.push(onceHeard({ ...heard(arrival, false), wrong_code_from: address }, replies));
    }
    return accept({});
  });
}

async function linkOf({ households, household, incoming }: Arrival): Promise<ChatLink | undefined> {
  const { channel, address, alias, sent_at } = incoming;
  const links = (await listChatLinks(households.store, household)).filter((link) => link.channel === channel);
  const link = links.find((one) => one.address === address) ?? links.find((one) => one.alias === alias);
  // What was sent before the chat was linked is a stranger's. The services count in whole seconds.
  return link && sent_at !== undefined && sent_at + 1000 <= link.linked_at ? undefined : link;
}

async function hearWords(arrival: Arrival, hearing: Hearing): Promise<void> {
  const { households, household, incoming, sent_at } = arrival;
  const link = await linkOf(arrival);
  const snapshot = link && (await households.read(household));
  const member = snapshot && findMember(snapshot.household, link.member);
  if (!member) return households.writeRows([onceHeard(heard(arrival, true), [])]);

  const reader = { ...snapshot, language: languageIn(snapshot.household, member.id) };
  const { address, label } = incoming;
  const effects = [touchLink(link, { address, label, alias: incoming.alias ?? link.alias, heard_at: sent_at })];
  const stops = switchIn(incoming, reader.language);
  if (stops !== undefined) effects.push(switchLink(link, stops, sent_at));

  const reply =
    stops === undefined
      ? await converse(hearing, reader, member.id, incoming)
      : plain(reader.language.t(stops ? 'channels.replies.stopped' : 'channels.replies.started'));
  if (incoming.content.type !== 'blocked') effects.push(answer(arrival, member.id, reply));
  // After a crash just before this, the message comes again, and the conversation repeats its answer.
  await households.writeRows([onceHeard(heard(arrival, true), effects)]);
}

/** True for STOP and false for START, as the whole message. The English words work for everyone. */
function switchIn({ content }: Incoming, language: Language): boolean | undefined {
  if (content.type !== 'text') return content.type === 'blocked' ? true : undefined;
  const word = content.text.toLowerCase().replace(/[\s.!]/g, '');
  const isAmong = (key: 'stop_words' | 'start_words'): boolean =>
    [language, english].some(({ t }) => t(`channels.${key}`).split(' ').includes(word));
  if (isAmong('stop_words')) return true;
  return isAmong('start_words') ? false : undefined;
}

async function converse({ say }: Hearing, reader: Reader, member: Id, incoming: Incoming): Promise<Reply> {
  const { language, household } = reader;
  const { type, ...said } = incoming.content;
  if (type === 'lost_tap') return plain(language.t('channels.replies.lost_tap'));
  const message = ChatMessage.safeParse(said).data;
  if (!message) return plain(language.t(type === 'text' ? 'channels.replies.too_long' : 'channels.replies.unreadable'));

  const actor = { household: household.id, member, scope: 'full', chore: null } as const;
  const answered = await say(actor, { ...message, sent_at: incoming.sent_at }, `${incoming.channel}:${incoming.id}`);
  if (answered.ok) return { text: answered.result.text, buttons: answered.result.buttons };
  if (answered.refusal.code === 'request_id_reused') return plain(language.t('channels.replies.heard_before'));
  return plain(sayRefusal(language, answered.refusal, reader));
}
