import { isReversal, type LedgerRow, moneyIn, reverseRefusal } from '../engines/points/ledger.ts';
import type { LedgerEntry, Money } from '../schema/ledger.ts';
import type { LedgerPage } from '../schema/point-views.ts';
import { sayMoney } from './amounts.ts';
import { type Reader, timestamp } from './wording.ts';

export function sayEntry(
  { language }: Reader,
  { source, cause }: Pick<LedgerEntry, 'source' | 'cause'>,
  money: Money | null,
): string {
  return language.t(`ledger.${source}`, {
    cause: cause ?? '',
    noted: String(cause !== null),
    money: money ? sayMoney(language, money.amount, money.currency) : '',
  });
}

export function ledgerView(reader: Reader, row: LedgerRow): LedgerPage['entries'][number] {
  const { key, sequence, at, member, amount, source, cause, reversed } = row;
  const money = moneyIn(row.signal);
  const reversal = isReversal(row);
  const what = sayEntry(reader, row, money);
  return {
    key,
    sequence,
    at: timestamp(at),
    member,
    amount,
    source,
    reversal,
    reversed,
    money,
    can_reverse: !reverseRefusal(reader.household, row),
    sentence: reversal ? reader.language.t('ledger.reversal', { source, cause: cause ?? '', what }) : what,
  };
}
