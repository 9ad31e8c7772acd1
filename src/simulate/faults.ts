import { z } from 'zod';
import type { Database, Store } from '../store/tables.ts';

export const Fault = z.strictObject({
  /** `unacknowledged` is stored, but the server is told that it failed. */
  commit: z.enum(['fails', 'unacknowledged']),
  /** Which of the step's commits, whoever makes it. */
  nth: z.int().min(1).optional(),
  /** The server dies there, and is started again. */
  crash: z.boolean().optional(),
});
export type Fault = z.infer<typeof Fault>;

class Injected extends Error {}

export function isInjected(error: unknown): boolean {
  return error instanceof Injected || (error instanceof Error && isInjected(error.cause));
}

/** What one run of a server has of the database. Once that has crashed, it can store nothing more. */
export interface Handle {
  store: Store;
  crashed: boolean;
}

/** A database whose commits go wrong when a scenario says so. */
export class FaultyDatabase {
  /** Commits that were stored. */
  commits = 0;
  /** Faults that have struck. */
  strikes = 0;
  #fault: Fault | undefined;
  #countdown = 0;

  constructor(readonly sound: Store) {}

  arm(fault: Fault | undefined): void {
    this.#fault = fault;
    this.#countdown = fault ? (fault.nth ?? 1) : 0;
  }

  open(): Handle {
    const execute = (write: (db: Database) => Promise<unknown>): Promise<unknown> => this.#commit(handle, write);
    // Another face of the same connection. Snapshots keep the first, so only writers meet a fault.
    const db = Object.assign(this.sound.db.withoutPlugins(), { transaction: () => ({ execute }) });
    const handle: Handle = { store: { ...this.sound, db }, crashed: false };
    return handle;
  }

  async #commit(handle: Handle, write: (db: Database) => Promise<unknown>): Promise<unknown> {
    if (handle.crashed) throw new Injected('crashed');
    this.#countdown -= 1;
    const fault = this.#countdown === 0 ? this.#fault : undefined;
    const strike = (): never => {
      this.strikes += 1;
      handle.crashed = fault?.crash ?? false;
      throw new Injected(fault?.commit);
    };
    const result = await this.sound.db.transaction().execute(async (db) => {
      const written = await write(db);
      return fault?.commit === 'fails' ? strike() : written;
    });
    this.commits += 1;
    return fault ? strike() : result;
  }
}
