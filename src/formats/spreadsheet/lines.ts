// Sorts the rows of a table into those that are about a chore, and the headings, totals and remarks among them.
import { type Cell, cellsOf, type Row, rowOn, wrong } from './grid.ts';
import type { Notes } from './notes.ts';
import type { Field, Table } from './tables.ts';
import { isBlank, isUnticked, says } from './words.ts';

export type Entry = Field & { cell: Cell };

export interface Line {
  table: Table;
  row: number;
  /** The chore's name or, in a table that has none, the person's. */
  subject: Cell;
  /** The cells that say something, the subject's included. */
  entries: Entry[];
  /** The heading that it stands under: "Kitchen", "Daily". */
  section?: Cell | undefined;
}

const DITTO = /^(?:["”″〃]|''|-"-|ditto|dito|[ií]dem)$/i;
const FORMULA_ERROR = /^(?:#[¡¿]?[\p{Lu}/0_]{2,12}[!?]|#N\/[AD]|#NV|#{3,}|Err:\d+)$/u;
const REMARK = /^[*#]|:\s|[.!]$/;

export function cellsIn({ entries }: Line, ...columns: Field['column'][]): Cell[] {
  return [...new Set(entries.filter(({ column }) => columns.includes(column)).map(({ cell }) => cell))];
}

/** Refuses what a formula failed to give. */
export function checkFormulas({ entries }: Line): void {
  for (const { cell } of entries.filter(({ column }) => column !== 'done')) {
    if (cell.unsaved) throw wrong('unsaved_formula', cell);
    if (FORMULA_ERROR.test(cell.text)) throw wrong('formula_error', cell);
  }
}

function isShouted(text: string): boolean {
  return /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text);
}

function isTotal(row: Row, subject: Cell | undefined): boolean {
  const isSum = ({ text, unsaved }: Cell): boolean => unsaved === true || /^[\d\s.,:€$£]+$/.test(text);
  const cells = cellsOf(row);
  if (subject) return says('total', subject.text);
  return cells.every(isSum) || cells.some(({ text }) => says('total', text));
}

/** In a text file, a separator within a cell pushes the rest of its row one column along. */
function checkWidth({ sheet, headings }: Table, row: Row): void {
  const width = Math.max(...[0, 1].map((up) => sheet.widths?.get(headings.number - up) ?? 0));
  const stray = sheet.widths && cellsOf(row).find(({ column }) => column >= width);
  if (stray) throw wrong('stray_cell', stray);
}

/** `isSchedule` tells a heading such as "Weekly" from a chore about which nothing is said. */
export function linesOf(table: Table, notes: Notes, isSchedule: (text: string) => boolean): Line[] {
  const { sheet, shape, fields, rows, title } = table;
  const own = fields.find(({ column }) => column === (shape === 'chores' ? 'chore' : 'who'))?.index ?? 0;
  const allShout = rows.every(({ cells }) => !/\p{Ll}/u.test(cells.get(own)?.text ?? ''));
  const lastFull = rows.findLast((row) => cellsOf(row).length > 1)?.number ?? Number.POSITIVE_INFINITY;
  // Flatmates' chores are often called "Kitchen" and "Bathroom".
  const roomsAreChores = rows.some((row) => cellsOf(row).length > 1 && says('room', row.cells.get(own)?.text ?? ''));
  const lines: Line[] = [];
  const asSection = (cell: Cell): Cell => {
    const text = cell.text.replace(/:$/, '').trim();
    notes.add('sections', text);
    return { ...cell, text };
  };
  let section = title && asSection(title);
  let amongRewards = false;

  for (const row of rows) {
    const cells = cellsOf(row).filter(({ text, unsaved }) => unsaved || !isBlank(text));
    const [first] = cells;
    if (!first || cells.every(({ text, unsaved }) => !unsaved && isUnticked(text))) continue;
    const subject = cells.find((cell) => cell === row.cells.get(own));
    const leaveOut = (): void => notes.add('rows_left_out', `${rowOn(sheet, row.number)} (${first.text})`);
    const isAlone = cells.length === 1 && first.row === row.number;
    // A price list often stands below the chores. A line of its own, such as "Weekly chores", ends it.
    if (isAlone && isSchedule(first.text)) amongRewards = false;
    amongRewards ||= says('rewards', first.text);
    if (amongRewards) {
      notes.add('rewards_left_out', `${rowOn(sheet, row.number)} (${first.text})`);
      continue;
    }
    const isComment = /^(?:#\s|\/\/)/.test(first.text) && first.column === 0;
    const isUnits = cells.every(({ text }) => /^[([].*[)\]]$/s.test(text));
    if (
      isTotal(row, subject) ||
      isComment ||
      isUnits ||
      (isAlone && row.number > lastFull && REMARK.test(first.text))
    ) {
      leaveOut();
      continue;
    }
    if (isAlone && shape === 'chores' && !FORMULA_ERROR.test(first.text)) {
      const { text } = first;
      const isBanner = fields.filter(({ index }) => row.cells.get(index) === first).length > 1;
      const leadsOn = row.number < lastFull && Number.isFinite(lastFull);
      const isMarked =
        text.endsWith(':') || (leadsOn && ((isShouted(text) && !allShout) || (says('room', text) && !roomsAreChores)));
      if (isBanner || ((subject || first.column < own) && (isMarked || first.column < own || isSchedule(text)))) {
        section = asSection(first);
        continue;
      }
    }
    checkWidth(table, row);

    const entries = fields.flatMap((field): Entry[] => {
      const found = row.cells.get(field.index);
      if (!found || !cells.includes(found) || field.column === 'status') return [];
      const above = DITTO.test(found.text) && lines.at(-1)?.entries.find(({ index }) => index === field.index);
      return [above || { ...field, cell: found }];
    });
    const named = entries.find(({ index }) => index === own)?.cell;
    if (named) {
      lines.push({ table, row: row.number, subject: named, entries, section });
      if (sheet.hiddenRows.has(row.number)) notes.add('hidden_rows', named.text);
    } else if (entries.every(({ column }) => column === 'done')) {
      leaveOut();
    } else {
      throw wrong('no_name', { sheet, row: row.number, column: own }, { shape });
    }
  }
  return lines;
}
