import { isSqlite } from '../store/foreign-sqlite.ts';
import { readDatabase } from './databases/read.ts';
import { type Document, readDocuments } from './documents.ts';
import { readHouseholdFile } from './household-file.ts';
import { openContainer } from './kidschores/container.ts';
import { readKidsChores } from './kidschores/read.ts';
import { fail } from './problems.ts';
import { readExport } from './read-export.ts';
import { chooseZone, type ImportOptions, type ReadResult } from './reading.ts';
import { readSpreadsheet } from './spreadsheet/read.ts';
import { isFields } from './values.ts';

export type { Reading } from './reading.ts';

/** Recognises a file by what is in it, and reads it into all that is needed to make a household. */
export function readImport(bytes: Uint8Array, options: ImportOptions): ReadResult {
  // A mistyped zone is refused even where the file's own would stand.
  const zone = options.timeZone === undefined ? undefined : chooseZone(undefined, options.timeZone);
  if (zone && !zone.ok) return zone;

  if (isSqlite(bytes)) return readDatabase(bytes, options);
  const spreadsheet = readSpreadsheet(bytes, options);
  if (spreadsheet) return spreadsheet;
  const read = readDocuments(bytes);
  if (!read.ok) return read;
  const [document, second] = read.documents;
  if (!document || second) {
    return fail('files.problems.several_documents', { count: read.documents.length }, second?.lineOf([]));
  }
  const result = readDocument(document, options);
  if (!result.ok) return result;
  return { ok: true, reading: { ...result.reading, notes: [...read.notes, ...result.reading.notes] } };
}

function readDocument(document: Document, options: ImportOptions): ReadResult {
  const fields = document.value;
  if (!isFields(fields)) return fail('files.problems.unrecognised');
  if (fields.format === 'pitchin') return readExport(document, fields, options);
  if ('members' in fields) return readHouseholdFile(document, fields, options);
  const container = openContainer(fields);
  if (container) return container.ok ? readKidsChores(container, options) : container;
  // A household file with its members missing or misspelt gets a better answer than "unrecognised".
  if ('household' in fields || Array.isArray(fields.chores)) return readHouseholdFile(document, fields, options);
  return fail('files.problems.unrecognised');
}
