import { z } from 'zod';
import { domainOf, verbOf } from '../engines/home/gate.ts';
import { readInstant } from '../engines/time/local-time.ts';
import type { ConnectedHome } from '../home-assistant/housekeeper.ts';
import { wiringOf } from '../home-assistant/wiring.ts';
import { LocalTime, type TimeZone } from '../schema/basics.ts';
import type { Call, CallResult, Wiring } from '../schema/home/calls.ts';
import type { EntityState, States } from '../schema/home/state.ts';

const State = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const Event = z.strictObject({ summary: z.string().default(''), start: LocalTime, end: LocalTime });

/** A state alone, or `state` beside attributes. `platform` is the integration, and `events` are a calendar's. */
export const WrittenHome = z.record(
  z.string(),
  z.union([
    State,
    z.looseObject({ state: State.optional(), platform: z.string().optional(), events: z.array(Event).optional() }),
  ]),
);
export type WrittenHome = z.infer<typeof WrittenHome>;

/** Reports what a scenario says, and does what it is told. */
export class SimulatedHome implements ConnectedHome {
  /** `service/entity`, for each call since this was last emptied. */
  calls: string[] = [];
  /** The calls themselves, since this was last emptied. */
  readonly made: Call[] = [];
  onChange: () => void = () => undefined;
  #states: States = {};
  readonly #platforms: Record<string, string> = {};

  set(zone: TimeZone, written: WrittenHome): void {
    for (const [entity, entry] of Object.entries(written)) {
      const { state, platform, events, ...attributes } =
        typeof entry === 'string' ? { state: entry, platform: undefined, events: undefined } : entry;
      if (platform) this.#platforms[entity] = platform;
      const timed = events?.map(({ summary, start, end }) => ({
        summary,
        start: readInstant(zone, start),
        end: readInstant(zone, end),
      }));
      this.#change(entity, { state, attributes, events: timed });
    }
    this.onChange();
  }

  states(): States {
    return this.#states;
  }

  wiring(): Wiring {
    return wiringOf(this.#states, { platforms: this.#platforms, madeFrom: {} });
  }

  async make(call: Call): Promise<CallResult> {
    const { service, entities, data } = call;
    this.made.push(call);
    for (const entity of entities) {
      this.calls.push(`${service}/${entity}`);
      this.#change(entity, this.#effectOf(service, entity, data));
    }
    this.onChange();
    return { outcome: 'took_effect', detail: null };
  }

  #effectOf(service: string, entity: string, data: Call['data']): Partial<EntityState> {
    if (![domainOf(entity), 'homeassistant'].includes(domainOf(service))) return {};
    const { hvac_mode, ...attributes } = data;
    const toggled = this.#states[entity]?.state === 'on' ? 'off' : 'on';
    const state = { turn_on: 'on', turn_off: 'off', toggle: toggled }[verbOf(service)];
    return { state: typeof hvac_mode === 'string' ? hvac_mode : state, attributes };
  }

  #change(entity: string, { state, attributes, events }: Partial<EntityState>): void {
    const before = this.#states[entity];
    const after = {
      state: state ?? before?.state ?? 'unknown',
      attributes: { ...before?.attributes, ...attributes },
      events: events ?? before?.events,
    };
    this.#states = { ...this.#states, [entity]: after };
  }
}
