import { addAmounts } from '../engines/points/amounts.ts';
import { isReversal, type LedgerRow, moneyIn, reverseRefusal } from '../engines/points/ledger.ts';
import type { Id } from '../schema/basics.ts';
import type { LedgerEntry, Money } from '../schema/ledger.ts';
import type { LedgerPage, LedgerRowView } from '../schema/point-views.ts';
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

/** `rows` are newest first, and `balances` are those after the first of them. */
export function ledgerViews(reader: Reader, rows: LedgerRow[], balances: Map<Id, number>): LedgerPage['entries'] {
  const running = new Map(balances);
  return rows.map((row) => {
    const balance = running.get(row.member) ?? 0;
    running.set(row.member, addAmounts(balance, -row.amount));
    return { ...ledgerView(reader, row), balance };
  });
}

export function ledgerView(reader: Reader, row: LedgerRow): LedgerRowView {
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
