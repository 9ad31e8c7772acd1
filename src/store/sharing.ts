// All that a database offers so that several servers can share it. SQLite has none of it.
import type { Id, Instant } from '../schema/basics.ts';
import type { Database } from './tables.ts';

export interface Sharing {
  /** This process, as the holder of leases. */
  readonly server: Id;
  readonly peers: Peers;
  /** By the database's clock, on which servers agree whatever their own say. */
  now(): Instant;
  /** `task` is run again if it was the loser of a deadlock. */
  transaction<Result>(task: (db: Database) => Promise<Result>): Promise<Result>;
  /**
   * A transaction that begins by locking a household's row, and is told its version if it exists. With `dueBy` it waits
   * for nobody, and a household that is locked or not yet due counts as missing.
   */
  locking<Result>(
    household: Id,
    task: (db: Database, version: number | undefined) => Promise<Result>,
    dueBy?: Instant,
  ): Promise<Result>;
  /** Resolves to false, having done nothing, if another server is at that job. */
  alone(job: string, task: () => Promise<void>): Promise<boolean>;
}

export interface PeerEvents {
  /** This server's lease has been renewed, as it is every second. */
  beat: [];
  /** There may be work that no commit here has told of: from another server, or left behind by one. */
  sweep: [];
  /** The lease could not be renewed, and what it covers will soon be another server's. */
  lapse: [cause: unknown];
  /** The database answers again after a failure, so whatever is resting may try at once. */
  return: [];
}

export interface News {
  household: Id;
  version: number;
  /** A connection, channel or webhook was changed. */
  setUp: boolean;
}

/** The other servers. Nothing is heard or said before `join`. */
export interface Peers {
  /** Whether this server's lease is sure to hold. */
  readonly isPresent: boolean;
  join(): Promise<void>;
  /** Hands all of this server's leases on at once. It never fails. */
  leave(): Promise<void>;
  on<Name extends keyof PeerEvents>(event: Name, listener: (...args: PeerEvents[Name]) => void): void;
  /** Rings after another process's commit, and now and then without one. Returns how to stop. */
  watch(household: Id, ring: () => void): () => void;
  /** After a commit. It is only a hint, which spares the others a wait of a second or so. */
  announce(news: News): void;
  /** Has the others sweep now. */
  nudge(): void;
}
