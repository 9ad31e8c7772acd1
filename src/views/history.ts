import { isProofTooOld } from '../engines/household/photos.ts';
import { isHiddenFrom } from '../engines/points/players.ts';
import { MINUTE } from '../engines/time/zone.ts';
import type { Facts } from '../locales/translate.ts';
import type { Instant } from '../schema/basics.ts';
import type { HistoryEntry, Signal, SignalOf } from '../schema/signals.ts';
import type { HistoryView } from '../schema/views.ts';
import { absenceFacts } from './absences.ts';
import { amountFacts, payoutFacts } from './amounts.ts';
import { sayDay } from './goals/words.ts';
import { homeFacts } from './home/words.ts';
import { sayEntry } from './ledger.ts';
import { overrideFacts, swapFacts } from './rota.ts';
import { noteFacts, type Reader, sayDue, sayMember, timestamp } from './wording.ts';

function ownFacts(reader: Reader, signal: Signal): Facts {
  switch (signal.type) {
    case 'pause_requested':
      return { ...absenceFacts(reader, signal), later: String(signal.from !== undefined) };
    case 'back_expected':
    case 'focus_set':
    case 'member_paused':
      return {
        dated: String(signal.until !== null),
        until: signal.until ? sayDue(reader, signal.until, 'absolute') : '',
      };
    case 'pause_booked':
    case 'pause_cancelled':
    case 'pause_backdated':
    case 'chores_paused':
    case 'chores_resumed':
      return absenceFacts(reader, signal);
    case 'occurrence_changed':
      return overrideFacts(reader, signal);
    case 'swap_offered':
    case 'swap_answered':
      return swapFacts(reader, signal);
    case 'share_covered':
      return { absent: sayMember(reader, signal.absent) };
    case 'days_forgiven':
      return {
        first: sayDay(reader, signal.first_day),
        last: sayDay(reader, signal.last_day),
        one_day: String(signal.first_day === signal.last_day),
        everyone: String(signal.member === null),
      };
    case 'due_set':
      return { dated: String(signal.due !== null), due: signal.due ? sayDue(reader, signal.due, 'absolute') : '' };
    case 'points_paid_out':
      return payoutFacts(reader, signal);
    case 'posting_imported':
      return { what: sayEntry(reader, signal, null) };
    case 'goal_won':
      return { imported: String(signal.imported !== undefined) };
    case 'entry_reversed':
      return { what: sayEntry(reader, signal, signal.money) };
    case 'calendar_link_changed':
      return { personal: String(signal.member !== null) };
    case 'backup_restored':
    case 'clock_rewound':
      return { from: sayDue(reader, { at: signal.from, date_only: false }, 'absolute') };
    default:
      return {};
  }
}

/** The signal, if its line is the first to tell of some work. */
function loggingOf(signal: Signal): SignalOf<'claim_made' | 'claim_approved'> | undefined {
  if (signal.type === 'claim_made') return signal;
  return signal.type === 'claim_approved' && signal.how !== 'approve' && signal.how !== 'boundary' ? signal : undefined;
}

/** Work that was logged later shows both times. */
function withMadeAt(reader: Reader, signal: Signal, at: Instant, sentence: string): string {
  const logged = loggingOf(signal);
  if (!logged || at - logged.made_at < MINUTE) return sentence;
  const when = sayDue(reader, { at: logged.made_at, date_only: false }, 'absolute');
  return reader.language.t('history_words.logged_later', { sentence, when });
}

export function historyView(reader: Reader, { sequence, at, actor, signal }: HistoryEntry): HistoryView {
  const { household, language } = reader;
  const { t } = language;
  const memberId = 'member' in signal ? signal.member : null;
  const member = memberId === null ? '' : sayMember(reader, memberId);
  const owner = 'owner' in signal ? sayMember(reader, signal.owner) : member;
  const name = 'chore_name' in signal ? signal.chore_name : '';
  const isHelp = 'claim' in signal && signal.owner !== signal.member;
  const chore = isHelp ? t('history_words.on_behalf', { chore: name, owner }) : name;
  const plain = Object.entries(signal).flatMap(([key, value]) =>
    typeof value === 'object' ? [] : [[key, typeof value === 'boolean' ? String(value) : value]],
  );
  const facts: Facts = {
    ...Object.fromEntries(plain),
    member,
    owner,
    chore,
    payee: isHelp ? t('history_words.payee', { member: sayMember(reader, signal.pays) }) : '',
    whose: member && chore ? t('history_words.whose', { member, chore }) : chore,
    by: actor === null ? t('history_words.nobody') : sayMember(reader, actor),
    acted: String(actor !== null),
    self: String(actor === memberId),
    ...homeFacts(reader, signal),
    ...amountFacts(reader, signal),
    ...noteFacts(signal),
    ...ownFacts(reader, signal),
  };
  return {
    sequence,
    at: timestamp(at),
    type: signal.type,
    actor,
    chore: 'chore' in signal ? signal.chore : null,
    member: memberId,
    claim: 'claim' in signal ? signal.claim : null,
    photo: isProofTooOld(at, reader.now) ? undefined : loggingOf(signal)?.photo,
    // Lists leave a hidden line out, but live updates must still say that something changed.
    sentence: isHiddenFrom(household, reader.viewer, signal)
      ? t('history_words.hidden')
      : withMadeAt(reader, signal, at, t(`history.${signal.type}`, facts)),
  };
}
