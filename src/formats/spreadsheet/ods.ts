import { type Place, SHEET_LIMITS, type Sheet, tooLarge, type Value, Workbook } from './grid.ts';
import type { Attributes, ZippedXml } from './zipped-xml.ts';

const SPACES = new Map(Object.entries({ s: ' ', tab: ' ', p: '\n', 'line-break': '\n' }));

interface Found {
  column: number;
  attributes: Attributes;
  text: string;
}

function count(attribute: string | undefined): number {
  return Math.max(1, Math.floor(Number(attribute)) || 1);
}

function cellValue({ attributes, text }: Found): Value {
  const { value, 'date-value': date, 'time-value': time, 'boolean-value': flag } = attributes;
  // A date that is shown as its weekday alone is meant as that.
  if (date && !/^\D+$/.test(text)) return { text: date };
  const [, hours, minutes] = /^PT(\d\d?)H(\d\d?)M/.exec(time ?? '') ?? [];
  if (hours && minutes) return { text: `${hours.padStart(2, '0')}:${minutes.padStart(2, '0')}` };
  if (flag) return { text: flag.toUpperCase() };
  const isNumber = value && Number.isFinite(Number(value)) && !text.trimStart().startsWith('#');
  return isNumber ? { text: value, number: Number(value) } : { text };
}

/** Rows and cells come with a count of repeats, which for the empty rest of a sheet is a million. */
export function readOds(zip: ZippedXml): Workbook {
  const book = new Workbook();
  const hiddenStyles = new Set<string | undefined>();
  const merges: [Place, number, number][] = [];
  let style: string | undefined;
  let sheet: Sheet | undefined;
  let [row, column] = [1, 0];
  let rowAttributes: Attributes = {};
  let cells: Found[] = [];
  let cell: Found | undefined;

  const closeRow = (on: Sheet): void => {
    const repeats = count(rowAttributes['number-rows-repeated']);
    for (const found of cells) {
      const { attributes } = found;
      const across = count(attributes['number-columns-repeated']);
      for (let index = 0; index < repeats * across; index += 1) {
        const place = { sheet: on, row: row + Math.floor(index / across), column: found.column + (index % across) };
        if (!book.put(place, cellValue(found))) break;
        if (/collapse|filter/.test(rowAttributes.visibility ?? '')) on.hiddenRows.add(place.row);
        const [high, wide] = [count(attributes['number-rows-spanned']), count(attributes['number-columns-spanned'])];
        if (high * wide > 1) merges.push([place, place.row + high - 1, place.column + wide - 1]);
      }
    }
    row += repeats;
  };
  const write = (text: string, within: string[]): void => {
    if (cell && !within.includes('annotation') && !within.includes('frame')) cell.text += text;
  };

  zip.walk('content.xml', {
    open(name, attributes, within): void {
      if (name === 'style') style = attributes.name;
      if (name === 'table-properties' && attributes.display === 'false') hiddenStyles.add(style);
      if (name === 'annotation') book.hasComments = true;
      if (name === 'table') {
        sheet = book.addSheet(attributes.name ?? '', hiddenStyles.has(attributes['style-name'] ?? ''));
        row = 1;
      }
      if (name === 'table-row') [rowAttributes, cells, column] = [attributes, [], 0];
      if (name.endsWith('table-cell')) cell = { column, attributes, text: '' };
      write(SPACES.get(name) ?? '', within);
    },
    text(text, within): void {
      if (within.includes('p')) write(text, within);
    },
    close(name): void {
      if (name.endsWith('table-cell') && cell) {
        column += count(cell.attributes['number-columns-repeated']);
        const isFilled = name === 'table-cell' && cellValue(cell).text.trim() !== '';
        if (isFilled && cells.push(cell) > SHEET_LIMITS.columns) throw tooLarge('columns');
        cell = undefined;
      }
      if (name === 'table-row' && sheet) {
        closeRow(sheet);
        cells = [];
      }
    },
  });
  for (const merge of merges) book.merge(...merge);
  return book;
}
