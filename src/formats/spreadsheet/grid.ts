// What every kind of spreadsheet file is read into, and the limits that hold while it is.
import { stripVTControlCharacters } from 'node:util';
import type { sheet } from '../../locales/en/sheet.ts';
import type { Facts } from '../../locales/translate.ts';
import { excerpt } from '../problems.ts';

const MEGABYTE = 1024 * 1024;

/** Rows, columns and cells count only where they hold something. */
export const SHEET_LIMITS = {
  textBytes: 4 * MEGABYTE,
  /** Pictures make a workbook large, and are never unpacked. */
  workbookBytes: 32 * MEGABYTE,
  unpackedBytes: 32 * MEGABYTE,
  zipEntries: 5000,
  sheets: 200,
  rows: 10_000,
  columns: 500,
  cells: 200_000,
  characters: 4_000_000,
} as const;

export interface Value {
  /** A date or time that the file stores as one is in ISO 8601. */
  text: string;
  /** Set where the file stores a number, whose decimal mark is then in no doubt. */
  number?: number;
  /** A formula that was never worked out. */
  unsaved?: boolean;
}

export interface Place {
  sheet: Sheet;
  /** From 1. */
  row: number;
  /** From 0. */
  column: number;
}

export interface Cell extends Value, Place {}

export interface Row {
  number: number;
  /** By column. Merged cells are one and the same object. */
  cells: Map<number, Cell>;
}

export interface Sheet {
  /** Empty for a text file. */
  name: string;
  hidden: boolean;
  rows: Map<number, Row>;
  hiddenRows: Set<number>;
  /** For a text file, how many fields each row has. */
  widths?: Map<number, number>;
  date1904?: boolean;
  /** The sheet whose columns are this one's rows. */
  turnedFrom?: Sheet;
}

/** Ends the reading from however deep inside a parser. It never leaves this folder. */
export class Unreadable extends Error {
  constructor(
    readonly reason: keyof typeof sheet.problems,
    readonly facts: Facts = {},
  ) {
    super(reason);
  }
}

function columnName(column: number): string {
  return (column >= 26 ? columnName(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));
}

function onSheet({ name }: Sheet, part: string | number): string {
  return name ? `${excerpt(name)}!${part}` : String(part);
}

export function rowOn(sheet: Sheet, row: number): string {
  return onSheet(sheet, sheet.turnedFrom ? columnName(row - 1) : row);
}

export function columnOn(sheet: Sheet, column: number): string {
  return onSheet(sheet, sheet.turnedFrom ? column + 1 : columnName(column));
}

export function address({ sheet, row, column }: Place): string {
  return onSheet(sheet, sheet.turnedFrom ? columnName(row - 1) + (column + 1) : columnName(column) + row);
}

export function wrong(reason: Unreadable['reason'], cell: Place & { text?: string }, more?: Facts): Unreadable {
  return new Unreadable(reason, { cell: address(cell), value: excerpt(cell.text ?? ''), ...more });
}

export function tooLarge(limit: keyof typeof SHEET_LIMITS): Unreadable {
  const inBytes = limit.endsWith('Bytes');
  return new Unreadable('too_large', { what: limit, limit: SHEET_LIMITS[limit] / (inBytes ? MEGABYTE : 1) });
}

/** Each once, from left to right. */
export function cellsOf({ cells }: Row): Cell[] {
  return [...new Set(cells.values())].sort((a, b) => a.column - b.column);
}

/** Control codes, and the invisible marks that come with pasted text. Joiners stay, since emoji need them. */
const UNSEEN = /[^\P{Cc}\n\t]|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]|\p{Cs}/gu;

/** Stores only what is there, so a size that a file merely claims costs nothing. */
export class Workbook {
  readonly sheets: Sheet[] = [];
  hasComments = false;
  private readonly used = { rows: 0, cells: 0, characters: 0 };

  addSheet(name: string, hidden = false): Sheet {
    if (this.sheets.length >= SHEET_LIMITS.sheets) throw tooLarge('sheets');
    const added: Sheet = { name, hidden, rows: new Map(), hiddenRows: new Set() };
    this.sheets.push(added);
    return added;
  }

  /** Returns whether there was anything to store. */
  put(place: Place, value: Value): boolean {
    this.use('characters', value.text.length);
    const text = stripVTControlCharacters(value.text)
      .replace(/\r\n?/g, '\n')
      .replace(UNSEEN, '')
      .normalize('NFC')
      .trim();
    if (text === '' && !value.unsaved) return false;
    if (place.column >= SHEET_LIMITS.columns) throw tooLarge('columns');
    this.store(place, { ...place, ...value, text });
    return true;
  }

  /** Spreads a cell over the rows that hold anything, down to `lastRow` and across to `lastColumn`. */
  merge({ sheet, row, column }: Place, lastRow: number, lastColumn: number): void {
    const cell = sheet.rows.get(row)?.cells.get(column);
    if (!cell) return;
    for (let down = row; down <= Math.min(lastRow, row + SHEET_LIMITS.rows); down += 1) {
      this.use('cells', 1);
      if (!sheet.rows.has(down)) continue;
      for (let across = column; across <= Math.min(lastColumn, SHEET_LIMITS.columns - 1); across += 1) {
        this.use('characters', cell.text.length);
        this.store({ sheet, row: down, column: across }, cell);
      }
    }
  }

  private store({ sheet, row, column }: Place, cell: Cell): void {
    this.use('cells', 1);
    if (!sheet.rows.has(row)) {
      this.use('rows', 1);
      sheet.rows.set(row, { number: row, cells: new Map() });
    }
    sheet.rows.get(row)?.cells.set(column, cell);
  }

  private use(what: keyof Workbook['used'], amount: number): void {
    this.used[what] += amount;
    if (this.used[what] > SHEET_LIMITS[what]) throw tooLarge(what);
  }
}
