import { useFormatter, useTranslations } from 'use-intl';
import { isMoney } from '../../../src/schema/money.ts';
import { useHousehold } from '../api/household.ts';
import { PICTURES } from '../pictures/set.ts';

/** Longer numbers would squeeze out the name beside them. */
const COMPACT_FROM = 100_000;
/** Five points is fair pay for a chore, and five pounds is not. */
const POINTS_TO_A_COIN = 10;

export interface AmountWords {
  /** "5 points", "1 star" or "€2.50". */
  say(amount: number): string;
  /** "5" or "€2.50", to stand beside the picture or on an axis. */
  figure(amount: number): string;
  /** The same with its sign: "+5". */
  signed(amount: number): string;
  money(amount: number, currency: string): string;
  /** A ready-made price, in the household's currency. */
  fromPoints(points: number): number;
  /** What amounts are called in a sentence: "points", "stars" or "money". */
  name: string;
  /** The same, to start a label. */
  title: string;
  picture: string;
  isMoney: boolean;
}

export function useAmountWords(): AmountWords {
  const t = useTranslations('amounts');
  const format = useFormatter();
  const { currency, currency_singular, currency_picture } = useHousehold().settings;
  const code = currency !== null && isMoney(currency) ? currency : undefined;
  const style = code ? ({ style: 'currency', currency: code } as const) : {};
  const name = code ? t('money') : (currency ?? t('points'));

  const money = (amount: number, currency: string): string =>
    format.number(amount, { style: 'currency', currency, maximumFractionDigits: 2 });
  const figure = (amount: number, signDisplay: 'auto' | 'exceptZero' = 'auto'): string => {
    const size = Math.abs(amount) < COMPACT_FROM ? { maximumFractionDigits: 2 } : ({ notation: 'compact' } as const);
    // A hyphen is too slight beside a plus, and lets the line break.
    return format.number(amount, { ...style, ...size, signDisplay }).replace('-', '−');
  };

  return {
    say(amount): string {
      if (code) return money(amount, code);
      return t('named', { amount, one: currency === null ? t('point') : (currency_singular ?? currency), many: name });
    },
    figure: (amount) => figure(amount),
    signed: (amount) => figure(amount, 'exceptZero'),
    money,
    fromPoints: (points) => (code ? points / POINTS_TO_A_COIN : points),
    name,
    title: name.replace(/^./u, (first) => first.toUpperCase()),
    picture: currency_picture ?? (code ? PICTURES.coin : PICTURES.star),
    isMoney: code !== undefined,
  };
}
