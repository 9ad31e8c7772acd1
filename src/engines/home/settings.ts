// Checks the home's settings, and turns the names in them into ids and back.
import type { FlawReason } from '../../schema/flaws.ts';
import type { Appliance, HomeSettings, Housekeeping } from '../../schema/home/settings.ts';
import type { Household } from '../../schema/records.ts';
import { type Answer, accept, type Refusal, refuse } from '../../schema/refusals.ts';
import { findChore, findMember, memberName } from '../household/lookup.ts';
import { ACTION_DOMAINS, domainOf, forbidding, SECURITY_DOMAINS } from './gate.ts';

export const DOMAINS = {
  people: ['person', 'device_tracker'],
  calendars: ['calendar'],
  proximity: ['sensor'],
  switches: ['input_boolean', 'switch', 'calendar', 'binary_sensor', 'schedule'],
  lights: ['light'],
  thermostats: ['climate'],
  appliances: [
    'sensor',
    'binary_sensor',
    'input_boolean',
    'input_select',
    'input_number',
    'select',
    'switch',
    'vacuum',
  ],
  actions: ACTION_DOMAINS,
};

function invalid(setting: string, reason: FlawReason, value?: string, limit?: string): Refusal {
  return { code: 'invalid_settings', setting, reason, value, limit };
}

function entitiesOf(list: { entity: string }[]): string[] {
  return list.map(({ entity }) => entity);
}

function domainRefusal(setting: string, entities: string[], domains: string[]): Refusal | undefined {
  const stranger = entities.find((entity) => !domains.includes(domainOf(entity)));
  return stranger === undefined ? undefined : invalid(setting, 'wrong_domain', stranger, domains.join(', '));
}

function twiceRefusal(setting: string, values: string[]): Refusal | undefined {
  const twice = values.find((value, index) => values.indexOf(value) !== index);
  return twice === undefined ? undefined : invalid(setting, 'listed_twice', twice);
}

function applianceRefusal({ name, running, finished, above }: Appliance): Refusal | undefined {
  const isClear = above === undefined ? running && finished : !running && !finished;
  if (!isClear) return invalid(name, 'state_or_power');
  const both = running?.find((value) => finished?.some((other) => other.toLowerCase() === value.toLowerCase()));
  return both === undefined ? undefined : invalid(name, 'running_and_finished', both);
}

function housekeepingRefusal(household: Household, settings: Housekeeping): Refusal | undefined {
  const { people, calendars, proximity, guests_when, lights, thermostats, appliances } = settings;
  const targets = [...lights, ...entitiesOf(thermostats)];
  const guarded = targets.find((entity) => SECURITY_DOMAINS.includes(domainOf(entity)));
  if (guarded) return { code: 'forbidden_call', why: 'security', name: guarded };

  // What was listed before is judged again when it is called, and must not keep anyone from switching housekeeping off.
  const { lights: oldLights, thermostats: oldThermostats } = household.settings.housekeeping;
  const added = targets.filter((entity) => ![...oldLights, ...entitiesOf(oldThermostats)].includes(entity));
  const warmCooling = thermostats.find(
    ({ setback, cool_setback }) => cool_setback !== undefined && cool_setback <= setback,
  );
  const halfGiven = proximity.find(({ distance, within }) => (distance === undefined) !== (within === undefined));
  return [
    domainRefusal('housekeeping.people', people, DOMAINS.people),
    domainRefusal('housekeeping.calendars', entitiesOf(calendars), DOMAINS.calendars),
    domainRefusal(
      'housekeeping.proximity',
      proximity.flatMap(({ entity, distance }) => [entity, distance ?? entity]),
      DOMAINS.proximity,
    ),
    domainRefusal('housekeeping.guests_when', guests_when === null ? [] : [guests_when], DOMAINS.switches),
    domainRefusal('housekeeping.lights', lights, DOMAINS.lights),
    domainRefusal('housekeeping.thermostats', entitiesOf(thermostats), DOMAINS.thermostats),
    domainRefusal('housekeeping.appliances', entitiesOf(appliances), DOMAINS.appliances),
    ...added.map((entity) => forbidding(household, { service: 'homeassistant.turn_off', entity })),
    twiceRefusal('housekeeping.lights', lights),
    twiceRefusal('housekeeping.thermostats', entitiesOf(thermostats)),
    twiceRefusal(
      'housekeeping.appliances',
      appliances.map(({ name }) => name),
    ),
    warmCooling && invalid('cool_setback', 'below_setback', warmCooling.entity, String(warmCooling.setback)),
    halfGiven && invalid(halfGiven.entity, 'distance_and_within'),
    ...appliances.map(applianceRefusal),
  ].find(Boolean);
}

/** Renames members and chores throughout. Those for which `member` or `chore` gives nothing are left out. */
export function renamed(
  { housekeeping, focus_when, allowed_actions }: HomeSettings,
  member: (ref: string) => string | undefined,
  chore: (ref: string) => string | undefined,
): HomeSettings {
  return {
    allowed_actions,
    housekeeping: {
      ...housekeeping,
      notify: [...new Set(housekeeping.notify.flatMap((ref) => member(ref) ?? []))],
      appliances: housekeeping.appliances.map((appliance) => ({
        ...appliance,
        chore: (appliance.chore && chore(appliance.chore)) ?? null,
      })),
    },
    focus_when: Object.fromEntries(
      Object.entries(focus_when).flatMap(([ref, entity]) => [member(ref) ?? []].flat().map((name) => [name, entity])),
    ),
  };
}

/** By id, and without members and chores that have gone. */
export function byIds(household: Household, settings: HomeSettings): HomeSettings {
  return renamed(
    settings,
    (ref) => findMember(household, ref)?.id,
    (ref) => findChore(household, ref)?.id,
  );
}

export function byNames(household: Household): HomeSettings {
  return renamed(
    household.settings,
    (id) => memberName(household, id),
    (id) => findChore(household, id)?.settings.name,
  );
}

export function validHomeSettings(household: Household, settings: HomeSettings): Answer<HomeSettings> {
  const { housekeeping, allowed_actions, focus_when } = settings;
  const guarded = allowed_actions.find((entity) => SECURITY_DOMAINS.includes(domainOf(entity)));
  const member = [...housekeeping.notify, ...Object.keys(focus_when)].find((ref) => !findMember(household, ref));
  const chore = housekeeping.appliances.find(({ chore }) => chore !== null && !findChore(household, chore))?.chore;
  if (guarded) return refuse({ code: 'forbidden_call', why: 'security', name: guarded });

  const refusal =
    housekeepingRefusal(household, housekeeping) ??
    domainRefusal('allowed_actions', allowed_actions, DOMAINS.actions) ??
    domainRefusal('focus_when', Object.values(focus_when), DOMAINS.switches);
  if (refusal) return refuse(refusal);
  if (member !== undefined) return refuse({ code: 'unknown_member', name: member });
  return chore ? refuse({ code: 'unknown_chore', name: chore }) : accept(byIds(household, settings));
}
