import { type Id, type Instant, nameKey } from '../../schema/basics.ts';
import { BLANK_CHORE } from '../../schema/defaults.ts';
import type { Chore, Household } from '../../schema/records.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import type { ChoreChanges, ChoreSettings } from '../../schema/settings.ts';
import { findChore, findMember, memberName, withChanges } from '../household/lookup.ts';
import { doersOf } from './anyone.ts';
import { listsAfter } from './lists.ts';
import { choreFlaw } from './validity.ts';

/** The setting `then`, which a linter would take for a promise's wherever else it was written. */
export function withFollower(then: string | null): Pick<ChoreSettings, 'then'> {
  return { then };
}

function withAssignees(household: Household, { assignees, ...changes }: ChoreChanges, chore?: Chore): ChoreSettings {
  const before = chore?.settings ?? BLANK_CHORE;
  const anyone = assignees === 'anyone' || (changes.anyone ?? (assignees === undefined && before.anyone));
  const listed = assignees === 'anyone' ? undefined : assignees;
  const settings = withChanges(before, { ...changes, ...listsAfter(before, changes), anyone, assignees: listed });
  if (!anyone) return settings;
  const criteria = changes.criteria ?? (before.anyone ? before.criteria : 'shared_first');
  const order = settings.assignees.flatMap((ref) => findMember(household, ref)?.id ?? []);
  return { ...settings, criteria, assignees: doersOf(household, order, chore?.id) };
}

/** A chore's settings after these changes, or a new chore's, with every member as an id. */
export function changedSettings(household: Household, changes: ChoreChanges, chore?: Chore): Answer<ChoreSettings> {
  const settings = withAssignees(household, changes, chore);
  const named = [...settings.assignees, ...Object.keys(settings.schedules ?? {}), ...[settings.cover ?? []].flat()];
  const unknown = named.find((ref) => !findMember(household, ref));
  if (unknown !== undefined) return refuse({ code: 'unknown_member', name: unknown });
  if (settings.then !== null) {
    const next = findChore(household, settings.then);
    if (!next) return refuse({ code: 'unknown_chore', name: settings.then });
    if (next.id === chore?.id) return refuse({ code: 'invalid_chore', setting: 'then', reason: 'follows_itself' });
  }

  const idOf = (ref: string): Id => findMember(household, ref)?.id ?? ref;
  const schedules = Object.entries(settings.schedules ?? {}).map(([ref, own]) => [idOf(ref), own] as const);
  return accept({
    ...settings,
    ...withFollower(settings.then && (findChore(household, settings.then)?.id ?? null)),
    assignees: settings.assignees.map(idOf),
    cover: settings.cover && idOf(settings.cover),
    schedules: schedules.length > 0 ? Object.fromEntries(schedules) : null,
  });
}

/** The same, but refused unless they can work together in this household. */
export function validSettings(
  household: Household,
  now: Instant,
  changes: ChoreChanges,
  chore?: Chore,
): Answer<ChoreSettings> {
  const changed = changedSettings(household, changes, chore);
  if (!changed.ok) return changed;
  const { name, assignees } = changed.result;

  if (household.chores.some((other) => other.id !== chore?.id && nameKey(other.settings.name) === nameKey(name))) {
    return refuse({ code: 'invalid_chore', setting: 'name', reason: 'name_taken', value: name });
  }
  const twice = assignees.find((member, index) => assignees.indexOf(member) !== index);
  if (twice) {
    return refuse({
      code: 'invalid_chore',
      setting: 'assignees',
      reason: 'listed_twice',
      value: memberName(household, twice),
    });
  }
  const flaw = choreFlaw(changed.result, household.settings.time_zone, now, chore?.settings);
  return flaw ? refuse({ code: 'invalid_chore', ...flaw }) : changed;
}
