// Tells the kinds of spreadsheet file apart, by what is in them.
import { decode } from '../text/decode.ts';
import { readDelimited, separatorOf } from './delimited.ts';
import { SHEET_LIMITS, tooLarge, Unreadable, type Workbook } from './grid.ts';
import { readOds } from './ods.ts';
import { readXlsx } from './xlsx.ts';
import { ZippedXml } from './zipped-xml.ts';

const ZIP = 'PK\x03\x04';
/** An .xls file, and also any workbook that has a password. */
const COMPOUND_FILE = '\xd0\xcf\x11\xe0';
const WEB_PAGE_OR_FLAT_XML = /^\s*<(?=[\s\S]*<(?:table|workbook|office:document)\b)/i;

function openZip(bytes: Uint8Array): Workbook {
  const zip = new ZippedXml(bytes);
  if (zip.has(/\.iwa$|^index\.zip$/)) throw new Unreadable('save_as', { kind: 'numbers' });
  if (zip.has(/^xl\/workbook\.bin$/)) throw new Unreadable('save_as', { kind: 'other' });
  if (zip.has(/^xl\//)) return readXlsx(zip);
  if (zip.has(/^content\.xml$/)) return readOds(zip);
  throw new Unreadable('not_a_workbook');
}

/** Undefined for what is no spreadsheet. `guessed` is about a text file's encoding. */
export function openWorkbook(bytes: Uint8Array): { book: Workbook; guessed?: boolean } | undefined {
  const start = Buffer.from(bytes.subarray(0, 16_384)).toString('latin1');
  if (start.startsWith(ZIP)) return { book: openZip(bytes) };
  if (start.startsWith(COMPOUND_FILE)) throw new Unreadable('save_as', { kind: 'xls' });
  if (WEB_PAGE_OR_FLAT_XML.test(start.replace(/^\xef\xbb\xbf/, ''))) throw new Unreadable('save_as', { kind: 'other' });

  if (bytes.length > SHEET_LIMITS.textBytes) {
    if (separatorOf(new TextDecoder().decode(bytes.subarray(0, start.length)))) throw tooLarge('textBytes');
    return undefined;
  }
  const decoded = decode(bytes);
  const separator = decoded.ok && separatorOf(decoded.text);
  return separator ? { book: readDelimited(decoded.text, separator), guessed: decoded.guessed } : undefined;
}
