import { LIMITS, nameKey } from '../schema/basics.ts';
import { parse } from '../schema/flaws.ts';
import { HouseholdFile } from '../schema/household-file.ts';
import { HOUSEHOLD_DEFAULTS } from '../schema/settings.ts';
import { type Document, type FileProblem, flawProblem, type Message } from './documents.ts';
import { fail } from './problems.ts';
import { chooseZone, householdName, type ImportOptions, leftOut, type ReadResult, withAdmin } from './reading.ts';
import type { Fields } from './values.ts';

const SCENARIO_KEYS = ['start', 'steps', 'home'];
const LISTS_LEFT_OUT = ['rewards', 'bonuses', 'penalties', 'goals'] as const;
/** `chores:` with nothing under it is null in YAML, and means none. */
const MAY_BE_BLANK = ['name', 'household', 'chores', ...LISTS_LEFT_OUT];

export function readHouseholdFile(document: Document, fields: Fields, options: ImportOptions): ReadResult {
  // The schema would first find fault with each one of a million entries.
  for (const list of ['members', 'chores'] as const) {
    const count = lengthOf(fields[list]);
    if (count > LIMITS[list]) return fail(`files.problems.too_many_${list}`, { count, limit: LIMITS[list] });
  }
  const parsed = parse(HouseholdFile, Object.fromEntries(Object.entries(fields).filter(isRead)));
  if (!parsed.ok) return { ok: false, problem: flawProblem(document, parsed.flaw, parsed.path) };
  const file = parsed.value;
  const problem = nameProblem(document, file);
  if (problem) return { ok: false, problem };
  const zone = chooseZone(file.household?.time_zone, options.timeZone);
  if (!zone.ok) return zone;

  const name = householdName(file.household?.name, file.name, options.defaultName);
  const settings = { ...HOUSEHOLD_DEFAULTS, ...file.household, name, time_zone: zone.zone };
  const { members, notes } = withAdmin(file.members);
  return {
    ok: true,
    reading: {
      format: 'household',
      content: { founding: { settings, members, chores: file.chores ?? [] } },
      notes: [...zone.notes, ...notes, ...unreadNotes(fields)],
      lineOfChore: (index) => document.lineOf(['chores', index]),
    },
  };
}

function isRead([key, value]: [string, unknown]): boolean {
  if (SCENARIO_KEYS.includes(key) || (value === null && MAY_BE_BLANK.includes(key))) return false;
  return !(Array.isArray(value) && LISTS_LEFT_OUT.some((list) => list === key));
}

function lengthOf(list: unknown): number {
  return Array.isArray(list) ? list.length : 0;
}

function unreadNotes(fields: Fields): Message[] {
  const scenario: Message[] = SCENARIO_KEYS.some((key) => key in fields) ? [{ key: 'files.notes.scenario' }] : [];
  return [...scenario, ...leftOut(LISTS_LEFT_OUT.map((list) => [list, lengthOf(fields[list])]))];
}

/** Founding the household would refuse these too, but could not name the line. */
function nameProblem(document: Document, file: HouseholdFile): FileProblem | undefined {
  for (const list of ['members', 'chores'] as const) {
    const seen = new Set<string>();
    for (const [index, { name }] of (file[list] ?? []).entries()) {
      if (seen.has(nameKey(name))) {
        return {
          line: document.lineOf([list, index, 'name']),
          flaw: { setting: 'name', reason: 'name_taken', value: name },
        };
      }
      seen.add(nameKey(name));
    }
  }
  const members = new Set(file.members.map(({ name }) => nameKey(name)));
  for (const [index, chore] of (file.chores ?? []).entries()) {
    const mentions = [
      ...(chore.assignees ?? []).map((name, place) => ({ name, path: ['assignees', place] })),
      ...Object.keys(chore.schedules ?? {}).map((name) => ({ name, path: ['schedules', name] })),
    ];
    const stranger = mentions.find(({ name }) => !members.has(nameKey(name)));
    if (!stranger) continue;
    const message: Message = { key: 'refusals.unknown_member', facts: { name: stranger.name } };
    return { line: document.lineOf(['chores', index, ...stranger.path]), chore: chore.name, message };
  }
  return undefined;
}
