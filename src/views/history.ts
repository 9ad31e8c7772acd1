import { memberName } from '../engines/household/lookup.ts';
import type { Facts } from '../locales/translate.ts';
import type { LedgerEntry } from '../schema/ledger.ts';
import type { LedgerPage } from '../schema/point-views.ts';
import type { HistoryEntry, Signal } from '../schema/signals.ts';
import type { HistoryView } from '../schema/views.ts';
import { homeFacts } from './home/words.ts';
import { type Reader, sayDue, timestamp } from './wording.ts';

function pointsIn(signal: Signal): number {
  if ('penalty' in signal) return signal.penalty;
  return 'points' in signal ? signal.points : 0;
}

function ownFacts(reader: Reader, signal: Signal): Facts {
  switch (signal.type) {
    case 'pause_requested':
    case 'back_expected':
    case 'focus_set':
    case 'member_paused':
      return {
        dated: String(signal.until !== null),
        until: signal.until ? sayDue(reader, signal.until, 'absolute') : '',
      };
    case 'due_set':
      return { dated: String(signal.due !== null), due: signal.due ? sayDue(reader, signal.due, 'absolute') : '' };
    case 'claim_disapproved':
      return { noted: String(signal.note !== null), note: signal.note ?? '' };
    case 'clock_rewound':
      return { from: sayDue(reader, { at: signal.from, date_only: false }, 'absolute') };
    default:
      return {};
  }
}

export function historyView(reader: Reader, { sequence, at, actor, signal }: HistoryEntry): HistoryView {
  const { household, language } = reader;
  const { t } = language;
  const memberId = 'member' in signal ? signal.member : null;
  const member = memberId === null ? '' : memberName(household, memberId);
  const owner = 'owner' in signal ? memberName(household, signal.owner) : member;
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
    payee: isHelp ? t('history_words.payee', { member: memberName(household, signal.pays) }) : '',
    whose: member && chore ? t('history_words.whose', { member, chore }) : chore,
    by: actor === null ? t('history_words.nobody') : memberName(household, actor),
    acted: String(actor !== null),
    self: String(actor === memberId),
    points: household.settings.points ? pointsIn(signal) : 0,
    ...homeFacts(language, signal),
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
    sentence: t(`history.${signal.type}`, facts),
  };
}

export function ledgerView({ language }: Reader, entry: LedgerEntry): LedgerPage['entries'][number] {
  const { sequence, at, member, amount, source, cause, reverses } = entry;
  const reversal = reverses !== null || (source === 'chore' && amount < 0);
  const sentence = language.t(`ledger.${source}`, { cause: cause ?? '', reversal: String(reversal) });
  return {
    key: entry.key,
    can_reverse: false,
    sequence,
    at: timestamp(at),
    member,
    amount,
    source,
    reversal,
    sentence,
  };
}
