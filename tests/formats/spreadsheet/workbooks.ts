import AdmZip from 'adm-zip';
import { imported } from '../reading.ts';

export const CLEAN = `Chore,Who,When,Due,Time,Points
Dishes,"Ana, Ben",daily,2027-03-15,19:30,2.5
Bins,Zoë,"Mon, Wed",2027-03-22,07:00,5
Bathroom,Mum,every 2 weeks,2027-04-03,,1250
`;

/** All that a file makes, without the notes on how. */
export function household(file: unknown) {
  const { settings, members, chores } = imported(file);
  return { settings, members, chores };
}

export function lines(...rows: string[]) {
  return `${rows.join('\n')}\n`;
}

export function zipOf(parts: Record<string, string | Buffer>) {
  const zip = new AdmZip();
  for (const [name, content] of Object.entries(parts)) zip.addFile(name, Buffer.from(content));
  return zip.toBuffer();
}

const link = (id: string, type: string, target: string) =>
  `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;

export function row(number: number, cells: string[], attributes = '') {
  const written = cells.map((cell) => (cell.startsWith('<') ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`));
  return `<row r="${number}" ${attributes}>${written.join('')}</row>`;
}

/** For what no library would write. Style 1 is a date, 2 a time, and 3 a weekday. */
export function rawXlsx(sheet: string, { strings = '', properties = '', before = '' } = {}) {
  return zipOf({
    '_rels/.rels': `<Relationships>${link('a', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('a', 'worksheet', '/xl/one.xml')}${link('b', 'sharedStrings', 'strings.xml')}${link('c', 'styles', 'styles.xml')}</Relationships>`,
    'xl/workbook.xml': `<x:workbook><x:workbookPr ${properties}/><x:sheets><x:sheet name="One" r:id="a"/></x:sheets></x:workbook>`,
    'xl/strings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-409]h:mm\\ AM/PM;@"/><numFmt numFmtId="165" formatCode="dddd"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>',
    'xl/one.xml': `${before}<worksheet>${sheet}</worksheet>`,
  });
}

export function rawOds(rows: string) {
  return zipOf({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:document-content><table:table table:name="One">${rows}</table:table></office:document-content>`,
  });
}
