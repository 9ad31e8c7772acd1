// The real home, sorted for the app's pickers.
import { ACTION_DOMAINS, domainOf, judge } from '../../engines/home/gate.ts';
import { APPLIANCE_PRESETS, PRESET_KEYS, presetFor } from '../../engines/home/presets.ts';
import { labelOf, numberIn } from '../../engines/home/readings.ts';
import { DOMAINS } from '../../engines/home/settings.ts';
import type { Language } from '../../locales/translate.ts';
import { EntityId, type Wiring } from '../../schema/home/calls.ts';
import type { AppliancePreset, DeviceView, EntitiesView, EntityView } from '../../schema/home/home-assistant.ts';
import type { EntityState, States } from '../../schema/home/state.ts';
import { type Reader, sayRefusal } from '../wording.ts';

export interface Survey {
  unit: string;
  states: States;
  wiring: Wiring;
  platforms: Record<string, string>;
  areas: Map<string, string | undefined>;
  /** For a direction of travel, the sensor of the same person's distance. */
  distances: Map<string, string | undefined>;
}

const ON_AND_OFF = ['turn_on', 'turn_off'];
/** For each domain, the services that need no data. A device's tier is that of the first. */
const EVERYDAY: Record<string, string[]> = {
  light: ON_AND_OFF,
  switch: ON_AND_OFF,
  input_boolean: ON_AND_OFF,
  fan: ON_AND_OFF,
  humidifier: ON_AND_OFF,
  media_player: ON_AND_OFF,
  climate: ON_AND_OFF,
  group: ON_AND_OFF,
  vacuum: ['start', 'return_to_base'],
  script: ['turn_on'],
  scene: ['turn_on'],
  automation: ['trigger'],
  button: ['press'],
  input_button: ['press'],
};

function servicesOf(entity: string): string[] {
  const domain = domainOf(entity);
  return (EVERYDAY[domain] ?? []).map((verb) => `${domain === 'group' ? 'homeassistant' : domain}.${verb}`);
}

function textsIn(value: unknown): string[] {
  return [value].flat().filter((text) => typeof text === 'string');
}

function unitOf(reading: EntityState | undefined): string | null {
  return textsIn(reading?.attributes.unit_of_measurement)[0] ?? null;
}

export function entitiesView({ household, language }: Reader, survey: Survey): EntitiesView {
  const { unit, states, wiring, platforms, areas, distances } = survey;
  const { compare } = new Intl.Collator(language.locale, { numeric: true });
  const all = Object.entries(states)
    .flatMap(([entity, reading]) => {
      const view = { entity, name: labelOf(states, entity), area: areas.get(entity) ?? null };
      return reading && EntityId.safeParse(entity).success ? [{ ...view, state: reading.state, reading }] : [];
    })
    .sort((a, b) => compare(a.name, b.name));
  const among = <View>(domains: string[], view: (plain: EntityView, reading: EntityState) => View): View[] =>
    all.filter(({ entity }) => domains.includes(domainOf(entity))).map(({ reading, ...plain }) => view(plain, reading));
  const asItIs = (plain: EntityView): EntityView => plain;
  const device = (plain: EntityView): DeviceView => {
    const call = { service: servicesOf(plain.entity)[0] ?? '', entities: [plain.entity], data: {} };
    const verdict = judge(call, { allowed: household.settings.allowed_actions, wiring });
    const refusal = verdict.tier === 'never' ? verdict.refusal : null;
    const forbidden = refusal && { why: refusal.why, sentence: sayRefusal(language, refusal) };
    return { ...plain, tier: verdict.tier, forbidden };
  };

  return {
    unit,
    people: among(DOMAINS.people, asItIs),
    lights: among(DOMAINS.lights, device),
    thermostats: among(DOMAINS.thermostats, (plain, { attributes }) => {
      const modes = textsIn(attributes.hvac_modes);
      return {
        ...device(plain),
        min: numberIn(attributes.min_temp) ?? null,
        max: numberIn(attributes.max_temp) ?? null,
        step: numberIn(attributes.target_temp_step) ?? null,
        heats: modes.includes('heat') || modes.includes('heat_cool'),
        cools: modes.includes('cool') || modes.includes('heat_cool'),
      };
    }),
    sensors: among(DOMAINS.appliances, (plain, reading) => ({
      ...plain,
      unit: unitOf(reading),
      options: textsIn(reading.attributes.options),
      preset: presetFor(plain.entity, reading, platforms[plain.entity]),
    })),
    calendars: among(DOMAINS.calendars, asItIs),
    proximity: among(DOMAINS.proximity, (plain, { attributes }) => {
      const entity = distances.get(plain.entity);
      const distance = entity ? { entity, unit: unitOf(states[entity]) ?? '' } : null;
      return textsIn(attributes.options).includes('towards') ? [{ ...plain, distance }] : [];
    }).flat(),
    switches: among(DOMAINS.switches, asItIs),
    actions: among(ACTION_DOMAINS, device),
    devices: among(Object.keys(EVERYDAY), (plain) => ({ ...device(plain), services: servicesOf(plain.entity) })),
  };
}

export function presetViews({ t }: Language): AppliancePreset[] {
  return PRESET_KEYS.map((key) => ({
    key,
    name: t(`home_assistant.presets.${key}.name`),
    hint: t(`home_assistant.presets.${key}.hint`),
    settings: APPLIANCE_PRESETS[key],
  }));
}
