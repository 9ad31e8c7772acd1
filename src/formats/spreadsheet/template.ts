// A list to start from, in the reader's language.
import writeExcelFile from 'write-excel-file/node';
import type { Language } from '../../locales/translate.ts';
import type { TemplateFormat } from '../../schema/template.ts';
import { BYTE_ORDER_MARK, type Cell, csvLine } from '../csv.ts';

const HEADINGS = [
  'chore',
  'who',
  'turns',
  'when',
  'time',
  'due',
  'points',
  'minutes',
  'room',
  'approver',
  'notes',
] as const;
const WIDTHS = [28, 20, 14, 24, 10, 14, 9, 10, 16, 16, 40];
const EXAMPLES = [
  { key: 'bed', time: '08:00', points: 1, minutes: 2 },
  { key: 'dishes', time: '19:30', points: 3, minutes: 15 },
  { key: 'bins', time: null, points: 2, minutes: 5 },
  { key: 'bathroom', time: null, points: 10, minutes: 30 },
  { key: 'plants', time: null, points: 2, minutes: 10 },
] as const;

function rowsOf({ t }: Language): Cell[][] {
  const examples = EXAMPLES.map(({ key, time, points, minutes }) => {
    const [chore, who, turns, when, room, notes] = t(`sheet.template.rows.${key}`).split('|');
    const cells = [chore, who, turns, when, time, null, points, minutes, room, t('sheet.template.adult'), notes];
    return cells.map((cell) => cell || null);
  });
  return [HEADINGS.map((heading) => t(`sheet.template.headings.${heading}`)), ...examples];
}

export function templateName({ t }: Language, format: TemplateFormat): string {
  return `${t('sheet.template.file')}.${format}`;
}

export async function template(language: Language, format: TemplateFormat): Promise<Buffer> {
  const rows = rowsOf(language);
  if (format === 'csv') {
    // Excel expects semicolons wherever the comma is the decimal mark. A `sep=` line would make it forget the encoding.
    const separator = (0.5).toLocaleString(language.locale).includes(',') ? ';' : ',';
    return Buffer.from(BYTE_ORDER_MARK + rows.map((row) => csvLine(row, separator)).join(''));
  }
  const cells = rows.map((row, index) =>
    row.map((value) => (value === null ? null : { value, ...(index === 0 && { fontWeight: 'bold' as const }) })),
  );
  const columns = WIDTHS.map((width) => ({ width }));
  return writeExcelFile(cells, { sheet: language.t('sheet.template.sheet'), columns, stickyRowsCount: 1 }).toBuffer();
}
