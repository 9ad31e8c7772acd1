// Numbers, and the words that say what is counted.

import { isMoney } from '../../../schema/money.ts';
import type { HouseholdSettings } from '../../../schema/settings.ts';
import { items, type Lexicon } from './lexicon.ts';
import { type Word, wordsOf } from './words.ts';

export interface Unit {
  words: string[];
  /** In the household's points. */
  worth: number;
  /** `loose` is "points" where they are money, and `cash` is the pocket money that points are changed into. */
  kind: 'own' | 'loose' | 'cash';
}

export interface Figure {
  value: number;
  sign?: 'plus' | 'minus';
  /** Where it is written as part of the number: "€2", "50p". */
  unit?: Unit;
}

const LONGEST_NUMBER = 4;

/** "1.000" and "1,000" are one to some and a thousand to others, so neither is a number. */
const WRITTEN = /^([+−-])?(\p{Sc})?(\d{1,9}(?:[.,]\d\d?)?)(\p{Sc}|\p{L}+)?$/u;

function moneyUnits({ vocabulary }: Lexicon, code: string, worth: number, kind: Unit['kind']): Unit[] {
  const names = vocabulary.trade.money.find(({ codes }) => items(codes).includes(code));
  return [
    ...[code.toLowerCase(), ...items(names?.whole)].map((word) => ({ words: [word], worth, kind })),
    ...items(names?.hundredth).map((word) => ({ words: [word], worth: worth / 100, kind })),
  ];
}

export function unitsOf(lexicon: Lexicon, { currency, currency_singular, pocket_money }: HouseholdSettings): Unit[] {
  const money = currency !== null && isMoney(currency) ? currency : undefined;
  const named = (name: string, kind: Unit['kind']): Unit => ({
    words: wordsOf(lexicon, name, lexicon.pictures).map(({ stem }) => stem),
    worth: 1,
    kind,
  });
  const own = money
    ? moneyUnits(lexicon, money, 1, 'own')
    : [currency, currency_singular].flatMap((name) => (name ? named(name, 'own') : []));
  const cash =
    pocket_money && pocket_money.currency !== money
      ? moneyUnits(lexicon, pocket_money.currency, 1 / pocket_money.rate, 'cash')
      : [];
  const points = items(lexicon.vocabulary.trade.points).map((name) => named(name, money ? 'loose' : 'own'));
  // Of "gold stars", the last word will do.
  const short = own.flatMap((unit) => (unit.words.length > 1 ? { ...unit, words: unit.words.slice(-1) } : []));
  return [...own, ...short, ...points, ...cash].filter(({ words }) => words.length > 0);
}

export function figuresAt(
  lexicon: Lexicon,
  units: Unit[],
  words: readonly Word[],
  at: number,
): { end: number; figure: Figure }[] {
  const [text = '', next = ''] = words.slice(at, at + 2).map((word) => word.text);
  for (let end = Math.min(at + LONGEST_NUMBER, words.length); end > at + 1; end -= 1) {
    const value = lexicon.numbers.get(
      words
        .slice(at, end)
        .map((word) => word.text)
        .join(' '),
    );
    if (value !== undefined) return [{ end, figure: { value } }];
  }
  const spelt = lexicon.numbers.get(text);
  if (spelt !== undefined) {
    const ones = lexicon.numbers.get(next) ?? 0;
    const isCompound = spelt >= 20 && ones > 0 && ones < 10;
    return [isCompound ? { end: at + 2, figure: { value: spelt + ones } } : { end: at + 1, figure: { value: spelt } }];
  }
  const [, sign, before, digits, after] = WRITTEN.exec(text) ?? [];
  const mark = before ?? after;
  const unit = mark ? units.find(({ words }) => [mark, lexicon.stem(mark)].includes(words.join(' '))) : undefined;
  if (!digits || (mark && !unit) || (before && after)) return [];
  const value = Number(digits.replace(',', '.'));
  return [{ end: at + 1, figure: { value, unit, sign: sign ? (sign === '+' ? 'plus' : 'minus') : undefined } }];
}
