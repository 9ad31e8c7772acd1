// CSV and its relatives. The separator is whichever makes a row of headings.
import { CsvError, parse } from 'csv-parse/sync';
import { SHEET_LIMITS, tooLarge, Unreadable, Workbook } from './grid.ts';
import { headingScore } from './headings.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const SNIFFED = { characters: 65_536, lines: 200 };
/** Empty ones too, which cost time though they store nothing. */
const MOST_RECORDS = 5 * SHEET_LIMITS.rows;
const LENIENT = { relax_column_count: true, relax_quotes: true, ltrim: true, record_delimiter: '\n' };
const DECLARED = /^"?sep=([^\n"])"?[,;\t ]*\n/i;
/** The start of JSON or XML, or a key of a household file. */
const ANOTHER_FORMAT = [/^\s*(?:[{<]|\[\s*[[{"\]])/, /^["']?(?:members|chores|household|format|data)["']?\s*:/m];

/** Undefined if the text is no table. */
export function separatorOf(text: string): string | undefined {
  const start = text.slice(0, SNIFFED.characters);
  const declared = DECLARED.exec(start)?.[1];
  if (declared) return declared;
  if (ANOTHER_FORMAT.some((sign) => sign.test(start))) return undefined;
  const lines = start.split('\n', SNIFFED.lines).filter((line) => line.trim() !== '');
  const scores = SEPARATORS.map((separator) =>
    Math.max(0, ...lines.map((line) => headingScore(line.split(separator, SHEET_LIMITS.columns)))),
  );
  const best = Math.max(...scores);
  const isEverywhere = (separator: string): boolean =>
    lines.length > 1 && lines.every((line) => line.includes(separator) && !/^\s*(?:- |#|[\w-]+:\s)/.test(line));
  // A table with no headings that we know is still told so, and not that it is bad YAML.
  return best > 0 ? SEPARATORS[scores.indexOf(best)] : SEPARATORS.find(isEverywhere);
}

/** Excel can write every row that was ever formatted. */
function withoutEmptyEnd(text: string, separator: string): string {
  let end = text.length;
  while (end > 0 && `\n ${separator}`.includes(text.charAt(end - 1))) end -= 1;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd + 1);
}

/** Rows are numbered as a spreadsheet shows them: a line break within a cell starts none, and `sep=` is none. */
export function readDelimited(text: string, separator: string): Workbook {
  const book = new Workbook();
  const sheet = book.addSheet('');
  const widths = new Map<number, number>();
  sheet.widths = widths;
  const onRecord = (fields: string[]): null => {
    const row = widths.size + 1;
    if (row > MOST_RECORDS) throw tooLarge('rows');
    widths.set(row, fields.length);
    for (const [column, field] of fields.entries()) if (field) book.put({ sheet, row, column }, { text: field });
    return null;
  };
  try {
    const body = withoutEmptyEnd(text.replace(DECLARED, ''), separator);
    parse(body, { ...LENIENT, delimiter: separator, on_record: onRecord });
  } catch (error) {
    throw error instanceof CsvError ? new Unreadable('open_quote', { row: String(widths.size + 1) }) : error;
  }

  // The one sign that a text file was cut short: its last line breaks off where those before it are whole.
  const [last = 0, ...before] = [0, 1, 2].map((back) => widths.get(widths.size - back) ?? 0);
  if (!text.endsWith('\n') && sheet.rows.has(widths.size) && before[0] === before[1] && last < (before[0] ?? 0)) {
    throw new Unreadable('cut_short', { row: String(widths.size) });
  }
  return book;
}
