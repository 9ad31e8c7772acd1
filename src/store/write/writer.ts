import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Store } from '../tables.ts';
import { writeAccess } from './access-rows.ts';
import type { Change } from './change.ts';
import { writeHousehold } from './household-rows.ts';

const CHANGES_PER_COMMIT = 64;

interface Queued {
  change: Change;
  resolve(): void;
  reject(error: unknown): void;
}

/** The one writer. It commits whatever has queued up together, so that many changes share one sync of the disk. */
export class Writer {
  readonly #store: Store;
  readonly #queue: Queued[] = [];
  #busy = false;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Resolves once the change is durable. */
  write(change: Change): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ change, resolve, reject });
      if (!this.#busy) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    while (this.#queue.length > 0) {
      // SQLite never yields by itself: this lets requests that have already arrived join, and reads get their turn.
      await nextTurn();
      await this.#commit(this.#queue.splice(0, CHANGES_PER_COMMIT));
    }
    this.#busy = false;
  }

  async #commit(batch: Queued[]): Promise<void> {
    try {
      await this.#store.db.transaction().execute(async (db) => {
        for (const { change } of batch) {
          if (change.household) await writeHousehold(db, change.household);
          for (const write of change.access) await writeAccess(db, write);
          for (const write of change.rows ?? []) await write(db);
        }
      });
      for (const { resolve } of batch) resolve();
    } catch (error) {
      // One household's bad change must not fail the others that happened to share its commit.
      if (batch.length === 1) batch[0]?.reject(error);
      else for (const alone of batch) await this.#commit([alone]);
    }
  }
}
