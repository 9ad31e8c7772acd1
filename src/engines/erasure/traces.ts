// What goes from each kind of record when a member is erased. A record that holds nothing of theirs keeps its identity.
import type { Id, Instant } from '../../schema/basics.ts';
import type { LedgerEntry } from '../../schema/ledger.ts';
import type { Message } from '../../schema/messages.ts';
import type { Claim } from '../../schema/records.ts';
import type { Signal, SignalType } from '../../schema/signals.ts';
import { objectId } from './home.ts';
import { plainWords } from './names.ts';

export interface Erasure {
  member: Id;
  /** What they are called from now on, in the household's language. */
  stand_in: string;
  mentions(text: string): boolean;
  /** Earlier names are not on record, so nothing that was worded until then can be cleared of them. */
  renamed_at: Instant | null;
  photos: ReadonlySet<Id>;
  /** Theirs in Home Assistant. */
  sources: string[];
  /** The keys of ledger rows that they wrote for others. */
  postings: ReadonlySet<string>;
}

/** About one member's whereabouts, devices and sign-ins. No sum or turn is ever derived from these. */
const PRIVATE: ReadonlySet<SignalType> = new Set<SignalType>([
  'member_edited',
  'member_paused',
  'member_resumed',
  'pause_requested',
  'pause_answered',
  'pause_booked',
  'pause_cancelled',
  'pause_backdated',
  'chores_paused',
  'chores_resumed',
  'share_excused',
  'focus_set',
  'back_expected',
  'messages_configured',
  'member_invited',
  'password_set',
  'sign_ins_ended',
  'sign_on_connected',
  'sign_on_disconnected',
  'token_created',
  'token_revoked',
  'pin_changed',
  'calendar_link_changed',
  'channel_linked',
  'channel_unlinked',
]);

/** The sources whose cause is an approver's note, and not the name of a chore or a reward. */
export const NOTED_SOURCES: LedgerEntry['source'][] = ['manual', 'payout'];

export function isTheirNote(erasure: Erasure, note: string | null, ...concerned: (Id | null | undefined)[]): boolean {
  return note !== null && (concerned.includes(erasure.member) || erasure.mentions(note));
}

/** `key` is that of the row which the note was written for. */
export function isTheirCause(
  erasure: Erasure,
  { source, cause, member, key }: Pick<LedgerEntry, 'source' | 'cause' | 'member'> & { key?: string },
): boolean {
  const author = key !== undefined && erasure.postings.has(key) ? erasure.member : null;
  return NOTED_SOURCES.includes(source) && isTheirNote(erasure, cause, member, author);
}

export function isTheirLabel({ mentions, sources }: Erasure, label: string): boolean {
  // One with no name in the home goes by its id.
  const asId = plainWords(label).join('_');
  return mentions(label) || sources.some((source) => source === label || objectId(source) === asId);
}

export function withoutPhoto<Shown extends Pick<Claim, 'photo'>>({ photos }: Erasure, record: Shown): Shown {
  return record.photo !== undefined && photos.has(record.photo) ? { ...record, photo: undefined } : record;
}

/** Null if nothing of it stays. */
export function erasedSignal(erasure: Erasure, signal: Signal, actor: Id | null): Signal | null {
  const member = 'member' in signal ? signal.member : null;
  if (PRIVATE.has(signal.type)) return member === erasure.member ? null : signal;
  switch (signal.type) {
    case 'house_occupied': {
      const labels = signal.labels.filter((label) => !isTheirLabel(erasure, label));
      if (labels.length === signal.labels.length) return signal;
      return labels.length > 0 ? { ...signal, labels } : null;
    }
    case 'claim_made':
    case 'claim_approved':
      return withoutPhoto(erasure, signal);
    case 'entry_reversed':
      return isTheirCause(erasure, { ...signal, key: signal.entry }) ? { ...signal, cause: null } : signal;
    case 'posting_imported':
      return isTheirCause(erasure, signal) ? { ...signal, cause: null } : signal;
    default: {
      const owner = 'owner' in signal ? signal.owner : null;
      const isNoted = 'note' in signal && isTheirNote(erasure, signal.note, actor, member, owner);
      return isNoted ? { ...signal, note: null } : signal;
    }
  }
}

/** Null if nothing of it stays. */
export function erasedMessage<Kept extends Message>(erasure: Erasure, message: Kept): Kept | null {
  const { subject } = message;
  if (message.member === erasure.member) return null;
  if (subject.of !== 'signal') return message;
  const signal = erasedSignal(erasure, subject.signal, subject.actor);
  if (signal === subject.signal) return message;
  return signal && { ...message, subject: { ...subject, signal } };
}

export function erasedMessages(erasure: Erasure, messages: Message[]): Message[] {
  return messages.flatMap((message) => erasedMessage(erasure, message) ?? []);
}

/** For what is stored as words. `at` is when it was worded. */
export function maySpeakOf({ mentions, renamed_at }: Erasure, at: Instant, texts: string[]): boolean {
  return (renamed_at !== null && at <= renamed_at) || texts.some(mentions);
}
