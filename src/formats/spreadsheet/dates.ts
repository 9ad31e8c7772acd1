// Dates and times of day as cells hold them. One that could be read in two ways is settled by its neighbours, or refused.
import { is } from '../../engines/phrases/grammar.ts';
import { writeInstant } from '../../engines/time/local-time.ts';
import { dateOf, timeOf } from '../../engines/time/written.ts';
import { LocalTime, type TimeZone } from '../../schema/basics.ts';
import { type Cell, wrong } from './grid.ts';
import { headingOf } from './headings.ts';
import { fromSerial } from './serials.ts';
import { BOOKS, keyOf, plain } from './words.ts';

/** What the cells of one table settle for each other. */
export interface Habits {
  order: 'day_first' | 'month_first' | undefined;
  /** Some time is after 12:59, so "5:00" is in the morning. */
  has24Hours: boolean;
}

export interface Calendar extends Habits {
  zone: TimeZone;
  today: string;
}

export interface Dated {
  date: string;
  time?: string | undefined;
  yearGuessed?: boolean;
}

const CLOCK = /^(\d\d?)(?:([:.h])(\d\d)(?::\d\d(?:\.\d+)?)?)? ?(?:([ap])\.? ?m\.?|(h|uhr|o'clock))?$/i;
const CLOCK_AT_END = /(?:,? |T)(\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.? ?m\.?| ?uhr)?|\d\d? ?[ap]m)$/i;
const WITH_OFFSET = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)[:.\d]* ?(Z|UTC|[+-]\d\d(?::?\d\d)?)$/;
const YEAR_FIRST = /^(\d{4})([-/.]?)(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)(?:\2 ?(\d{4}|\d\d)?)?$/;
const MONTHS = Array.from({ length: 12 }, (_, month) => BOOKS.map(({ months }) => months[month]).join('|'));
/** The years 2000 to 2099, as Excel counts days. */
const SERIALS = { from: 36_526, to: 73_050 };
const YEARS_AROUND = 15;
const LAST_DOUBTFUL_HOUR = 6;

function two(number: number | string): string {
  return String(number).padStart(2, '0');
}

/** "Mon 03/04" without its weekday. "Mar 3" keeps its month, though that is also a Tuesday in Spain. */
function dayPart(text: string): string {
  const [, word = '', rest = ''] = /^(\p{L}+)\.?,? (.*\d.*)$/u.exec(text) ?? [];
  const hasMonth = /^\d\d?[-/.] ?\d|^\d{4}|\p{L}{3}/u.test(rest);
  return (hasMonth && headingOf(word)?.column === 'weekday' ? rest : text).replace(CLOCK_AT_END, '');
}

export function habitsIn(cells: Cell[]): Habits {
  const orders = new Set<Habits['order']>();
  for (const { text } of cells) {
    const [, first, mark, second] = YEAR_LAST.exec(dayPart(plain(text))) ?? [];
    if (!first || mark === '.' || Number(first) > 12 === Number(second) > 12) continue;
    orders.add(Number(first) > 12 ? 'day_first' : 'month_first');
  }
  return {
    order: orders.size === 1 ? [...orders][0] : undefined,
    has24Hours: cells.some(({ text }) => /(?<![\d:])(?:1[3-9]|2[0-3])[:h]/.test(plain(text))),
  };
}

/** Undefined if the text is no time of day. */
export function clockIn(text: string, cell: Cell, { has24Hours }: Habits): string | undefined {
  const [, digits, mark, minutes = '00', half, word] = CLOCK.exec(text) ?? [];
  const hour = Number(digits);
  if (!digits || !(mark || half || word) || Number(minutes) > 59 || hour > (half ? 12 : 24)) return undefined;
  if (half) return `${two((hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0))}:${minutes}`;
  if (hour === 24) return minutes === '00' ? '23:59' : undefined;
  const isSure = digits.length === 2 || has24Hours || word?.toLowerCase() === 'uhr';
  if (!isSure && hour <= LAST_DOUBTFUL_HOUR) throw wrong('doubtful_time', cell);
  return `${two(hour)}:${minutes}`;
}

