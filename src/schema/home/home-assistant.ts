// The connection to Home Assistant, the home behind it, and what housekeeping is doing there.
import { z } from 'zod';
import { Duration, Id, PageQuery, Timestamp } from '../basics.ts';
import { HOUSEHOLD, type Operation } from '../operation.ts';
import { HistoryView } from '../views.ts';
import { EntityId, HeldCallView, Tier } from './calls.ts';
import { LinkTrouble } from './connections.ts';

/** In a Home Assistant app, leave out both to use the Home Assistant that runs it. */
export const HomeAssistantSetUp = z.strictObject({
  /** What opens Home Assistant in a browser. */
  url: z.string().trim().max(500).optional().meta({ example: 'http://homeassistant.local:8123' }),
  /** A long-lived access token. May be left out to keep the stored one, while the address stays the same. */
  token: z.string().trim().max(2000).optional(),
});
export type HomeAssistantSetUp = z.infer<typeof HomeAssistantSetUp>;

export const LinkHealth = z
  .object({
    /** `starting` is Home Assistant, still loading its integrations. `down` is tried again by itself. */
    status: z.enum(['not_set_up', 'connecting', 'starting', 'connected', 'down']),
    since: Timestamp.nullable(),
    /** The status in plain words, with what to do about it. */
    sentence: z.string(),
    /** It outlasts the trouble, so that a link that keeps dropping can be seen. */
    last_failure: z.object({ at: Timestamp, code: LinkTrouble, sentence: z.string() }).nullable(),
    /** As last heard. Without `admin`, a tap on a phone's notification cannot be heard. */
    home: z.object({ name: z.string(), version: z.string(), unit: z.string(), admin: z.boolean() }).nullable(),
  })
  .meta({ id: 'LinkHealth' });
export type LinkHealth = z.infer<typeof LinkHealth>;

export const HomeAssistantView = z
  .object({
    /** Null until it is set up. `url` is null for the Home Assistant that runs this app. */
    settings: z.object({ url: z.string().nullable() }).nullable(),
    /** Whether Pitchin runs as a Home Assistant app, and so needs no address or token. */
    supervised: z.boolean(),
    health: LinkHealth,
  })
  .meta({ id: 'HomeAssistant' });
export type HomeAssistantView = z.infer<typeof HomeAssistantView>;

const EntityView = z
  .object({ entity: EntityId, name: z.string(), area: z.string().nullable(), state: z.string() })
  .meta({ id: 'Entity' });
export type EntityView = z.infer<typeof EntityView>;

const DeviceView = EntityView.extend({
  /** Of switching it on or off, or of setting a thermostat. */
  tier: Tier,
  /** Why that is `never`. An `unlisted` one becomes `confirm` once it is in `allowed_actions`. */
  forbidden: z.object({ why: z.enum(['security', 'unnamed', 'unlisted']), sentence: z.string() }).nullable(),
}).meta({ id: 'Device' });
export type DeviceView = z.infer<typeof DeviceView>;

const ThermostatView = DeviceView.extend({
  min: z.number().nullable(),
  max: z.number().nullable(),
  step: z.number().nullable(),
  heats: z.boolean(),
  /** With `heats`, it takes a `cool_setback` too. */
  cools: z.boolean(),
});

const SensorView = EntityView.extend({
  unit: z.string().nullable(),
  /** The states that it can have, where it says. */
  options: z.array(z.string()),
  /** The key of the preset that fits it. */
  preset: z.string().nullable(),
});

/** Each list is sorted by name. An entity may be in several. */
export const EntitiesView = z
  .object({
    /** Of every temperature: `°C` or `°F`. */
    unit: z.string(),
    people: z.array(EntityView),
    lights: z.array(DeviceView),
    thermostats: z.array(ThermostatView),
    /** Whatever can show an appliance's cycle. */
    sensors: z.array(SensorView),
    calendars: z.array(EntityView),
    /** Directions of travel, each with the sensor of its distance. */
    proximity: z.array(EntityView.extend({ distance: z.object({ entity: EntityId, unit: z.string() }).nullable() })),
    /** Whatever can stand for guests or a focus block, calendars included. */
    switches: z.array(EntityView),
    /** Scripts, scenes, automations and buttons. */
    actions: z.array(DeviceView),
    /** Whatever a chore or reward might call, with its everyday services. */
    devices: z.array(DeviceView.extend({ services: z.array(z.string()) })),
  })
  .meta({ id: 'Entities' });
export type EntitiesView = z.infer<typeof EntitiesView>;

/** `settings` go into an appliance, beside its name and entity. */
export const AppliancePreset = z
  .object({
    key: z.string(),
    name: z.string(),
    /** Which sensor to choose. */
    hint: z.string(),
    settings: z.object({
      running: z.array(z.string()).optional(),
      finished: z.array(z.string()).optional(),
      above: z.number().optional(),
      quiet_for: Duration.optional(),
      min_run: Duration.optional(),
    }),
  })
  .meta({ id: 'AppliancePreset' });
export type AppliancePreset = z.infer<typeof AppliancePreset>;

export const HouseStatus = z.enum([
  'off',
  'no_connection',
  'untracked',
  'home',
  'guests',
  'unheard',
  'grace',
  'due_back',
  'kept',
]);
export type HouseStatus = z.infer<typeof HouseStatus>;

export const HomeView = z
  .object({
    health: LinkHealth,
    /** What housekeeping is waiting for now, and until when, if time alone ends that. */
    house: z.object({ status: HouseStatus, sentence: z.string(), until: Timestamp.nullable() }),
    /** Thermostats that are set back, and appliances, a sentence each. */
    setbacks: z.array(z.object({ entity: z.string(), sentence: z.string() })),
    appliances: z.array(z.object({ name: z.string(), running: z.boolean(), sentence: z.string() })),
    /** Times given with `expect_back` that still count. */
    expected: z.array(z.object({ member: Id, at: Timestamp, sentence: z.string() })),
    /** Oldest first. */
    held: z.array(HeldCallView),
  })
  .meta({ id: 'Home' });
export type HomeView = z.infer<typeof HomeView>;

export const HomeLog = z.object({
  /** Newest first. `trouble` marks a call that failed, and a device that could not be heard. */
  entries: z.array(HistoryView.extend({ trouble: z.boolean() })),
  /** Pass as `before` for the next, older page. */
  next: z.int().nullable(),
});
export type HomeLog = z.infer<typeof HomeLog>;

const LINK = `${HOUSEHOLD}/home_assistant` as const;
const HOME = `${HOUSEHOLD}/home` as const;

/** The first three are an admin's, the next three an approver's, and the last any member's. */
export const homeAssistantOperations = {
  get_home_assistant: { method: 'get', path: LINK, response: HomeAssistantView },
  set_up_home_assistant: { method: 'put', path: LINK, body: HomeAssistantSetUp, response: HomeAssistantView },
  remove_home_assistant: { method: 'delete', path: LINK, response: HomeAssistantView },
  list_entities: { method: 'get', path: `${HOME}/entities`, response: EntitiesView },
  list_appliance_presets: { method: 'get', path: `${HOME}/appliance_presets`, response: z.array(AppliancePreset) },
  list_home_log: { method: 'get', path: `${HOME}/log`, query: PageQuery, response: HomeLog },
  get_home: { method: 'get', path: HOME, response: HomeView },
} as const satisfies Record<string, Operation>;
