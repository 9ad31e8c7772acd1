// What a row of headings says that its columns hold.
import { is } from '../../engines/phrases/grammar.ts';
import { COLUMNS, type Column } from './word-list.ts';
import { BOOKS, keyOf, LONGEST_PHRASE, WORD_LISTS } from './words.ts';

export interface Heading {
  column: Column | 'weekday';
  /** From 0 for Monday. */
  weekday?: number;
  /** What a bare number below it means: "every # days". */
  phrase?: string;
  inHours?: boolean;
}

const PATTERNS = COLUMNS.map((column) => [column, WORD_LISTS.map(({ columns }) => columns[column]).join('|')] as const);
const WEEKDAYS = ['mo', 'tu', 'we', 'th', 'fr', 'sa', 'su'].map((short, day) =>
  [short, ...BOOKS.flatMap(({ weekdays, everyWeekday }) => [weekdays[day], everyWeekday[day]])]
    .filter(Boolean)
    .join('|'),
);
const COUNTED = WORD_LISTS.flatMap(({ counted }) => counted);
const ANY = [
  ...PATTERNS.map(([, pattern]) => pattern),
  ...COUNTED.map(([heading]) => heading),
  `(?:${WEEKDAYS.join('|')})(?: \\d.*)?`,
].join('|');
const IN_HOURS = WORD_LISTS.map(({ cells }) => `(?:.* )?(?:${cells.hours})`).join('|');
/** So many weekdays make a row of headings by themselves. */
const WORKING_WEEK = 5;

function known(key: string): Heading | undefined {
  // Every cell is asked, since any row may start another table, so one test sends most of them away.
  if (!is(ANY, key)) return undefined;
  const phrase = COUNTED.find(([heading]) => is(heading, key))?.[1];
  if (phrase) return { column: 'when', phrase };
  // A chart may put the date beside the day.
  const weekday = WEEKDAYS.findIndex((names) => is(names, key.replace(/ \d.*/, '')));
  if (weekday >= 0) return { column: 'weekday', weekday };
  const column = PATTERNS.find(([, pattern]) => is(pattern, key))?.[0];
  return column && { column };
}

export function headingOf(text: string): Heading | undefined {
  if (text.length > LONGEST_PHRASE / 2) return undefined;
  const key = keyOf(text);
  const apart = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  const bare = text.replace(/[([（].*|[ _]\d$/s, '');
  const found =
    known(key) ??
    (apart === text ? undefined : known(keyOf(apart))) ??
    (bare === text ? undefined : known(keyOf(bare))) ??
    (text.includes('/') ? sameTwice(text) : undefined);
  return found?.column === 'minutes' ? { ...found, inHours: is(IN_HOURS, key) } : found;
}

/** "Chore / Task", or one heading in two languages. */
function sameTwice(text: string): Heading | undefined {
  const [first, ...others] = text.split('/').map((part) => known(keyOf(part)));
  return first?.column !== 'weekday' && others.every((other) => other?.column === first?.column) ? first : undefined;
}

/** "M T W T F S S" says which day is which only as a whole. */
function initialsIn(texts: string[]): Map<number, Heading> {
  const letters = texts.map((text) => (/^[a-z]\.?$/i.test(text.trim()) ? keyOf(text) : ' ')).join('');
  for (const { initials } of WORD_LISTS) {
    for (const week of initials.split('|')) {
      for (const days of [
        [0, 1, 2, 3, 4, 5, 6],
        [6, 0, 1, 2, 3, 4, 5],
        [0, 1, 2, 3, 4],
      ]) {
        const from = letters.indexOf(days.map((day) => week[day]).join(''));
        if (from >= 0) return new Map(days.map((weekday, index) => [from + index, { column: 'weekday', weekday }]));
      }
    }
  }
  return new Map();
}

export function headingsOf(texts: string[]): (Heading | undefined)[] {
  const initials = initialsIn(texts);
  return texts.map((text, index) => initials.get(index) ?? headingOf(text));
}

/** 0 for a row that is no headings, 1 for a lone "Chore", which may as well be a title, and more for a sure one. */
export function headingScore(texts: string[]): number {
  const headings = headingsOf(texts).filter((heading) => heading !== undefined);
  const has = (column: Column): boolean => headings.some((heading) => heading.column === column);
  const kinds = new Set(headings.map(({ column, weekday }) => weekday ?? column));
  const weekdays = [...kinds].filter((kind) => typeof kind === 'number').length;
  const isNamed = has('chore') || has('name') || has('description') || (has('who') && (has('role') || weekdays > 2));
  if (weekdays >= WORKING_WEEK || (isNamed && kinds.size > 1)) return kinds.size;
  return has('chore') ? 1 : 0;
}
