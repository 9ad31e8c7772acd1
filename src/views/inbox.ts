import { holdOn } from '../engines/messages/holds.ts';
import { unreadBy, usedOn } from '../engines/messages/post.ts';
import { openSharesOf } from '../engines/messages/shares.ts';
import { isHiddenFrom } from '../engines/points/players.ts';
import { startOfDay } from '../engines/time/zone.ts';
import { languageIn } from '../locales/translate.ts';
import type { Id } from '../schema/basics.ts';
import type { DeliveryStatus } from '../schema/channels.ts';
import type { InboxView } from '../schema/inbox.ts';
import type { Message, PastMessage } from '../schema/messages.ts';
import type { Member } from '../schema/records.ts';
import type { HistoryEntry } from '../schema/signals.ts';
import { askedCallViews } from './home/asked.ts';
import { sayMessage } from './messages.ts';
import { type Reader, sayInstant, timestamp } from './wording.ts';

const ARRIVED: DeliveryStatus[] = ['sent', 'delivered', 'read'];

export interface InboxPage {
  before: number;
  limit: number;
  /** Newest first, and one more than a page if there is more. */
  past: PastMessage[];
  /** What became of each delivery after the gate let it out. */
  outcomes: Map<Id, DeliveryStatus>;
  /** What became of each device call that was asked about. */
  fates: Map<number, HistoryEntry>;
}

function choreOf({ subject }: Message): Id | null {
  if (subject.of === 'share') return subject.share.chore;
  return subject.of === 'signal' && 'chore' in subject.signal ? subject.signal.chore : null;
}

export function inboxView(
  reader: Reader,
  member: Member,
  { before, limit, past, outcomes, fates }: InboxPage,
): InboxView {
  const { household, now, language } = reader;
  const { post, settings } = household;
  const today = startOfDay(settings.time_zone, now);
  const used = usedOn(post, member.id, today);
  const held = holdOn(member, used, openSharesOf(household, now), settings.time_zone, now);
  const theirs = { ...reader, language: languageIn(household, member.id) };

  const standing = (message: Message | PastMessage): Pick<InboxView['messages'][number], 'status' | 'hold' | 'why'> => {
    if (!('fate' in message)) {
      const why = held && language.t(`inbox.${held.hold}`, { until: sayInstant(reader, held.until) });
      return { status: 'waiting', hold: held?.hold ?? null, why: why ?? null };
    }
    if (message.fate !== 'sent') return { status: message.fate, hold: null, why: language.t(`inbox.${message.fate}`) };
    const outcome = outcomes.get(message.delivery ?? '') ?? 'sent';
    return {
      status: 'sent',
      hold: null,
      why: ARRIVED.includes(outcome) ? null : language.t(`channels.statuses.${outcome}`),
    };
  };
  // A commit between the two reads can put a message in both.
  const isNew = ({ number }: Message): boolean => number < before && !past.some((other) => other.number === number);
  const waiting = post.waiting.filter((message) => message.member === member.id && isNew(message));
  const isShown = ({ subject }: Message): boolean =>
    subject.of !== 'signal' || ![member.id, reader.viewer].some((who) => isHiddenFrom(household, who, subject.signal));
  const all = [...waiting, ...past].sort((a, b) => b.number - a.number);

  return {
    settings: member.messaging,
    focus_until: member.focus_until !== null && member.focus_until > now ? timestamp(member.focus_until) : null,
    used,
    unread: unreadBy(household, member.id, reader.viewer),
    messages: all
      .slice(0, limit)
      .filter(isShown)
      .map((message) => ({
        number: message.number,
        kind: message.kind,
        raised_at: timestamp(message.raised_at),
        text: sayMessage(theirs, message, message.raised_at < today ? 'absolute' : 'relative'),
        chore: choreOf(message),
        calls: askedCallViews(theirs, message, fates),
        ...standing(message),
      })),
    next: all.length > limit ? (all[limit - 1]?.number ?? null) : null,
  };
}
