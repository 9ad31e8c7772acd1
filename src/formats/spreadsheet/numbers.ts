// Points and minutes, with either decimal mark.
import { LIMITS } from '../../schema/basics.ts';
import { type Cell, wrong } from './grid.ts';
import { plain, says } from './words.ts';

const MINUTES_IN_A_DAY = 1440;
const DIGITS = /\d[\d.,'’ ]*\d|[.,]?\d+/;
/** "1,000" and "1.250": a thousand to some, and one to others. */
const DOUBTFUL = /^[1-9]\d{0,2}[.,]\d{3}$/;

type Mark = '.' | ',';

function readWith(mark: Mark, digits: string): number | undefined {
  const [whole = '', fraction = '0', more] = digits.split(mark);
  const isWhole = /^(?:\d*|[1-9]\d{0,2}(?:[.,'’ ]\d{3})+)$/.test(whole);
  return isWhole && more === undefined && /^\d+$/.test(fraction)
    ? Number(`${whole.replace(/\D/g, '')}.${fraction}`)
    : undefined;
}

/** The decimal mark that a column's numbers show, if they agree on one. */
export function markIn(cells: Cell[]): Mark | undefined {
  const marks = new Set<Mark>();
  for (const { text, number } of cells) {
    const digits = DIGITS.exec(plain(text))?.[0] ?? '';
    const [only, other] = (['.', ','] as const).filter((mark) => readWith(mark, digits) !== undefined);
    if (only && !other && number === undefined) marks.add(only);
  }
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** A cell's number, and the words around it. */
function amountIn(cell: Cell, mark: Mark | undefined): { amount: number | undefined; unit: string } {
  if (cell.number !== undefined) return { amount: cell.number, unit: '' };
  const text = plain(cell.text);
  if (/^\d(?:[.,]\d+)?E[+-]\d\d?$/i.test(text)) return { amount: Number(text.replace(',', '.')), unit: '' };
  const digits = DIGITS.exec(text)?.[0];
  if (!digits) return { amount: undefined, unit: text };
  const unit = text.replace(digits, '').trim();
  if (!DOUBTFUL.test(digits)) return { amount: readWith('.', digits) ?? readWith(',', digits), unit };
  if (mark) return { amount: readWith(mark, digits), unit };
  throw wrong('doubtful_number', cell, {
    large: digits.replace(/\D/, ''),
    small: digits.replace(/[.,]?0*$/, ''),
  });
}

export function isMoney({ text }: Cell): boolean {
  return /\p{Sc}|\b(?:EUR|USD|GBP|CHF|euros?)\b/iu.test(text);
}

export function pointsIn(cell: Cell, mark: Mark | undefined): number {
  const stars = cell.text.replace(/[\ufe0f\s]/g, '');
  if (/^[★⭐*]+$/.test(stars)) return stars.length;
  const { amount, unit } = amountIn(cell, mark);
  const isUnit = /^(?:|\+|[★⭐]\ufe0f?|(?!¢)\p{Sc}|EUR|USD|GBP|CHF|euros?)$/iu.test(unit);
  const isPoints = isUnit || (/^\p{L}/u.test(unit) && says('points', unit));
  if (amount === undefined || !isPoints || amount < 0 || amount > LIMITS.points) {
    throw wrong('bad_points', cell);
  }
  if (Math.round(amount * 100) / 100 !== amount) throw wrong('bad_points', cell);
  return amount;
}

/** Undefined if the cell is no length of time. A bare number is one only in a column that has a `usual` unit. */
export function minutesIn(cell: Cell, mark: Mark | undefined, usual?: 'minutes' | 'hours'): number | undefined {
  const text = plain(cell.text);
  const [, hours, minutes] =
    (usual ? /^(\d\d?)[:h]([0-5]\d)(?::00)?$/.exec(text) : null) ??
    /^(\d\d?) ?(?:h|hrs?|hours?|std\.?) ?([0-5]?\d) ?(?:m|mins?|minutes?)$/i.exec(text) ??
    [];
  if (hours) return Number(hours) < 24 ? Number(hours) * 60 + Number(minutes) : undefined;
  const { amount, unit } = amountIn(cell, mark);
  const named = (['minutes', 'hours'] as const).find((each) => /^\p{L}/u.test(unit) && says(each, unit));
  const period = unit === '' ? usual : named;
  if (amount === undefined || !period) return undefined;
  const total = Math.round(amount * (period === 'hours' ? 60 : 1));
  return total >= 0 && total <= MINUTES_IN_A_DAY ? total : undefined;
}
