import { choreFlaw } from '../engines/chores/validity.ts';
import type { Instant } from '../schema/basics.ts';
import { BLANK_CHORE, fillIn } from '../schema/defaults.ts';
import { type FlawReason, type Parsed, parse } from '../schema/flaws.ts';
import { Archive, EXPORT_VERSION, ExportFile } from '../schema/household-file.ts';
import type { Household } from '../schema/records.ts';
import { HOUSEHOLD_DEFAULTS } from '../schema/settings.ts';
import { archiveDamage } from './archive-check.ts';
import { type Document, type FileProblem, flawProblem, type Message } from './documents.ts';
import { readablePart } from './export-file.ts';
import { readHouseholdFile } from './household-file.ts';
import { excerpt, fail } from './problems.ts';
import type { ImportOptions, ReadResult } from './reading.ts';
import { type Fields, firstDifference, isFields, valueAt } from './values.ts';

/** No stored chore can have these, and the rules could not run one that did. */
const UNRUNNABLE: FlawReason[] = ['bad_rule', 'rule_too_fine', 'zero_interval'];

const WithState = ExportFile.required({ state: true });
const LONG_LISTS = Archive.keyof().exclude(['household']).options;

export function readExport(document: Document, fields: Fields, options: ImportOptions): ReadResult {
  const { format: _format, format_version: version, id: _id, state, ...readable } = fields;
  // Checked first, because a newer format may well have keys that would be refused as misspelt.
  if (typeof version === 'number' && version > EXPORT_VERSION) {
    return fail('files.problems.newer_export', { version, known: EXPORT_VERSION });
  }
  if (state === undefined || state === null) return readHouseholdFile(document, readable, options);

  addNewerSettings(state);
  const parsed = parseExport(fields);
  if (!parsed.ok) return { ok: false, problem: flawProblem(document, parsed.flaw, parsed.path) };
  const { state: archive } = parsed.value;
  const message = archiveDamage(archive);
  if (message) return { ok: false, problem: { message } };
  const problem =
    editProblem(document, parsed.value, archive.household) ?? ruleProblem(document, archive.household, options.now);
  if (problem) return { ok: false, problem };

  const file = archive.household.settings.time_zone;
  const given = options.timeZone ?? file;
  const notes: Message[] =
    given.toLowerCase() === file.toLowerCase() ? [] : [{ key: 'files.notes.zone_kept', facts: { file, given } }];
  return { ok: true, reading: { format: 'export', content: { archive }, notes, lineOf: noLine } };
}

function addNewerSettings(state: unknown): void {
  const settings = valueAt(state, ['household', 'settings']);
  if (isFields(settings)) fillIn(settings, HOUSEHOLD_DEFAULTS);
  const chores = valueAt(state, ['household', 'chores']);
  for (const chore of Array.isArray(chores) ? chores : []) {
    if (isFields(chore) && isFields(chore.settings)) fillIn(chore.settings, BLANK_CHORE);
  }
}

/** Nothing of an archive is refused later, and a closure would keep the file's whole text in memory. */
function noLine(): undefined {}

/**
 * The long lists are checked an entry at a time, in place. The schema alone would copy years of history, and would find
 * fault with each of a million entries before it named the first.
 */
function parseExport(fields: Fields): Parsed<ExportFile & { state: Archive }> {
  const { state } = fields;
  const lists = LONG_LISTS.flatMap((name) => {
    const entries = valueAt(state, [name]);
    return Array.isArray(entries) ? [{ name, entries }] : [];
  });
  const emptied = Object.fromEntries(lists.map(({ name }) => [name, []]));
  const parsed = parse(WithState, { ...fields, state: isFields(state) ? { ...state, ...emptied } : state });
  if (!parsed.ok) return parsed;
  for (const { name, entries } of lists) {
    for (const [index, entry] of entries.entries()) {
      const checked = parse<unknown>(Archive.shape[name].element, entry);
      if (!checked.ok) return { ...checked, path: ['state', name, index, ...checked.path] };
      entries[index] = checked.value;
    }
    parsed.value.state[name] = entries;
  }
  return parsed;
}

/** Only `state` is restored, so an edit to the readable part would otherwise be lost without a word. */
function editProblem(
  document: Document,
  { name, household, members, chores, rewards, bonuses, penalties, goals }: ExportFile,
  stored: Household,
): FileProblem | undefined {
  const whole = chores?.map((chore) => ({ ...BLANK_CHORE, ...chore }));
  const path = firstDifference(
    { name, household, members, chores: whole, rewards, bonuses, penalties, goals },
    readablePart(stored),
  );
  if (!path) return undefined;
  const setting = excerpt(path.filter((key) => !/^\d+$/.test(key)).join('.'));
  return { line: document.lineOf(path), message: { key: 'files.problems.edited_export', facts: { setting } } };
}

function ruleProblem(document: Document, household: Household, now: Instant): FileProblem | undefined {
  for (const [index, { settings }] of household.chores.entries()) {
    const flaw = choreFlaw(settings, household.settings.time_zone, now, settings);
    if (flaw && UNRUNNABLE.includes(flaw.reason))
      return flawProblem(document, flaw, ['chores', index, ...flaw.setting.split('.')]);
  }
  return undefined;
}
