import { z } from 'zod';
import { Duration, LIMITS, Name } from '../basics.ts';
import { EntityId } from './calls.ts';

const MOST_ENTITIES = 500;

/** In the unit that Home Assistant is set to. */
const Temperature = z.number().min(-20).max(120);
const States = z.array(z.string().min(1).max(255)).min(1).max(100);

export const Thermostat = z.strictObject({
  entity: EntityId,
  setback: Temperature,
  /** Where it cools, if `setback` is for heating. */
  cool_setback: Temperature.optional(),
});
export type Thermostat = z.infer<typeof Thermostat>;

/** Watched by state, with `running` and `finished`, or by power, with `above`. */
export const Appliance = z.strictObject({
  name: Name,
  entity: EntityId,
  running: States.optional(),
  finished: States.optional(),
  /** In watts. */
  above: z.number().min(0).optional(),
  quiet_for: Duration.default('5m'),
  min_run: Duration.default('10m'),
  chore: Name.nullable().default(null),
  within: Duration.default('2h'),
});
export type Appliance = z.infer<typeof Appliance>;

/** Someone is back when an event starts ("Cleaner"), or when one ends (a calendar of shifts). */
const ArrivalCalendar = z.strictObject({
  entity: EntityId,
  back_at: z.enum(['start', 'end']).default('start'),
  /** Only events whose title holds these words. */
  matching: Name.nullable().default(null),
});

/** A proximity sensor's direction of travel; with `distance`, only once that reads `within` or less. */
const Approach = z.strictObject({
  entity: EntityId,
  distance: EntityId.optional(),
  within: z.number().min(0).optional(),
});

export const Housekeeping = z
  .strictObject({
    enabled: z.boolean().default(false),
    notify: z.array(Name).max(LIMITS.members).default([]),
    people: z.array(EntityId).max(MOST_ENTITIES).default([]),
    grace: Duration.default('30m'),
    due_back_within: Duration.default('1h'),
    calendars: z.array(ArrivalCalendar).max(20).default([]),
    proximity: z.array(Approach).max(MOST_ENTITIES).default([]),
    /** Someone untracked is in, so the house is not empty. */
    guests: z.boolean().default(false),
    /** A switch or calendar that stands for `guests` while it is on. */
    guests_when: EntityId.nullable().default(null),
    lights: z.array(EntityId).max(MOST_ENTITIES).default([]),
    thermostats: z.array(Thermostat).max(100).default([]),
    appliances: z.array(Appliance).max(100).default([]),
  })
  .meta({ id: 'Housekeeping' });
export type Housekeeping = z.infer<typeof Housekeeping>;

/** Some of housekeeping's people, proximity sensors and calendars. */
export const PresenceSources = z.array(EntityId).max(3 * MOST_ENTITIES);

export const HomeSettings = z.strictObject({
  housekeeping: Housekeeping,
  /** The scripts, scenes, automations and buttons that may be called at all. */
  allowed_actions: z.array(EntityId).max(MOST_ENTITIES),
  /** For each member, a switch or calendar that is their focus block while it is on. */
  focus_when: z.record(Name, EntityId),
});
export type HomeSettings = z.infer<typeof HomeSettings>;

export const HOME_DEFAULTS: HomeSettings = {
  housekeeping: Housekeeping.parse({}),
  allowed_actions: [],
  focus_when: {},
};
