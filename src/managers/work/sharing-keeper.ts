import { probes } from '../../monitoring/probes.ts';
import type { Id, Instant } from '../../schema/basics.ts';
import { loadHousehold, type Stored, storedVersion } from '../../store/households.ts';
import type { Sharing } from '../../store/sharing.ts';
import type { Store } from '../../store/tables.ts';
import type { Change } from '../../store/write/change.ts';
import { writeChange } from '../../store/write/change-rows.ts';
import { blaming } from './broken.ts';
import type { Cache } from './cache.ts';
import type { Decide, Keeper } from './keeper.ts';
import { Turnstile } from './turnstile.ts';

/**
 * For one of several servers. A change locks its household's row before it is decided, so servers take turns, and a read
 * checks the row's version. Each change is a transaction of its own: PostgreSQL shares a sync of the disk between them.
 */
export class SharingKeeper implements Keeper {
  readonly accessStamp = Number.NaN;
  readonly #store: Store;
  readonly #sharing: Sharing;
  readonly #cache: Cache;
  /** Not the one for changes, so that a read never waits for a lock. */
  readonly #loading = new Turnstile();

  constructor(store: Store, sharing: Sharing, cache: Cache) {
    this.#store = store;
    this.#sharing = sharing;
    this.#cache = cache;
    // A standby that took over may lack the last commits, and use their version numbers again.
    sharing.peers.on('return', () => cache.clear());
  }

  async read(id: Id): Promise<Stored | undefined> {
    return this.#atLeast(id, await storedVersion(this.#store, id));
  }

  change<Decision>(id: Id, decide: Decide<Decision>, dueBy?: Instant): Promise<Decision> {
    return measured((begin) =>
      this.#sharing.locking(
        id,
        async (db, version) => {
          const decision = await decide(await this.#atLeast(id, version));
          if (decision.change) await writeChange(db, begin(decision.change));
          return decision;
        },
        dueBy,
      ),
    );
  }

  write(change: Change): Promise<void> {
    return measured((begin) => this.#sharing.transaction((db) => writeChange(db, begin(change))));
  }

  async #atLeast(id: Id, version: number | undefined): Promise<Stored | undefined> {
    if (version === undefined) return undefined;
    const known = this.#cache.get(id);
    if (known?.version === version) return known;
    return this.#loading.run(id, async () => {
      // Every open screen asks at once, and one load does for them all.
      const since = this.#cache.get(id);
      if (since && since !== known && since.version >= version) return since;
      const stored = await blaming(id, () => loadHousehold(this.#store, id));
      if (stored) this.#cache.set(id, stored);
      return stored;
    });
  }
}

/** Reports a commit from the moment that its change is passed to `begin`, if one is. */
async function measured<Result>(run: (begin: (change: Change) => Change) => Promise<Result>): Promise<Result> {
  let began: number | undefined;
  let ok = false;
  try {
    const result = await run((change) => {
      began = performance.now();
      return change;
    });
    ok = true;
    return result;
  } finally {
    if (began !== undefined) probes.commit.report({ changes: 1, ms: performance.now() - began, ok });
  }
}
