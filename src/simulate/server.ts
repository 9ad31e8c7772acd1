import { Housekeeper } from '../home-assistant/housekeeper.ts';
import { Households } from '../managers/work/households.ts';
import type { Clock } from '../runtime/clock.ts';
import { type Core, startCore } from '../runtime/core.ts';
import type { Log } from '../runtime/log.ts';
import { Outbox } from '../runtime/outbox.ts';
import { outsideOf } from '../runtime/outside.ts';
import type { Id } from '../schema/basics.ts';
import type { FaultyDatabase, Handle } from './faults.ts';
import type { SimulatedHome } from './home.ts';
import type { SimulatedTelegram } from './telegram.ts';

/** All that outlasts a server. */
export interface World {
  household: Id;
  database: FaultyDatabase;
  clock: Clock;
  home: SimulatedHome;
  telegram: SimulatedTelegram;
  log: Log;
  newId(): Id;
}

/** One run of the real timer, housekeeper and outbox, from a start to a stop or a crash. */
export class SimulatedServer {
  readonly households: Households;
  readonly #world: World;
  readonly #handle: Handle;
  readonly #clock: Clock;
  #core: Core | undefined;
  #housekeeper: Housekeeper | undefined;
  #outbox: Outbox | undefined;

  constructor(world: World) {
    const { clock, database, newId } = world;
    this.#world = world;
    this.#handle = database.open();
    this.#clock = {
      now: () => clock.now(),
      // Time waits for all that an alarm sets off, so that one scenario always runs the same way.
      alarm: (at, ring) => clock.alarm(at, async () => (this.crashed ? undefined : ring().then(() => this.idle()))),
    };
    this.households = new Households({ store: this.#handle.store, now: this.#clock.now, newId });
  }

  get crashed(): boolean {
    return this.#handle.crashed;
  }

  async start(): Promise<void> {
    const { household, home, log } = this.#world;
    this.#core = await startCore(this.#handle.store, this.#clock, log, this.households);
    const snapshot = await this.households.read(household);
    if (!snapshot) throw new Error('The simulated household has vanished');
    const housekeeper = new Housekeeper(this.#core, this.#clock, snapshot.household, home);
    this.#housekeeper = housekeeper;
    home.onChange = (): void => housekeeper.hear();
  }

  async startOutbox(): Promise<void> {
    if (this.#outbox) return;
    const { telegram, log } = this.#world;
    const outside = { ...outsideOf({}, telegram.line.signal), telegram: telegram.line };
    this.#outbox = new Outbox(this.households, outside, this.#clock, log);
    await this.#outbox.start();
  }

  async idle(): Promise<void> {
    const { database } = this.#world;
    for (let commits = -1; commits !== database.commits; ) {
      commits = database.commits;
      await this.#housekeeper?.idle();
      await this.#outbox?.idle();
    }
  }

  async stop(): Promise<void> {
    await this.#housekeeper?.stop();
    await this.#outbox?.stop();
    await this.#core?.stop();
  }
}
