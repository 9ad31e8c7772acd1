import type { Money } from '../../schema/ledger.ts';
import { isMoney } from '../../schema/money.ts';
import type { HouseholdSettings } from '../../schema/settings.ts';
import { scaleAmount } from './amounts.ts';

/** Null where the household pays no pocket money. Real money is worth itself, whatever rate was set before. */
export function worthOf({ currency, pocket_money }: HouseholdSettings, points: number): Money | null {
  if (currency !== null && isMoney(currency)) return { amount: points, currency };
  return pocket_money && { amount: scaleAmount(points, pocket_money.rate), currency: pocket_money.currency };
}
