import { parse } from '../schema/flaws.ts';
import { EXPORT_VERSION, ExportFile } from '../schema/household-file.ts';
import { archiveDamage } from './archive-check.ts';
import { type Document, flawProblem, type Message } from './documents.ts';
import { readHouseholdFile } from './household-file.ts';
import { fail } from './problems.ts';
import type { ImportOptions, ReadResult } from './reading.ts';
import type { Fields } from './values.ts';

export function readExport(document: Document, fields: Fields, options: ImportOptions): ReadResult {
  const { format: _format, format_version: version, id: _id, state, ...readable } = fields;
  // Checked first, because a newer format may well have keys that would be refused as misspelt.
  if (typeof version === 'number' && version > EXPORT_VERSION) {
    return fail('files.problems.newer_export', { version, known: EXPORT_VERSION });
  }
  if (state === undefined || state === null) return readHouseholdFile(document, readable, options);

  const parsed = parse(ExportFile.required({ state: true }), fields);
  if (!parsed.ok) return { ok: false, problem: flawProblem(document, parsed.flaw, parsed.path) };
  const archive = parsed.value.state;
  const message = archiveDamage(archive);
  if (message) return { ok: false, problem: { message } };

  const file = archive.household.settings.time_zone;
  const given = options.timeZone ?? file;
  const notes: Message[] =
    given.toLowerCase() === file.toLowerCase() ? [] : [{ key: 'files.notes.zone_kept', facts: { file, given } }];
  const lineOfChore = (index: number): number | undefined => document.lineOf(['chores', index]);
  return { ok: true, reading: { format: 'export', content: { archive }, notes, lineOfChore } };
}
