import type { Id, Instant } from '../../schema/basics.ts';
import { loadHousehold, type Stored } from '../../store/households.ts';
import type { Store } from '../../store/tables.ts';
import type { Change } from '../../store/write/change.ts';
import { Writer } from '../../store/write/writer.ts';
import { blaming } from './broken.ts';
import type { Cache } from './cache.ts';
import type { Turnstile } from './turnstile.ts';

/** Given a household as it is stored, if it is, says what to store. */
export type Decide<Decision> = (stored: Stored | undefined) => Promise<Decision & { change?: Change }>;

/** How households get from the database and back, which is all that differs between one server and several. */
export interface Keeper {
  readonly accessStamp: number;
  read(id: Id): Promise<Stored | undefined>;
  /**
   * Called in the household's turn. Resolves once the change is durable. With `dueBy`, a household that another server is
   * waking, or has woken, counts as missing.
   */
  change<Decision>(id: Id, decide: Decide<Decision>, dueBy?: Instant): Promise<Decision>;
  /** For a change that builds on no stored household. */
  write(change: Change): Promise<void>;
}

/** For a server that has the database to itself, and so can trust what it remembers. */
export class SoleKeeper implements Keeper {
  readonly #store: Store;
  readonly #cache: Cache;
  readonly #turnstile: Turnstile;
  readonly #writer: Writer;
  accessStamp = 0;

  constructor(store: Store, cache: Cache, turnstile: Turnstile) {
    this.#store = store;
    this.#cache = cache;
    this.#turnstile = turnstile;
    this.#writer = new Writer(store);
  }

  async read(id: Id): Promise<Stored | undefined> {
    return this.#cache.get(id) ?? this.#turnstile.run(id, async () => this.#cache.get(id) ?? this.#load(id));
  }

  async change<Decision>(id: Id, decide: Decide<Decision>): Promise<Decision> {
    const decision = await decide(this.#cache.get(id) ?? (await this.#load(id)));
    if (decision.change) await this.write(decision.change);
    return decision;
  }

  async write(change: Change): Promise<void> {
    try {
      await this.#writer.write(change);
    } finally {
      // Nobody knows what a subject's own rows are, and a restore's hold sign-ins.
      if (change.access.length > 0 || change.rows?.length) this.accessStamp += 1;
    }
  }

  async #load(id: Id): Promise<Stored | undefined> {
    const stored = await blaming(id, () => loadHousehold(this.#store, id));
    if (stored) this.#cache.set(id, stored);
    return stored;
  }
}
