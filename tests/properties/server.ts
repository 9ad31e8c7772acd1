// The real households, store and timer on a simulated clock, with ids that two runs agree on.
import { found } from '../../src/managers/work/founding.ts';
import { type Commit, Households } from '../../src/managers/work/households.ts';
import { SimulatedClock } from '../../src/runtime/clock.ts';
import type { Log } from '../../src/runtime/log.ts';
import { Timer } from '../../src/runtime/timer.ts';
import type { Command } from '../../src/schema/commands.ts';
import { loadArchive } from '../../src/store/past.ts';
import type { Store } from '../../src/store/tables.ts';
import type { Plan } from './plans.ts';
import { APPROVER, commandFor, countedIds, type Wish } from './wishes.ts';

export const HOME = 'home';

export function recordingLog() {
  const lines: { key: string; facts: unknown }[] = [];
  const record = (key: string, facts?: unknown) => void lines.push({ key, facts });
  return { lines, warn: record, error: record } satisfies Log & { lines: unknown };
}

export class Server {
  readonly clock: SimulatedClock;
  readonly log = recordingLog();
  /** All that was published, across restarts. */
  readonly published: Commit[] = [];
  readonly #newId = countedIds();
  households: Households;
  #timer: Timer | undefined;

  private constructor(
    readonly store: Store,
    start: number,
  ) {
    this.clock = new SimulatedClock(start);
    this.households = this.#freshHouseholds();
  }

  static async found(store: Store, { founding, start }: Pick<Plan, 'founding' | 'start'>) {
    const server = new Server(store, start);
    const founded = await found(server.households, founding, { id: HOME });
    if (!founded.ok) throw new Error(`The plan was refused: ${JSON.stringify(founded)}`);
    await server.households.create(founded.work);
    await server.start();
    return server;
  }

  #freshHouseholds() {
    const households = new Households({ store: this.store, now: () => this.clock.now(), newId: this.#newId });
    households.onCommit((commit) => this.published.push(commit));
    return households;
  }

  /** Nothing survives a stop but the database. */
  async start() {
    this.households = this.#freshHouseholds();
    this.#timer = new Timer(this.households, this.clock, this.log);
    await this.#timer.start();
  }

  async stop() {
    await this.#timer?.stop();
  }

  async beDownUntil(at: number) {
    await this.stop();
    await this.clock.advanceTo(at);
    await this.start();
  }

  async household() {
    const snapshot = await this.households.read(HOME);
    if (!snapshot) throw new Error('The household has vanished');
    return snapshot.household;
  }

  async commandFor(wish: Wish) {
    return commandFor(await this.household(), wish);
  }

  send(command: Command, requestId?: string) {
    return this.households.run({ household: HOME, member: APPROVER, scope: 'full', chore: null }, command, requestId);
  }

  async archive() {
    const archive = await loadArchive(this.store, HOME);
    if (!archive) throw new Error('The household has vanished');
    return archive;
  }
}
