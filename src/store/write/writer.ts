import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { probes } from '../../monitoring/probes.ts';
import { storeFaultOf } from '../faults.ts';
import type { Store } from '../tables.ts';
import type { Change } from './change.ts';
import { writeChange } from './change-rows.ts';

const CHANGES_PER_COMMIT = 64;
/** How long another program may hold the database before writes fail. Pitchin's own commands hold it for an instant. */
const LOCK_PATIENCE_MS = 2000;
const LOCK_RETRY_MS = 25;

interface Queued {
  change: Change;
  resolve(): void;
  reject(error: unknown): void;
}

interface Setback {
  error: unknown;
  /** It was the commit itself that failed, so the changes may be stored all the same. */
  atCommit: boolean;
}

/** The one writer. It commits whatever has queued up together, so that many changes share one sync of the disk. */
export class Writer {
  readonly #store: Store;
  readonly #queue: Queued[] = [];
  #busy = false;
  /** Kept across commits, so that each write in a queue does not wait out the same lock again. */
  #lockedSince: number | undefined;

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
    const began = performance.now();
    const setback = await this.#attemptPatiently(batch);
    probes.commit.report({ changes: batch.length, ms: performance.now() - began, ok: !setback });
    if (!setback) {
      for (const { resolve } of batch) resolve();
    } else if (batch.length === 1 || setback.atCommit || storeFaultOf(setback.error)) {
      for (const { reject } of batch) reject(setback.error);
    } else {
      // One household's bad change must not fail the others that happened to share its commit.
      for (const alone of batch) await this.#commit([alone]);
    }
  }

  /** Waits for a lock here, since SQLite's own waiting would hold up every request. */
  async #attemptPatiently(batch: Queued[]): Promise<Setback | undefined> {
    for (;;) {
      const setback = await this.#attempt(batch);
      if (!setback || setback.atCommit || storeFaultOf(setback.error) !== 'database_locked') {
        this.#lockedSince = undefined;
        return setback;
      }
      this.#lockedSince ??= performance.now();
      if (performance.now() - this.#lockedSince >= LOCK_PATIENCE_MS) return setback;
      await sleep(LOCK_RETRY_MS);
    }
  }

  async #attempt(batch: Queued[]): Promise<Setback | undefined> {
    let atCommit = false;
    try {
      await this.#store.db.transaction().execute(async (db) => {
        for (const { change } of batch) await writeChange(db, change);
        atCommit = true;
      });
      return undefined;
    } catch (error) {
      return { error, atCommit };
    }
  }
}
