// A row's schedule, from all the cells that say when: words, dates, times and a chart's days.
import { readWhen } from '../../engines/editor/when.ts';
import { anyOf, fold } from '../../engines/phrases/grammar.ts';
import { readSchedule } from '../../engines/phrases/read.ts';
import { addDays, dateOf, monthsLater, timeOf, WEEKDAYS } from '../../engines/time/written.ts';
import { PHRASEBOOKS } from '../../locales/phrasebooks.ts';
import type { LocalTime } from '../../schema/basics.ts';
import type { ChoreChanges } from '../../schema/settings.ts';
import { type Calendar, clockIn, dateIn } from './dates.ts';
import { address, type Cell, wrong } from './grid.ts';
import { cellsIn, type Entry, type Line } from './lines.ts';
import type { Notes } from './notes.ts';
import { minutesIn } from './numbers.ts';
import { fromSerial } from './serials.ts';
import { BOOKS, isUnticked, LONGEST_PHRASE, patternOf, plain, says, WORD_LISTS } from './words.ts';

const PARTS = ['morning', 'afternoon', 'evening', 'any_time'] as const;

/** What a row says of when, sorted by kind. */
export interface Said {
  phrases: { text: string; cell: Cell }[];
  start?: { date: string; cell: Cell };
  lastDone?: string;
  times: { time: string; cell: Cell }[];
  more: Pick<ChoreChanges, 'part_of_day' | 'effort'>;
}

/** Reads phrases in whichever language understands all of one. Most rows of a sheet say the same few things. */
export class Phrases {
  private readonly read = new Map<string, ChoreChanges | undefined>();

  constructor(readonly now: LocalTime) {}

  settingsOf(phrases: string[], times: string[] = [], from: LocalTime = this.now): ChoreChanges | undefined {
    const key = JSON.stringify([phrases, times, from]);
    if (!this.read.has(key)) this.read.set(key, this.attempt(phrases, times, from));
    return this.read.get(key);
  }

  /** "Weekly chores" as "weekly", if that is a schedule that comes round. */
  inHeading(text: string): string | undefined {
    const around = new RegExp(`^${anyOf(patternOf('chores'))} | ${anyOf(patternOf('chores'))}$`, 'u');
    const phrase = fold(plain(text))
      .replace(/:$/, '')
      .replace(around, '')
      .replace(/(?<=lich)e$|(?<=diari[oa]|quotidienne|hebdomadaire|mensuelle)s$|(?<=semanal|mensual)es$/, '');
    const settings = this.settingsOf([phrase]);
    return settings?.repeat || settings?.on_demand ? phrase : undefined;
  }

  private attempt(phrases: string[], times: string[], from: LocalTime): ChoreChanges | undefined {
    if (phrases.join('').length > LONGEST_PHRASE) return undefined;
    const tried = new Set<string>();
    for (const loosely of [false, true]) {
      for (const [index, book] of BOOKS.entries()) {
        const rewrites = (loosely && WORD_LISTS[index]?.rewrites) || [];
        const words = phrases.map((phrase) => rewrites.reduce((text, [old, next]) => text.replace(old, next), phrase));
        const text = [...words.filter(Boolean), ...times].join(', ');
        if (tried.has(index + text)) continue;
        tried.add(index + text);
        const { settings, understood } = readSchedule(text, [book], from);
        if (understood) return settings;
      }
    }
    return undefined;
  }
}

/** "7:30", "7am & 6pm". */
function timesIn(cell: Cell, column: Entry['column'], calendar: Calendar): string[] | undefined {
  const text = plain(cell.text);
  const fraction = cell.number ?? (/^0[.,](?:\d|\d{3,}|[6-9]\d)$/.test(text) ? Number(text.replace(',', '.')) : 0);
  const isFraction = column === 'time' && fraction > 0 && fraction < 1;
  const items = isFraction ? [fromSerial(fraction, 'time').text] : text.split(/ ?[,;/&+] ?| (?:and|und|y|et) /i);
  const times = items.map((item) =>
    cell.number === undefined || isFraction ? clockIn(item, cell, calendar) : undefined,
  );
  // A quarter past midnight is far less likely than a quarter of an hour.
  if (times.some((time) => /^00:(?!00)/.test(time ?? '')) && !/am/i.test(text)) throw wrong('doubtful_time', cell);
  return times.every((time) => time !== undefined) ? times : undefined;
}