type Parts = [year: string | undefined, month: number, day: number];

function inFigures(text: string, cell: Cell, { order }: Habits): Parts | undefined {
  const [, fullYear, between, month, day] = YEAR_FIRST.exec(text) ?? [];
  if (fullYear && (between || text.length === 8)) return [fullYear, Number(month), Number(day)];
  const [, first, mark, second, year] = YEAR_LAST.exec(text) ?? [];
  // "7.30" is a time. A date with stops has a second one.
  if (!first || (mark === '.' && text.split('.').length < 3)) return undefined;
  const [a, b] = [Number(first), Number(second)];
  if (mark === '.' || a > 12 || a === b) return [year, b, a];
  if (b > 12) return [year, a, b];
  if (!order) throw wrong('doubtful_date', cell);
  return order === 'day_first' ? [year, b, a] : [year, a, b];
}

/** "3 March 2027", "Mar 3rd, 2027", "03-Mar-27", "3 de marzo". */
function inWords(text: string): Parts | undefined {
  const key = keyOf(text).replace(/(?<=\d)(?:st|nd|rd|th|er)\b| (?:of|del?)(?= )/g, '');
  const { day, month, year } =
    (
      /^(?<day>\d\d?) ?(?<month>\p{L}+)(?: ?(?<year>\d{4}|\d\d))?$/u.exec(key) ??
      /^(?<month>\p{L}+) (?<day>\d\d?)(?: (?<year>\d{4}|\d\d))?$/u.exec(key)
    )?.groups ?? {};
  const index = MONTHS.findIndex((names) => is(names, month ?? ''));
  return index < 0 ? undefined : [year, index + 1, Number(day)];
}

/** Undefined if the cell is no date. One without a year is the next such day or, for the `past`, the last. */
export function dateIn(cell: Cell, calendar: Calendar, past = false): Dated | undefined {
  let text = plain(cell.text);
  const serial = /^\d{5}(?:[.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : 0;
  if (serial >= SERIALS.from && serial <= SERIALS.to) text = fromSerial(serial, 'date', cell.sheet.date1904).text;

  const [, day, clock, offset = ''] = WITH_OFFSET.exec(text) ?? [];
  if (day) {
    const at = Date.parse(`${day}T${clock}${offset.replace('UTC', 'Z').replace(/^(.\d\d):?$/, '$1:00')}`);
    if (Number.isNaN(at) || !LocalTime.safeParse(day).success) throw wrong('bad_date', cell);
    const local = writeInstant(calendar.zone, at);
    return { date: dateOf(local), time: timeOf(local) };
  }

  const parts = inFigures(dayPart(text), cell, calendar) ?? inWords(dayPart(text));
  if (!parts) return undefined;
  const [year, month, dayOfMonth] = parts;
  const { today } = calendar;
  const thisYear = Number(today.slice(0, 4));
  const years = year ? [Number(year.padStart(4, '20'))] : [thisYear, thisYear + (past ? -1 : 1)];
  const date = years
    .filter((each) => year?.length === 4 || Math.abs(each - thisYear) <= YEARS_AROUND)
    .map((each) => `${each}-${two(month)}-${two(dayOfMonth)}`)
    .find((each) => LocalTime.safeParse(each).success && (year || (past ? each <= today : each >= today)));
  const written = CLOCK_AT_END.exec(text)?.[1];
  // Programs write midnight after a date that has no time.
  const isMidnight = /^(?:0?0:00(?::00(?:\.0+)?)?|12:00(?::00)? ?am)$/i.test(written ?? '');
  const time = written && !isMidnight ? clockIn(written, cell, calendar) : undefined;
  if (!date || (written && !isMidnight && !time)) throw wrong('bad_date', cell);
  return { date, time, yearGuessed: !year };
}
