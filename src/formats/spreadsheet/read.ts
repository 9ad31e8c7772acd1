// A household from a list of chores in a spreadsheet.
import { writeInstant } from '../../engines/time/local-time.ts';
import { dateOf } from '../../engines/time/written.ts';
import type { Language } from '../../locales/translate.ts';
import { LIMITS, nameKey, type TimeZone } from '../../schema/basics.ts';
import type { FileMember } from '../../schema/household-file.ts';
import { HOUSEHOLD_DEFAULTS } from '../../schema/settings.ts';
import { uniqueNames } from '../names.ts';
import { excerpt, fail, type Message } from '../problems.ts';
import { chooseZone, householdName, type ImportOptions, type ReadResult, withAdmin } from '../reading.ts';
import { Report } from '../report.ts';
import { choresOf } from './chores.ts';
import { habitsIn } from './dates.ts';
import { type Context, type Sketch, sketchesOf } from './entries.ts';
import { type Cell, Unreadable, type Workbook } from './grid.ts';
import { cellsIn, linesOf } from './lines.ts';
import { Notes } from './notes.ts';
import { markIn } from './numbers.ts';
import { openWorkbook } from './open.ts';
import { People } from './people.ts';
import { Phrases } from './schedules.ts';
import { type Table, tablesOn } from './tables.ts';

/** Beyond the first, so that they can all be put right at once. */
const MOST_CELLS_NAMED = 10;

/** Undefined if the file is no spreadsheet. */
export function readSpreadsheet(bytes: Uint8Array, options: ImportOptions): ReadResult | undefined {
  try {
    const opened = openWorkbook(bytes);
    return (
      opened && readWorkbook(opened.book, options, opened.guessed ? [{ key: 'files.notes.encoding_guessed' }] : [])
    );
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { ok: false, problem: { message: { key: `sheet.problems.${error.reason}`, facts: error.facts } } };
  }
}

function tablesIn(book: Workbook, part: string | undefined, notes: Notes): Table[] {
  const filled = book.sheets.filter(({ rows }) => rows.size > 0);
  const chosen = filled.filter(({ name, hidden }) => (part === undefined ? !hidden : nameKey(name) === nameKey(part)));
  if (part !== undefined && chosen.length === 0) {
    throw new Unreadable('no_such_sheet', {
      name: excerpt(part),
      names: filled.map(({ name }) => excerpt(name)).join(', '),
    });
  }
  // Among one sheet, "C7" says it all.
  if (filled.length === 1) for (const sheet of filled) sheet.name = '';
  if (book.hasComments) notes.add('comments');
  const tables = chosen.flatMap((sheet) => tablesOn(sheet, notes));
  if (!tables.some(({ shape }) => shape !== 'members')) throw new Unreadable('no_table');
  for (const sheet of filled)
    if (!tables.some((table) => (table.sheet.turnedFrom ?? table.sheet) === sheet))
      notes.add('sheets_left_out', sheet.name);
  return tables;
}

function sketchesIn(
  tables: Table[],
  shared: Omit<Context, 'calendar' | 'mark'>,
  zone: TimeZone,
  { t }: Language,
): Sketch[] {
  const { notes, phrases } = shared;
  const sketches: Sketch[] = [];
  const mistakes: Unreadable[] = [];
  const count = tables.reduce((sum, { rows }) => sum + rows.length, 0);
  if (count > 2 * LIMITS.chores) throw new Unreadable('too_large', { what: 'chores', limit: LIMITS.chores });

  for (const table of tables) {
    const lines = linesOf(table, notes, (text) => phrases.inHeading(text) !== undefined);
    const under = (...columns: Parameters<typeof cellsIn>[1][]): Cell[] =>
      lines.flatMap((line) => cellsIn(line, ...columns));
    const calendar = { ...habitsIn(under('when', 'due', 'last_done', 'time')), zone, today: dateOf(phrases.now) };
    const context = { ...shared, calendar, mark: markIn(under('points', 'minutes')) };
    for (const line of lines) {
      if (mistakes.length > MOST_CELLS_NAMED) break;
      try {
        for (const sketch of sketchesOf(line, context)) {
          if (sketches.push(sketch) > 10 * LIMITS.chores)
            throw new Unreadable('too_large', { what: 'chores', limit: LIMITS.chores });
        }
      } catch (error) {
        if (!(error instanceof Unreadable) || !error.facts.cell) throw error;
        mistakes.push(error);
      }
    }
  }
  const [first, ...others] = mistakes;
  if (!first) return sketches;
  const cells = [...new Set(others.map(({ facts }) => facts.cell))].filter((cell) => cell !== first.facts.cell);
  if (cells.length === 0) throw first;
  throw new Unreadable('also', { problem: t(`sheet.problems.${first.reason}`, first.facts), cells: cells.join(', ') });
}

/** A sheet with points and no adult in it is the children's, and whoever keeps it is not on it. */
function membersOf(
  people: People,
  hasPoints: boolean,
  { t }: Language,
): { members: FileMember[]; approvals: boolean; notes: Message[] } {
  const members = people.all().map(
    ({ name, role }): FileMember => ({
      name,
      ...(role !== 'member' && { approver: true }),
      ...(role === 'admin' && { admin: true }),
    }),
  );
  const hasAdult = members.some(({ approver }) => approver);
  const name = t('files.names.admin');
  if (!hasAdult && (hasPoints || members.length === 0) && !people.has(name)) {
    const notes: Message[] = [{ key: 'files.notes.admin_added', facts: { name } }];
    return { members: [...members, { name, approver: true, admin: true }], approvals: hasPoints, notes };
  }
  return { ...withAdmin(members), approvals: hasAdult && members.some(({ approver }) => !approver) };
}

function readWorkbook(book: Workbook, options: ImportOptions, early: Message[]): ReadResult {
  const { language } = options;
  const notes = new Notes();
  const tables = tablesIn(book, options.part, notes);
  const chosen = chooseZone(undefined, options.timeZone);
  if (!chosen.ok) return chosen;

  const people = new People();
  const phrases = new Phrases(writeInstant(chosen.zone, options.now));
  const sketches = sketchesIn(tables, { people, phrases, notes }, chosen.zone, language);
  if (sketches.length === 0) throw new Unreadable('no_table');
  const points = sketches.some(({ settings }) => settings.points);
  const { members, approvals, notes: aboutAdmin } = membersOf(people, points, language);
  const { chores, rows } = choresOf(sketches, { people, phrases, notes, approvals });
  if (chores.length > LIMITS.chores)
    return fail('files.problems.too_many_chores', { count: chores.length, limit: LIMITS.chores });
  people.noteLookAlikes(notes);
  if (!approvals) notes.add('no_approvals');
  if (!points) notes.add('no_points');

  const report = new Report(language);
  const unique = uniqueNames(
    chores.map(({ name }) => name),
    report,
  );
  const name = householdName(language, options.defaultName);
  const settings = { ...HOUSEHOLD_DEFAULTS, name, time_zone: chosen.zone, language: language.tag, approvals, points };
  const founding = { settings, members, chores: chores.map((chore) => ({ ...chore, name: unique(chore.name) })) };
  const named: Message = {
    key: 'sheet.members',
    facts: { names: language.list(members.map((member) => member.name)) },
  };
  return {
    ok: true,
    reading: {
      format: 'spreadsheet',
      content: { founding },
      notes: [...early, named, ...aboutAdmin, ...notes.messages(), ...report.notes()],
      lineOf: (list, index) => (list === 'chores' ? rows[index] : undefined),
    },
  };
}
