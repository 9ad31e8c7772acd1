import { z } from 'zod';
import { Count, Id, Instant } from '../basics.ts';
import { HeldCall, OutgoingCall } from './calls.ts';

/** One entity, as the home reports it. */
export interface EntityState {
  state: string;
  attributes: Record<string, unknown>;
  /** A calendar's timed events around now. */
  events?: { summary: string; start: Instant; end: Instant }[];
}

/** The home at one moment. An entity that is not in it is `unknown`. */
export type States = Readonly<Record<string, EntityState | undefined>>;

/** What a thermostat is set to, under the names that `climate.set_temperature` takes. */
export const Setpoint = z.object({
  temperature: z.number().optional(),
  target_temp_low: z.number().optional(),
  target_temp_high: z.number().optional(),
});
export type Setpoint = z.infer<typeof Setpoint>;

/** `unheard` is a tracker, or the guests' switch, that says nothing: someone might be in. */
export const Occupancy = z.enum(['untracked', 'home', 'guests', 'unheard', 'empty']);
export type Occupancy = z.infer<typeof Occupancy>;

/** Only what housekeeping's rules tell apart, so that a power meter's every reading is not a commit. */
export const Sight = z.object({
  occupancy: Occupancy,
  /** Who is in, or unheard, as the home names them. */
  because_of: z.array(z.string()),
  approaching: z.boolean(),
  arrivals: z.array(Instant),
  /** Those that can be heard. */
  thermostats: z.record(z.string(), z.object({ mode: z.string(), setpoint: Setpoint })),
  appliances: z.record(z.string(), z.enum(['running', 'finished', 'still', 'other'])),
  focusing: z.array(Id),
});
export type Sight = z.infer<typeof Sight>;

/** A setback that was made. `owed` once its absence has ended. */
const Setback = z.object({
  entity: z.string(),
  label: z.string(),
  mode: z.string(),
  set: Setpoint,
  was: Setpoint,
  owed: z.boolean(),
  /** Of a restore that failed. */
  retries: Count,
  retry_at: Instant.nullable(),
});
export type Setback = z.infer<typeof Setback>;

const Cycle = z.object({ began_at: Instant, still_since: Instant.nullable() });
export type Cycle = z.infer<typeof Cycle>;

export const Home = z.object({
  /** As last reported. */
  sight: Sight.nullable(),
  empty_since: Instant.nullable(),
  /** How far this absence has got: waiting for someone who is due back, or acted on. */
  absence: z.enum(['waiting', 'kept']).nullable(),
  expected: z.record(Id, Instant),
  setbacks: z.array(Setback),
  cycles: z.record(z.string(), Cycle),
  held: z.array(HeldCall),
  outgoing: z.array(OutgoingCall),
  last_call: Count,
  /** What the home calls the devices that chores and rewards may call, and those that were called lately. */
  names: z.record(z.string(), z.string()),
});
export type Home = z.infer<typeof Home>;

export const EMPTY_HOME: Home = {
  sight: null,
  empty_since: null,
  absence: null,
  expected: {},
  setbacks: [],
  cycles: {},
  held: [],
  outgoing: [],
  last_call: 0,
  names: {},
};
