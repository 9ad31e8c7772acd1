import type { Facts, Language } from '../locales/translate.ts';
import { isMoney } from '../schema/money.ts';
import type { Household } from '../schema/records.ts';
import type { Signal, SignalOf } from '../schema/signals.ts';
import { type Reader, showsPoints } from './wording.ts';

/** "5 points", "1 star" or "€2.50". */
export function sayAmount(
  { household, language }: { household: Household; language: Language },
  amount: number,
): string {
  const { currency, currency_singular } = household.settings;
  if (currency === null) return language.t('messages.amount', { amount });
  if (isMoney(currency)) return sayMoney(language, amount, currency);
  return language.t('messages.named_amount', { amount, one: currency_singular ?? currency, many: currency });
}

export function sayMoney({ locale }: Language, amount: number, currency: string): string {
  return new Intl.NumberFormat(locale, { style: 'currency', currency, maximumFractionDigits: 2 }).format(amount);
}

/**
 * What every sentence about a signal may use: `amount`, worded and without its sign; `gain`, false if it is negative;
 * and `paid`, false if there is none or it must not be mentioned.
 */
export function amountFacts(reader: Reader, signal: Signal): Facts {
  const points = 'penalty' in signal ? signal.penalty : 'points' in signal ? signal.points : 0;
  const payee = 'pays' in signal ? signal.pays : 'member' in signal ? signal.member : null;
  const paid = points !== 0 && showsPoints(reader, ...(payee ? [payee] : []));
  return { paid: String(paid), gain: String(points > 0), amount: paid ? sayAmount(reader, Math.abs(points)) : '' };
}

/** `as_money` is true where the points are that money already, and saying both would say it twice. */
export function payoutFacts(reader: Reader, { points, money }: SignalOf<'points_paid_out'>): Facts {
  const said = sayMoney(reader.language, money.amount, money.currency);
  return { money: said, as_money: String(said === sayAmount(reader, points)) };
}
