import { posix } from 'node:path';
import { SHEET_LIMITS, type Sheet, tooLarge, Unreadable, type Value, Workbook } from './grid.ts';
import { fromSerial, type Shown, shownBy } from './serials.ts';
import type { Attributes, ZippedXml } from './zipped-xml.ts';

interface Link {
  id: string | undefined;
  type: string;
  path: string;
}

interface Shared {
  strings: string[];
  /** By the number of a cell's style. */
  formats: Shown[];
}

function isOn(flag: string | undefined): boolean {
  return flag === '1' || flag === 'true';
}

function linksOf(zip: ZippedXml, part: string): Link[] {
  const folder = posix.dirname(part);
  const links: Link[] = [];
  zip.walk(posix.join(folder, '_rels', `${posix.basename(part)}.rels`), {
    open(name, { Id, Type = '', Target = '' }): void {
      if (name !== 'Relationship') return;
      if (links.length >= SHEET_LIMITS.zipEntries) throw tooLarge('zipEntries');
      links.push({ id: Id, type: posix.basename(Type), path: posix.resolve('/', folder, Target).slice(1) });
    },
  });
  return links;
}

/** Rich text is several runs. `rPh` is a guide to pronunciation, and no part of the text. */
function isText(within: string[]): boolean {
  return within.at(-1) === 't' && !within.includes('rPh');
}

function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

function readStrings(zip: ZippedXml, path: string): string[] {
  const strings: string[] = [];
  let current = '';
  zip.walk(path, {
    text(text, within): void {
      if (isText(within)) current += text;
    },
    close(name): void {
      if (name !== 'si') return;
      if (strings.push(unescaped(current)) > SHEET_LIMITS.cells) throw tooLarge('cells');
      current = '';
    },
  });
  return strings;
}

function readFormats(zip: ZippedXml, path: string): Shown[] {
  const own = new Map<number, Shown>();
  const formats: Shown[] = [];
  zip.walk(path, {
    open(name, { numFmtId, formatCode }, within): void {
      const id = Number(numFmtId);
      if (name === 'numFmt' && within.at(-1) === 'numFmts') own.set(id, shownBy(id, formatCode));
      if (name === 'xf' && within.at(-1) === 'cellXfs') formats.push(own.get(id) ?? shownBy(id, undefined));
    },
  });
  return formats;
}

function position(reference: string): { row: number; column: number } {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?(\d{1,7})$/.exec(reference) ?? [];
  if (!letters) throw new Unreadable('damaged');
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { row: Number(digits), column };
}

function cellValue({ t: type = 'n', s: style }: Attributes, text: string, shared: Shared, sheet: Sheet): Value {
  if (text === '') return { text };
  if (type === 's') {
    const found = shared.strings[Number(text)];
    if (found === undefined) throw new Unreadable('damaged');
    return { text: found };
  }
  if (type === 'b') return { text: isOn(text) ? 'TRUE' : 'FALSE' };
  if (type === 'd') return { text: text.replace(/^(?:1899-12-3\d)?T|Z$/g, '') };
  if (type !== 'n' || !Number.isFinite(Number(text))) return { text: unescaped(text) };
  return fromSerial(Number(text), shared.formats[Number(style ?? 0)] ?? 'number', sheet.date1904);
}

function readSheet(zip: ZippedXml, path: string, book: Workbook, sheet: Sheet, shared: Shared): void {
  let [row, column] = [0, -1];
  let isHidden = false;
  let cell = { attributes: {} as Attributes, text: '', formula: false };
  zip.walk(path, {
    open(name, attributes): void {
      if (name === 'row') {
        [row, column] = [attributes.r ? position(`A${attributes.r}`).row : row + 1, -1];
        isHidden = isOn(attributes.hidden);
      } else if (name === 'c') {
        column = attributes.r ? position(attributes.r).column : column + 1;
        cell = { attributes, text: '', formula: false };
      } else if (name === 'f') {
        cell.formula = true;
      } else if (name === 'mergeCell') {
        const [from = '', to = from] = (attributes.ref ?? '').split(':', 2);
        const last = position(to);
        book.merge({ sheet, ...position(from) }, last.row, last.column);
      }
    },
    text(text, within): void {
      if (within.at(-1) === 'v' || isText(within)) cell.text += text;
    },
    close(name): void {
      if (name !== 'c' || (cell.text === '' && !cell.formula)) return;
      // A formula that gives empty text has been worked out, and says so by its type.
      const unsaved = cell.text === '' && cell.attributes.t !== 'str';
      const value = { ...cellValue(cell.attributes, cell.text, shared, sheet), unsaved };
      if (book.put({ sheet, row, column }, value) && isHidden) sheet.hiddenRows.add(row);
    },
  });
}

export function readXlsx(zip: ZippedXml): Workbook {
  const main = linksOf(zip, '').find(({ type }) => type === 'officeDocument')?.path;
  if (!main) throw new Unreadable('damaged');
  const links = linksOf(zip, main);
  const pathOf = (wanted: string): string | undefined => links.find(({ type }) => type === wanted)?.path;
  const [strings, styles] = [pathOf('sharedStrings'), pathOf('styles')];
  const shared = {
    strings: strings ? readStrings(zip, strings) : [],
    formats: styles ? readFormats(zip, styles) : [],
  };

  const book = new Workbook();
  book.hasComments = zip.has(/^xl\/comments/);
  const parts: [Sheet, Link | undefined][] = [];
  let date1904 = false;
  zip.walk(main, {
    open(name, attributes): void {
      if (name === 'workbookPr') date1904 ||= isOn(attributes.date1904);
      if (name !== 'sheet') return;
      const sheet = book.addSheet(attributes.name ?? '', /hidden/i.test(attributes.state ?? ''));
      parts.push([sheet, links.find(({ id }) => id === attributes.id)]);
    },
  });
  for (const [sheet, link] of parts) {
    if (!link) throw new Unreadable('damaged');
    sheet.date1904 = date1904;
    if (link.type === 'worksheet') readSheet(zip, link.path, book, sheet, shared);
  }
  return book;
}
