export type Cell = string | number | null;

/** Without it, Excel reads UTF-8 as the local code page. */
export const BYTE_ORDER_MARK = '\uFEFF';

/**
 * The place before whatever could start a formula, even behind blanks or invisible characters. A spreadsheet that
 * expects semicolons or tabs ignores our quotes, so a cell can also begin after one of those or a line break.
 */
const BEFORE_FORMULA = /(^|[;\t\r\n])([^\S\t\r\n]|[\p{Cf}"]|[^\P{Cc}\t\r\n])*[=+\-@＝＋－＠]/gu;
const BEHIND_BLANKS = /^[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r]/u;

function defuse(text: string): string {
  const inner = text.replace(BEFORE_FORMULA, (found, start: string) => `${start}'${found.slice(start.length)}`);
  return BEHIND_BLANKS.test(text) && !inner.startsWith("'") ? `'${inner}` : inner;
}

function write(cell: Cell): string {
  return typeof cell === 'string' ? `"${defuse(cell).replaceAll('"', '""')}"` : String(cell ?? '');
}

/** One record of RFC 4180. Text is always quoted, and a number never. */
export function csvLine(cells: Cell[], separator = ','): string {
  return `${cells.map(write).join(separator)}\r\n`;
}
