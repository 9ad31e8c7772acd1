import { type Id, type Instant, nameKey } from '../../schema/basics.ts';
import type { Chore, Household } from '../../schema/records.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import { CHORE_DEFAULTS, type ChoreChanges, type ChoreSettings } from '../../schema/settings.ts';
import { findMember, memberName, withChanges } from '../household/lookup.ts';
import { choreFlaw } from './validity.ts';

/** A chore's settings after these changes, or a new chore's, with every member as an id. */
export function changedSettings(household: Household, changes: ChoreChanges, chore?: Chore): Answer<ChoreSettings> {
  const settings = withChanges(chore?.settings ?? { name: '', ...CHORE_DEFAULTS }, changes);
  const unknown = [...settings.assignees, ...Object.keys(settings.schedules ?? {})].find(
    (ref) => !findMember(household, ref),
  );
  if (unknown !== undefined) return refuse({ code: 'unknown_member', name: unknown });

  const idOf = (ref: string): Id => findMember(household, ref)?.id ?? ref;
  const schedules = Object.entries(settings.schedules ?? {}).map(([ref, own]) => [idOf(ref), own] as const);
  return accept({
    ...settings,
    assignees: settings.assignees.map(idOf),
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
