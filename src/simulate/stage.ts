import { MINUTE } from '../engines/time/zone.ts';
import { rewindClock } from '../managers/transfer.ts';
import type { Commit, Households } from '../managers/work/households.ts';
import type { Log } from '../runtime/log.ts';
import type { Id, Instant } from '../schema/basics.ts';
import type { Household } from '../schema/records.ts';
import type { Store } from '../store/tables.ts';
import type { Mismatch } from './check.ts';
import { FaultyDatabase, isInjected } from './faults.ts';
import { SimulatedHome } from './home.ts';
import { Audit, breached } from './invariants/audit.ts';
import type { SentRequest } from './invariants/observation.ts';
import { SimulatedServer, type World } from './server.ts';
import { SimulatedTelegram } from './telegram.ts';
import { SettableClock } from './time.ts';

/** The timer, the outbox and the housekeeper each try again within this. */
const RECOVERY = MINUTE;

/** The same on every run, and in no useful order, as real ones are. */
function repeatableIds(): () => Id {
  let count = 0;
  return () => (Math.imul(++count, 0x9e3779b1) >>> 0).toString(36).padStart(8, 'x');
}

/** A world, the server that runs in it now, and the audit that watches both. */
export class Stage implements World {
  readonly newId = repeatableIds();
  readonly household = this.newId();
  readonly home = new SimulatedHome();
  readonly clock: SettableClock;
  readonly database: FaultyDatabase;
  readonly telegram: SimulatedTelegram;
  readonly log: Log;
  audit: Audit | undefined;
  onCommit: (commit: Commit) => void = () => undefined;
  /** What the audit has found, since this was last emptied. */
  readonly breaches: Mismatch[] = [];
  #server: SimulatedServer | undefined;
  #hasOutbox = false;
  #strikes = 0;
  #calmFrom = Number.NEGATIVE_INFINITY;

  constructor(store: Store, start: Instant, log: Log) {
    this.clock = new SettableClock(start);
    this.database = new FaultyDatabase(store);
    this.telegram = new SimulatedTelegram(store, () => this.clock.now());
    this.log = {
      ...log,
      error: (key, facts, error): void => {
        if (isInjected(error)) return;
        this.#noteError(key, error);
        log.error(key, facts, error);
      },
      warn: (key, facts): void => {
        if (key === 'log.guard_rail') this.#noteError(key, facts?.states);
        // The scenario itself set the clock back.
        if (key !== 'log.clock_behind') log.warn(key, facts);
      },
    };
  }

  /** Undefined while the server is stopped. */
  get running(): Households | undefined {
    return this.#server?.households;
  }

  /** With the server stopped, they are opened as an operator's command would. */
  get households(): Households {
    return this.running ?? new SimulatedServer(this).households;
  }

  async watch(founded: Household): Promise<void> {
    this.audit = new Audit(this, founded);
    await this.look();
  }

  async start(): Promise<void> {
    await this.audit?.expectTime(this.clock.now());
    const server = new SimulatedServer(this);
    this.#server = server;
    server.households.onCommit((commit) => this.onCommit(commit));
    const hasStarted = await this.survive(async () => {
      await server.start();
      if (this.#hasOutbox) await server.startOutbox();
      return true;
    });
    await (hasStarted ? this.look() : this.#restart());
  }

  /** Nothing survives but the database. */
  async stop(): Promise<void> {
    await this.survive(async () => this.#server?.stop());
    this.#server = undefined;
  }

  /** Most scenarios have no channel, and are spared the outbox. */
  async startOutbox(): Promise<void> {
    this.#hasOutbox = true;
    await this.#server?.startOutbox();
  }

  async moveClock(to: Instant, how: 'advanceTo' | 'set'): Promise<void> {
    if (this.#server) await this.audit?.expectTime(to);
    await this.clock[how](to);
    await this.look();
  }

  /** As the operator does it, with the server stopped, and only for a household that is ahead. */
  async rewind(): Promise<void> {
    await this.stop();
    const { households } = this;
    const settled = (await households.read(this.household))?.household.settled_at ?? 0;
    if (settled > this.clock.now()) await this.survive(() => rewindClock(households, this.household));
    await this.look();
    await this.start();
  }

  /** Undefined if a fault got in the way. Any other error is a bug, which an audit reports like the rest. */
  async survive<Result>(act: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await act();
    } catch (error) {
      if (isInjected(error)) return undefined;
      if (!this.audit) throw error;
      this.#noteError('thrown', error instanceof Error ? error.stack : error);
      return undefined;
    }
  }

  /** Lets the server finish, audits what has happened, and starts another if it has crashed. */
  async look(request?: SentRequest): Promise<void> {
    await this.#server?.idle();
    const now = this.clock.now();
    if (this.#strikes !== this.database.strikes) this.#calmFrom = now + RECOVERY;
    this.#strikes = this.database.strikes;
    const crashed = this.#server?.crashed;
    const households = crashed ? undefined : this.running;
    const calm = households !== undefined && now >= this.#calmFrom;
    this.breaches.push(...((await this.audit?.check({ households, calm, request })) ?? []));
    if (crashed) await this.#restart();
  }

  async #restart(): Promise<void> {
    await this.stop();
    await this.look();
    if (this.breaches.length === 0) await this.start();
  }

  #noteError(about: string, error: unknown): void {
    if (this.audit) this.breaches.push(...breached('no_errors', [{ about, expected: null, found: String(error) }]));
  }
}