function hear(said: Said, { cell, column, phrase }: Entry, calendar: Calendar, notes: Notes): void {
  const text = plain(cell.text.replaceAll('\n', ', '));
  if (column === 'time') {
    // "Time" is also how long it takes, though "18h" is when.
    const effort = /^(?:[7-9]|\d\d) ?h$/i.test(text) ? undefined : minutesIn(cell, undefined);
    if (effort !== undefined) {
      said.more.effort = effort;
      return;
    }
  }
  const part = PARTS.find((each) => says(each, text) && (each !== 'any_time' || column === 'time'));
  const dated = part || (column === 'time' && /^\d\d?-\d\d?$/.test(text)) ? undefined : dateIn(cell, calendar);
  const times = dated ? dated.time && [dated.time] : timesIn(cell, column, calendar);
  if (part) said.more.part_of_day = part;
  if (times) said.times.push(...times.map((time) => ({ time, cell })));
  if (dated) {
    if (said.start && said.start.date !== dated.date) throw wrong('clash', cell, { other: address(said.start.cell) });
    if (dated.yearGuessed) notes.add('year_guessed', `${address(cell)} (${dated.date})`);
    said.start = { date: dated.date, cell };
  }
  if (part || dated || times) return;
  const count = /^(\d+)(?:[.,]0+)?$/.exec(text)?.[1];
  if (column === 'time' && count) throw wrong('doubtful_time', cell);
  if (column === 'when' && !count && isUnticked(text)) return;
  said.phrases.push({ text: phrase && count ? phrase.replace('#', count) : text, cell });
}

export function saidIn(line: Line, calendar: Calendar, notes: Notes): Said {
  const said: Said = { phrases: [], times: [], more: {} };
  for (const entry of line.entries) {
    if (['when', 'due', 'time'].includes(entry.column)) hear(said, entry, calendar, notes);
  }
  const [last] = cellsIn(line, 'last_done');
  if (last && !said.start) {
    said.lastDone = dateIn(last, calendar, true)?.date;
    if (!said.lastDone && !isUnticked(last.text)) throw wrong('bad_date', last);
  }
  return said;
}

function nextAfter(
  lastDone: string,
  { due = null, repeat = null, repeat_after = null }: ChoreChanges,
): string | undefined {
  const { kind, every, unit, days, monthDay } = readWhen({ due, repeat, repeat_after });
  if (kind !== 'interval' || monthDay !== 'date') return undefined;
  if (unit === 'mo') return monthsLater(lastDone, every);
  if (unit === 'w') return addDays(lastDone, days.length > 0 ? every * 7 - 6 : every * 7);
  return unit === 'd' ? addDays(lastDone, every) : undefined;
}

function unreadable({ phrases, times }: Said, reader: Phrases): Error {
  const bad = phrases.find(({ text }) => !reader.settingsOf([text]) && !reader.settingsOf(['weekly', text]));
  const [first, second] = new Set([...phrases, ...times].map(({ cell }) => cell));
  if (!first) return new Error('A schedule that says nothing cannot be unreadable');
  return bad || !second ? wrong('bad_schedule', bad?.cell ?? first) : wrong('clash', second, { other: address(first) });
}

/** Undefined if the row says nothing of when. */
export function scheduleOf(said: Said, reader: Phrases): ChoreChanges | undefined {
  const { start, lastDone } = said;
  const phrases = [...new Set(said.phrases.map(({ text }) => text))];
  const times = [...new Set(said.times.map(({ time }) => time))];
  if (phrases.length === 0 && !start && times.length === 0) return undefined;
  // A time with no day is every day's.
  const asSaid = reader.settingsOf(phrases.length > 0 ? phrases : [start?.date ?? 'daily'], times);
  if (!asSaid) throw unreadable(said, reader);

  const repeats = asSaid.repeat || asSaid.repeat_after;
  const from = start?.date ?? (lastDone && nextAfter(lastDone, asSaid));
  if (!from) return asSaid;
  // A date is where a series starts, so the phrase is read as on the morning of that day.
  if (repeats) return reader.settingsOf(phrases, times, `${from}T00:00`) ?? asSaid;
  if (asSaid.on_demand) return { ...asSaid, due: from };
  const time = timeOf(asSaid.due ?? '');
  const [other] = said.phrases;
  if (start && other && asSaid.due && !time && dateOf(asSaid.due) !== from) {
    throw wrong('clash', start.cell, { other: address(other.cell) });
  }
  return reader.settingsOf([from], time ? [time] : []);
}

/** The schedule of a chart's row. Undefined if the row's own words leave no room for a choice of days. */
export function onDays(said: Said, days: number[], reader: Phrases, cell: Cell): ChoreChanges | undefined {
  const own = said.phrases.length > 0 ? scheduleOf(said, reader) : undefined;
  const [, every = '1'] = /^FREQ=WEEKLY(?:;INTERVAL=(\d+))?$/.exec(own?.repeat ?? '') ?? [];
  if (own && !/^FREQ=WEEKLY(?:;INTERVAL=\d+)?$/.test(own.repeat ?? '')) return undefined;
  const names = WEEKDAYS.flatMap((_, day) => (days.includes(day) ? [PHRASEBOOKS.en.everyWeekday[day]] : []));
  const phrases = [...(every === '1' ? [] : [`${every} weeks`]), names.join('/')].map((text) => ({ text, cell }));
  const schedule = scheduleOf({ ...said, phrases }, reader);
  return own?.season ? { ...schedule, season: own.season } : schedule;
}
