import { dequal } from 'dequal/lite';
import type { Wiring } from '../schema/home/calls.ts';
import type { EntityState, States } from '../schema/home/state.ts';
import type { Link } from './link.ts';
import { readRegistry } from './registry.ts';
import { membersOf, type Registry, wiringOf } from './wiring.ts';

/** An integration that loads adds its entities in a burst, and one reading of the registry does for all. */
const BURST_MS = 500;

/** What `subscribe_entities` sends: entities that were added, changed and removed. */
interface Changes {
  a?: Record<string, { s: string; a: EntityState['attributes'] }>;
  c?: Record<string, { '+'?: { s?: string; a?: EntityState['attributes'] }; '-'?: { a?: string[] } }>;
  r?: string[];
}

/**
 * The home's states and wiring, kept up to date. The library's own store copies every state at each change, which a
 * home with thousands of entities and a few power meters cannot afford.
 */
export class Mirror {
  readonly #link: Link;
  readonly #states: Record<string, EntityState | undefined> = Object.create(null);
  readonly #listeners = new Set<() => void>();
  #registry: Registry | undefined;
  #wiring: Wiring = {};
  #isRereadDue = false;

  private constructor(link: Link) {
    this.#link = link;
  }

  static async of(link: Link): Promise<Mirror> {
    const mirror = new Mirror(link);
    await link.subscribe<Changes>({ type: 'subscribe_entities' }, (changes) => mirror.#apply(changes));
    await link.subscribe({ type: 'subscribe_events', event_type: 'entity_registry_updated' }, () => mirror.#reread());
    // Answers come in order, so the first states are here before this one is.
    await link.ping();
    await mirror.readWiring();
    return mirror;
  }

  get states(): States {
    return this.#states;
  }

  get wiring(): Wiring {
    return this.#wiring;
  }

  get platforms(): Registry['platforms'] {
    return this.#registry?.platforms ?? {};
  }

  /** Returns how to stop listening. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Asks Home Assistant now. */
  async readWiring(): Promise<Wiring> {
    this.#registry = await readRegistry(this.#link);
    this.#rewire();
    this.#tell();
    return this.#wiring;
  }

  setEvents(calendar: string, events: EntityState['events']): void {
    const reading = this.#states[calendar];
    if (!reading) return;
    this.#states[calendar] = { ...reading, events };
    this.#tell();
  }

  #apply({ a: added = {}, c: changed = {}, r: removed = [] }: Changes): void {
    let isRewired = false;
    const put = (entity: string, reading: EntityState | undefined): void => {
      isRewired ||= !dequal(membersOf(this.#states[entity]), membersOf(reading));
      if (reading) this.#states[entity] = reading;
      else delete this.#states[entity];
    };
    for (const [entity, { s, a }] of Object.entries(added)) put(entity, { state: String(s), attributes: { ...a } });
    for (const [entity, { '+': plus, '-': minus }] of Object.entries(changed)) {
      const before = this.#states[entity];
      if (!before) continue;
      const attributes = { ...before.attributes, ...plus?.a };
      for (const key of minus?.a ?? []) delete attributes[key];
      put(entity, { ...before, state: String(plus?.s ?? before.state), attributes });
    }
    for (const entity of removed) put(entity, undefined);

    if (isRewired) this.#rewire();
    if (this.#registry && Object.keys(added).length > 0) this.#reread();
    this.#tell();
  }

  #reread(): void {
    if (this.#isRereadDue) return;
    this.#isRereadDue = true;
    const link = this.#link;
    const reread = (): Promise<Wiring> => {
      this.#isRereadDue = false;
      return this.readWiring();
    };
    link
      .rest(BURST_MS)
      .then(reread)
      .catch((error: unknown) => link.close(error));
  }

  /** Wiring that has not changed keeps its identity, which makes comparing it free. */
  #rewire(): void {
    const wiring = this.#registry ? wiringOf(this.#states, this.#registry) : {};
    if (!dequal(wiring, this.#wiring)) this.#wiring = wiring;
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
