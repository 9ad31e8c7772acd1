import { LIMITS, nameKey } from '../schema/basics.ts';
import { parse } from '../schema/flaws.ts';
import { HouseholdFile } from '../schema/household-file.ts';
import { HOUSEHOLD_DEFAULTS } from '../schema/settings.ts';
import { type Document, type FileProblem, flawProblem, type Message } from './documents.ts';
import { fail } from './problems.ts';
import { chooseZone, householdName, type ImportOptions, type ReadResult, withAdmin } from './reading.ts';
import { lineOfRefusal } from './refusal-line.ts';
import type { Fields } from './values.ts';

const SCENARIO_KEYS = ['start', 'steps', 'home', 'invariants'];
const MOST_ENTRIES = {
  rewards: LIMITS.rewards,
  bonuses: LIMITS.presets,
  penalties: LIMITS.presets,
  goals: LIMITS.goals,
};
/** `chores:` with nothing under it is null in YAML, and means none. */
const MAY_BE_BLANK = ['name', 'household', 'chores', ...Object.keys(MOST_ENTRIES)];

export function readHouseholdFile(document: Document, fields: Fields, options: ImportOptions): ReadResult {
  // The schema would first find fault with each one of a million entries.
  for (const list of ['members', 'chores'] as const) {
    const count = lengthOf(fields[list]);
    if (count > LIMITS[list]) return fail(`files.problems.too_many_${list}`, { count, limit: LIMITS[list] });
  }
  for (const [setting, limit] of Object.entries(MOST_ENTRIES)) {
    if (lengthOf(fields[setting]) <= limit) continue;
    return {
      ok: false,
      problem: flawProblem(document, { setting, reason: 'too_many', limit: String(limit) }, [setting]),
    };
  }
  const parsed = parse(HouseholdFile, Object.fromEntries(Object.entries(fields).filter(isRead)));
  if (!parsed.ok) return { ok: false, problem: flawProblem(document, parsed.flaw, parsed.path) };
  const file = parsed.value;
  const problem = nameProblem(document, file);
  if (problem) return { ok: false, problem };
  const zone = chooseZone(file.household?.time_zone, options.timeZone);
  if (!zone.ok) return zone;

  const name = householdName(options.language, file.household?.name, file.name, options.defaultName);
  const settings = {
    ...HOUSEHOLD_DEFAULTS,
    language: options.language.tag,
    ...file.household,
    name,
    time_zone: zone.zone,
  };
  const { members, notes } = withAdmin(file.members);
  const { chores = [], rewards, bonuses, penalties, goals } = file;
  return {
    ok: true,
    reading: {
      format: 'household',
      content: { founding: { settings, members, chores, rewards, bonuses, penalties, goals } },
      notes: [...zone.notes, ...notes, ...unreadNotes(fields)],
      lineOf: (list, index, refusal) => lineOfRefusal(document, list, index, refusal),
    },
  };
}

function isRead([key, value]: [string, unknown]): boolean {
  return !SCENARIO_KEYS.includes(key) && !(value === null && MAY_BE_BLANK.includes(key));
}

function lengthOf(list: unknown): number {
  return Array.isArray(list) ? list.length : 0;
}

function unreadNotes(fields: Fields): Message[] {
  return SCENARIO_KEYS.some((key) => key in fields) ? [{ key: 'files.notes.scenario' }] : [];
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
      ...(Array.isArray(chore.assignees) ? chore.assignees : []).map((name, place) => ({
        name,
        path: ['assignees', place],
      })),
      ...(chore.cover ? [{ name: chore.cover, path: ['cover'] }] : []),
      ...Object.keys(chore.schedules ?? {}).map((name) => ({ name, path: ['schedules', name] })),
    ];
    const stranger = mentions.find(({ name }) => !members.has(nameKey(name)));
    if (!stranger) continue;
    const message: Message = { key: 'refusals.unknown_member', facts: { name: stranger.name } };
    return { line: document.lineOf(['chores', index, ...stranger.path]), chore: chore.name, message };
  }
  return undefined;
}
