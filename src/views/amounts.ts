import type { Language } from '../locales/translate.ts';
import type { Household } from '../schema/records.ts';
import { isMoney } from '../schema/settings.ts';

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
