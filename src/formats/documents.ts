import type { Flaw } from '../schema/flaws.ts';
import { excerpt, type Failure, type FileProblem, fail, type Message } from './problems.ts';
import { decode, headOf } from './text/decode.ts';
import { type Document, EXPORT_HEAD, FILE_LIMITS, megabytes, startsAsExport } from './text/document.ts';
import { looksLikeJson, readJson } from './text/json.ts';
import { readYaml } from './text/yaml.ts';
import { valueAt } from './values.ts';

export { describeProblem, type FileProblem, type Message } from './problems.ts';
export type { Document } from './text/document.ts';

/** Reads JSON, or any number of YAML documents, in whichever encoding they were saved. */
export function readDocuments(bytes: Uint8Array): { ok: true; documents: Document[]; notes: Message[] } | Failure {
  if (bytes.length > FILE_LIMITS.exportBytes)
    return fail('files.problems.too_large', { limit: megabytes(FILE_LIMITS.exportBytes) });
  if (bytes.length > FILE_LIMITS.bytes && !startsAsExport(headOf(bytes, EXPORT_HEAD)))
    return fail('files.problems.large_and_no_export', { limit: megabytes(FILE_LIMITS.bytes) });
  const decoded = decode(bytes);
  if (!decoded.ok) return decoded;
  const read = looksLikeJson(decoded.text) ? readJson(decoded.text) : readYaml(decoded.text);
  if (!read.ok) return read;
  if (read.documents.length === 0) return fail('files.problems.empty');
  return { ...read, notes: decoded.guessed ? [{ key: 'files.notes.encoding_guessed' }] : [] };
}

/** Places a flaw that `parse` found at `path` in the document. */
export function flawProblem(document: Document, flaw: Flaw, path: PropertyKey[]): FileProblem {
  const name = path[0] === 'chores' && path.length > 2 ? valueAt(document.value, [...path.slice(0, 2), 'name']) : '';
  const where = { line: document.lineOf(path), chore: (typeof name === 'string' && excerpt(name)) || undefined };

  // People count from one and go by the line, so positions in lists are left out of the setting's name.
  const keys = path.filter((key) => typeof key === 'string');
  const setting = excerpt((where.chore ? keys.slice(1) : keys).join('.'));
  if (flaw.reason === 'wrong_type' && typeof path.at(-1) !== 'string') {
    const key = path.length === 0 ? 'files.problems.not_keys' : 'files.problems.wrong_entry';
    return { ...where, message: { key, facts: { setting, expected: flaw.limit ?? '' } } };
  }
  const found = valueAt(document.value, path);
  if (flaw.reason === 'wrong_type' && flaw.limit === 'number' && typeof found === 'string') {
    return { ...where, message: { key: 'files.problems.not_a_number', facts: { setting, value: excerpt(found) } } };
  }
  const reason = found === null && ['wrong_type', 'unknown_value'].includes(flaw.reason) ? 'empty' : flaw.reason;
  return {
    ...where,
    flaw: { ...flaw, reason, setting: setting || flaw.setting, value: flaw.value && excerpt(flaw.value) },
  };
}
