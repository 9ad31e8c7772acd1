// What the words in a pattern's slots stand for.
import { WEEKDAYS, type Weekday } from '../time/written.ts';
import { anyOf, clockItem, dayItem, is, itemsIn, ordinalItem } from './grammar.ts';
import type { Phrasebook } from './phrasebook.ts';

export function keyOf<Key extends string>(table: Record<Key, string>, text = ''): Key | undefined {
  return (Object.keys(table) as Key[]).find((key) => is(table[key], text));
}

export function numberOf(table: Record<number, string>, text = ''): number {
  return /^\d/.test(text) ? Number.parseInt(text, 10) : Number(keyOf(table, text));
}

export function countOf(book: Phrasebook, text = ''): number {
  const own = keyOf(book.counts, text);
  const number = text.replace(new RegExp(`[ -]?${anyOf(book.timesWord)}$`, 'u'), '');
  return own ? Number(own) : numberOf(book.numbers, number);
}

export function ordinalsOf(book: Phrasebook, text = ''): number[] {
  return itemsIn(ordinalItem(book), text).map(([ordinal]) => numberOf(book.ordinals, ordinal));
}

export function monthOf(book: Phrasebook, text = ''): number {
  return book.months.findIndex((month) => is(month, text.replace(/\.$/, ''))) + 1;
}

/** `repeats` is whether the words themselves mean more than one date: "Mondays", "weekdays", "Mon and Wed". */
export function daysOf(book: Phrasebook, text = ''): { days: Weekday[]; repeats: boolean } {
  const named = new Set<number>();
  let repeats = false;
  let before = { day: 0, end: 0 };
  for (const { 0: item, index } of itemsIn(dayItem(book), text)) {
    const word = item.replace(/\.$/, '');
    const single = book.weekdays.findIndex((name) => is(name, word));
    const day = single >= 0 ? single : book.everyWeekday.findIndex((name) => is(name, word));
    const group = is(book.workdays, word) ? [0, 1, 2, 3, 4] : [5, 6];
    for (const each of day >= 0 ? [day] : group) named.add(each);
    if (day >= 0 && is(`-|–|${book.to}`, text.slice(before.end, index).trim())) {
      for (let each = before.day; each !== day; each = (each + 1) % 7) named.add(each);
    }
    repeats ||= single < 0;
    before = { day: Math.max(day, 0), end: index + item.length };
  }
  return { days: WEEKDAYS.filter((_, day) => named.has(day)), repeats: repeats || named.size > 1 };
}

export interface Clock {
  hour: number;
  minute: number;
  /** Written so that it could be either half of the day: "7", but not "07:00", "7am" or "19". */
  open: boolean;
}

export function clocksOf(book: Phrasebook, text = ''): Clock[] | undefined {
  const clocks = itemsIn(clockItem(book), text).map(([clock]): Clock | undefined => {
    const [, digits, minutes = '0', half] = /^(\d+)(?:[:.h](\d\d))? ?(?:([ap])\.?m)?/.exec(clock) ?? [];
    if (!digits) return { hour: 12, minute: 0, open: false };
    const [hour, minute] = [Number(digits), Number(minutes)];
    if (minute > 59 || hour > (half ? 12 : 23)) return undefined;
    if (half) return { hour: (hour % 12) + (half === 'p' ? 12 : 0), minute, open: false };
    return { hour, minute, open: hour < 12 && !digits.startsWith('0') };
  });
  return clocks.every((clock) => clock !== undefined) ? clocks : undefined;
}
