import { findChore, findMember } from '../engines/household/lookup.ts';
import { buttonsFor } from '../engines/messages/buttons.ts';
import { freshnessAt } from '../engines/messages/staleness.ts';
import { languageIn } from '../locales/translate.ts';
import type { Id, Instant } from '../schema/basics.ts';
import type { AboutShare, Delivery, Message, Subject } from '../schema/messages.ts';
import type { Household } from '../schema/records.ts';
import { sayStart } from './absences.ts';
import { amountFacts } from './amounts.ts';
import { sayHomeMessage } from './home/words.ts';
import { sayPointNews } from './point-messages.ts';
import { swapFacts } from './rota.ts';
import { sayWeek } from './statistics/week-words.ts';
import { sayTerms } from './takeovers.ts';
import { noteFacts, type Reader, sayDue, sayMember, showsPoints, type Tense } from './wording.ts';

/** Fits a WhatsApp message with buttons, and a push notification. */
const LONGEST_TEXT = 900;

export interface Wording {
  title: string;
  text: string;
  buttons: { id: string; label: string }[];
  /** The one chore that all of it is about. */
  chore?: string;
}

function choreName({ household, language }: Reader, chore: string, owner: Id, doer: Id): string {
  return owner === doer
    ? chore
    : language.t('messages.whose', { chore, owner: sayMember({ household, language }, owner) });
}

function sayShare(reader: Reader, { kind, member }: Message, share: AboutShare, tense: Tense): string {
  const facts = {
    chore: choreName(reader, share.chore_name, share.owner, share.responsible),
    member: sayMember(reader, share.responsible),
    due: share.due ? sayDue(reader, share.due, tense) : '',
  };
  if (kind !== 'overdue') return reader.language.t('messages.due', facts);
  return reader.language.t(member === share.responsible ? 'messages.overdue' : 'messages.others_overdue', facts);
}

function sayDay(reader: Reader, { shares, waiting_claims }: Extract<Subject, { of: 'day' }>, tense: Tense): string {
  const { t, list } = reader.language;
  const items = shares.map(({ chore_name, owner, responsible, due }) => {
    const chore = choreName(reader, chore_name, owner, responsible);
    return due && !due.date_only ? t('messages.day_item', { chore, due: sayDue(reader, due, tense) }) : chore;
  });
  const sentences = [
    items.length > 0 && t('messages.day', { chores: list(items) }),
    waiting_claims > 0 && t('messages.day_claims', { count: waiting_claims }),
  ];
  return sentences.filter(Boolean).join(' ');
}

function saySignal(
  reader: Reader,
  { kind }: Message,
  { actor, signal }: Extract<Subject, { of: 'signal' }>,
  tense: Tense,
): string {
  const { household, language } = reader;
  const { t } = language;
  const name = (member: Id | null): string =>
    member === null ? t('history_words.nobody') : sayMember({ household, language }, member);
  const who = {
    by: name(actor),
    member: 'member' in signal ? name(signal.member) : '',
    owner: 'owner' in signal ? name(signal.owner) : '',
  };
  const chore =
    'claim' in signal
      ? choreName(reader, signal.chore_name, signal.owner, signal.member)
      : 'chore' in signal
        ? signal.chore_name
        : '';
  const facts = { ...who, chore, ...amountFacts(reader, signal), ...noteFacts(signal) };

  switch (signal.type) {
    case 'claim_made':
      return t('messages.claim_waiting', facts);
    case 'claim_approved':
      return t('messages.approved', { ...facts, payee: name(signal.pays) });
    case 'claim_disapproved':
      return t('messages.disapproved', facts);
    case 'chore_missed':
      return t(kind === 'missed' ? 'messages.missed' : 'messages.needs_attention', {
        ...facts,
        run: signal.missed_streak,
      });
    case 'share_taken_over':
      return `${t('messages.taken_over', { ...facts, exchange: String(signal.exchange) })} ${sayTerms(reader, signal, tense)}`;
    case 'share_handed_back':
      return t('messages.handed_back', facts);
    case 'swap_offered':
      return t('messages.swap_offered', { ...facts, ...swapFacts(reader, signal) });
    case 'swap_answered':
      return t('messages.swap_answered', { ...facts, ...swapFacts(reader, signal), answer: signal.answer });
    case 'pause_requested':
      return t(signal.from === undefined ? 'messages.pause_request' : 'messages.pause_request_from', {
        ...facts,
        from: signal.from === undefined ? '' : sayStart(reader, signal.from),
        dated: String(signal.until !== null),
        until: signal.until ? sayDue(reader, signal.until, tense) : '',
      });
    case 'pause_answered':
      return t('messages.pause_answered', { ...facts, granted: String(signal.granted) });
    default:
      return sayHomeMessage(reader, signal) ?? sayPointNews(reader, signal, facts) ?? t(`messages.title.${kind}`);
  }
}

/** Points are left out if they are off for the member that it is to, or for an approver who looks into their inbox. */
export function sayMessage(looker: Reader, message: Message, tense: Tense = 'relative'): string {
  const reader = showsPoints(looker) ? { ...looker, viewer: message.member } : looker;
  const { subject } = message;
  if (subject.of === 'share') return sayShare(reader, message, subject.share, tense);
  if (subject.of === 'week') return sayWeek(reader, message.member, subject.summary);
  return subject.of === 'day' ? sayDay(reader, subject, tense) : saySignal(reader, message, subject, tense);
}

/** A delivery in its member's language, or nothing if all of it has gone stale on the way. */
export function sayDelivery(household: Household, now: Instant, delivery: Delivery): Wording | undefined {
  const member = findMember(household, delivery.member);
  const messages = delivery.messages.filter(freshnessAt(household, now));
  const [first, second] = messages;
  if (!member || !first) return undefined;

  const language = languageIn(household, member.id);
  const { t } = language;
  const lines: string[] = [];
  for (const line of messages.map((message) => sayMessage({ household, now, language }, message))) {
    if (lines.length > 0 && [...lines, line].join('\n').length > LONGEST_TEXT) break;
    lines.push(line.length > LONGEST_TEXT ? `${line.slice(0, LONGEST_TEXT).replace(/\p{Cs}/u, '')}…` : line);
  }
  if (lines.length < messages.length) lines.push(t('messages.more', { count: messages.length - lines.length }));
  // A button under several lines would not say which it is for.
  const buttons =
    second || needsPhoto(household, first)
      ? []
      : buttonsFor(first).map(({ id, action }) => ({ id, label: t(`messages.button.${action}`) }));
  const chore = choreOf(first);
  const about = chore && messages.every((message) => choreOf(message) === chore) && { chore };
  return { title: t(`messages.title.${delivery.kind}`), text: lines.join('\n'), buttons, ...about };
}

function choreOf({ subject }: Message): string | undefined {
  if (subject.of === 'share') return subject.share.chore;
  return subject.of === 'signal' && 'chore_name' in subject.signal ? subject.signal.chore : undefined;
}

/** A button cannot send one, and so could only be refused. */
function needsPhoto(household: Household, { subject }: Message): boolean {
  return subject.of === 'share' && findChore(household, subject.share.chore)?.settings.photo_proof === 'required';
}
