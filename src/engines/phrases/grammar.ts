// Turns a phrasebook's patterns into regular expressions over folded text.
import type { Phrasebook, RuleName } from './phrasebook.ts';

export type Footing = 'anywhere' | 'closed_after' | 'closed_around';

export interface Pattern {
  rule: RuleName;
  footing: Footing;
  expression: RegExp;
}

const FOOTINGS: Record<string, Footing> = { '~': 'closed_after', '=': 'closed_around' };
/** An apostrophe or a hyphen carries a word on, so "May's" is not "May". */
const WORD_END = /(?=$|[\s,;!?)]|[.:](?:\s|$))/.source;

function withoutAccents(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '');
}

/** Lower case without accents, letter for letter, so that a place in it is the same place in the text. */
export function fold(text: string): string {
  return text.replace(/./gsu, (letter) => {
    const plain = withoutAccents(letter.toLowerCase()).replace(/[’`´]/, "'");
    return plain.length === letter.length ? plain : letter;
  });
}

/** One of several patterns, as a source that fits folded text. An umlaut may be spelled out. */
export function anyOf(...patterns: string[]): string {
  const source = patterns.filter(Boolean).join('|') || '(?!)';
  return `(?:${withoutAccents(source.replace(/[äöü]/g, '(?:$&e?)'))})`;
}

const wholes = new Map<string, RegExp>();

/** Whether a phrasebook's pattern is all of a folded text. */
export function is(pattern: string, text: string): boolean {
  const whole = wholes.get(pattern) ?? new RegExp(`^${anyOf(pattern)}$`, 'u');
  wholes.set(pattern, whole);
  return whole.test(text);
}

/** Each `item` in a list, whole words only. */
export function itemsIn(item: string, text: string): RegExpExecArray[] {
  return [...text.matchAll(new RegExp(`(?<![\\p{L}\\p{N}])${item}(?![\\p{L}\\p{N}])`, 'gu'))];
}

export function dayItem({ workdays, weekend, everyWeekday, weekdays }: Phrasebook): string {
  return `${anyOf(workdays, weekend, ...everyWeekday, ...weekdays)}\\.?`;
}

export function ordinalItem({ ordinals, ordinalEnding }: Phrasebook): string {
  return anyOf(`\\d{1,2}${anyOf(ordinalEnding)}`, ...Object.values(ordinals));
}

/** `marked` is a time that could be nothing else: "7pm" or "19:00", but not "7". */
export function clockItem({ hourWord, noon }: Phrasebook, marked = false): string {
  const mark = ` ?${anyOf('[ap]\\.?m\\.?', hourWord)}`;
  const digits = `\\d{1,2}(?:[:h]\\d\\d(?:${mark})?|(?:\\.\\d\\d)?(?:${mark})${marked ? '' : '?'})`;
  return anyOf(digits, noon);
}

/** Lists are bounded, so that no phrase can make an expression try for long. */
function slotsOf(book: Phrasebook, name: string): Record<string, string> {
  const and = anyOf(book.and);
  const list = (item: string, most: number, other = ''): string =>
    `${item}(?:${anyOf(`,? ${and} `, ' ?[,/&+] ?', other)}${item}){0,${most - 1}}`;
  const number = anyOf('\\d{1,4}', ...Object.values(book.numbers));
  const month = `${anyOf(...book.months)}\\.?`;
  const ordinal = ordinalItem(book);
  return {
    n: number,
    amount: '\\d{1,6}(?:[.,]\\d{1,2})?',
    count: anyOf(...Object.values(book.counts), `${number}[ -]?${anyOf(book.timesWord)}`),
    unit: anyOf(...Object.values(book.units)),
    adverb: anyOf(...book.adverbs.map(([pattern]) => pattern)),
    days: list(dayItem(book), 7, ` ?[-–] ?| ${anyOf(book.to)} | `),
    weekday: anyOf(...book.weekdays),
    nth: ordinal,
    nths: list(ordinal, 6),
    day: anyOf(ordinal, '\\d{1,2}'),
    month: anyOf(month),
    lastMonth: anyOf(month),
    monthNumber: '\\d{1,2}',
    year: '20\\d\\d',
    part: anyOf(...Object.values(book.parts)),
    times: list(clockItem(book), 6),
    markedTimes: list(clockItem(book, true), 6),
    how: anyOf(...Object.values(book.criteria)),
    names: list(name, 12, ' @'),
    starting: anyOf(book.starting),
  };
}

function compile(book: Phrasebook, name: string, wanted: (pattern: string) => boolean): Pattern[] {
  const slots = slotsOf(book, name);
  return (Object.keys(book.rules) as RuleName[]).flatMap((rule) =>
    book.rules[rule].filter(wanted).map((pattern) => {
      const source = anyOf(pattern.replace(/^[~=]/, '')).replace(
        /\{([a-zA-Z]+)\}/g,
        (_, slot: string) => `(?<${slot}>${slots[slot]})`,
      );
      const footing = FOOTINGS[pattern.charAt(0)] ?? 'anywhere';
      return { rule, footing, expression: new RegExp(source + WORD_END, 'duy') };
    }),
  );
}

const compiled = new WeakMap<Phrasebook, Pattern[]>();

/** `name` matches any member's name. Those patterns come first, so "for May" is a member where there is one. */
export function patternsOf(book: Phrasebook, name: string | undefined): Pattern[] {
  const hasNames = (pattern: string): boolean => pattern.includes('{names}');
  const general = compiled.get(book) ?? compile(book, '', (pattern) => !hasNames(pattern));
  compiled.set(book, general);
  return name ? [...compile(book, NAME_MARK, hasNames).map((pattern) => withName(pattern, name)), ...general] : general;
}

/** Stands in for the names until the end, so that they are never taken for a pattern's own syntax. */
const NAME_MARK = '\uE000';

function withName({ expression, ...pattern }: Pattern, name: string): Pattern {
  return { ...pattern, expression: new RegExp(expression.source.split(NAME_MARK).join(name), 'duy') };
}
