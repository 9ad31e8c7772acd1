// One server among others: it renews its lease, gives up on servers that do not, and passes hints on.
import { EventEmitter } from 'node:events';
import { z } from 'zod';
import type { Id } from '../../../schema/basics.ts';
import type { News, PeerEvents, Peers } from '../../sharing.ts';
import type { DatabaseClock } from './database-clock.ts';
import type { Line } from './line.ts';
import { Watchers } from './watchers.ts';

const BEAT_MS = 1000;
const LEASE_MS = 6000;
/** A server lets go before its lease ends, so that no two hold a connection at once. */
const LETS_GO_MS = 5000;
/** After an outage every lease has run out, and the others get this many beats to come back. */
const BEATS_BEFORE_EVICTING = 3;
/** Finds what a lost hint, or a command line, has left. */
const BEATS_BETWEEN_SWEEPS = 5;
/** A notification holds 8,000 bytes. */
const HOUSEHOLDS_PER_HINT = 80;

const Hint = z.object({ from: z.string(), sweep: z.boolean(), versions: z.array(z.tuple([z.string(), z.number()])) });

type NewLine = (hear: (hint: string) => void) => Line;

export class Presence implements Peers {
  readonly #newLine: NewLine;
  readonly #server: Id;
  readonly #clock: DatabaseClock;
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #watchers = new Watchers();
  readonly #untold = { sweep: false, versions: new Map<Id, number>() };
  #line: Line | undefined;
  #isJoined = false;
  #isHinting = false;
  #beating: Promise<void> = Promise.resolve();
  #beatsInARow = 0;
  #trouble: unknown;
  #nextBeat: NodeJS.Timeout | undefined;
  #lapse: NodeJS.Timeout | undefined;

  constructor(newLine: NewLine, server: Id, clock: DatabaseClock) {
    this.#newLine = newLine;
    this.#server = server;
    this.#clock = clock;
  }

  get isPresent(): boolean {
    return this.#lapse !== undefined;
  }

  join(): Promise<void> {
    if (this.#isJoined) return this.#beating;
    this.#isJoined = true;
    return this.#beatOn();
  }

  async leave(): Promise<void> {
    this.#isJoined = false;
    clearTimeout(this.#nextBeat);
    await this.#beating;
    clearTimeout(this.#lapse);
    this.#lapse = undefined;
    const line = this.#line;
    this.#line = undefined;
    // If this fails, the lease runs out by itself.
    await line
      ?.withdraw()
      .then(() => line.hint(JSON.stringify({ from: this.#server, sweep: true, versions: [] })))
      .catch(() => {});
    line?.close();
  }

  on<Name extends keyof PeerEvents>(event: Name, listener: (...args: PeerEvents[Name]) => void): void {
    this.#events.on(event, listener as (...args: unknown[]) => void);
  }

  watch(household: Id, ring: () => void): () => void {
    return this.#watchers.add(household, ring);
  }

  announce({ household, version, setUp }: News): void {
    if (!this.#line) return;
    this.#watchers.note(household, version);
    this.#untold.versions.set(household, version);
    this.#untold.sweep ||= setUp;
    void this.#hint();
  }

  nudge(): void {
    this.#untold.sweep = true;
    void this.#hint();
  }

  #beatOn(): Promise<void> {
    this.#beating = this.#beat()
      .catch((error: unknown) => {
        this.#trouble = error;
        this.#beatsInARow = 0;
        this.#line?.close();
        this.#line = undefined;
      })
      .then(() => {
        if (this.#isJoined) this.#nextBeat = setTimeout(() => this.#beatOn(), BEAT_MS);
      });
    return this.#beating;
  }

  async #beat(): Promise<void> {
    const isBack = !this.#line || !this.isPresent;
    const line = this.#line ?? (await this.#open());
    const asked = performance.now();
    const { now, wasPresent, anyOverdue } = await line.renew(LEASE_MS);
    this.#clock.heard(now, asked);
    this.#holdFrom(asked);
    this.#beatsInARow += 1;

    const evicts = anyOverdue && this.#beatsInARow >= BEATS_BEFORE_EVICTING;
    if (evicts) await line.evictOverdue().then(() => this.nudge());
    if (isBack) this.#events.emit('return');
    if (isBack || evicts || !wasPresent || this.#beatsInARow % BEATS_BETWEEN_SWEEPS === 0) this.#events.emit('sweep');
    this.#events.emit('beat');
    for (const [id, version] of await line.versionsOf(this.#watchers.households)) this.#watchers.tell(id, version);
  }

  async #open(): Promise<Line> {
    const line = this.#newLine((hint) => this.#hear(hint));
    await line.open().catch((error: unknown) => {
      line.close();
      throw error;
    });
    this.#line = line;
    return line;
  }

  /** Counted from the asking, since the answer may have been long on its way. */
  #holdFrom(asked: number): void {
    this.#trouble = undefined;
    clearTimeout(this.#lapse);
    const lapse = (): void => {
      this.#lapse = undefined;
      this.#events.emit('lapse', this.#trouble ?? new Error('The lease was not renewed in time'));
    };
    this.#lapse = setTimeout(lapse, Math.max(asked + LETS_GO_MS - performance.now(), 0));
  }

  /** What is committed while one hint is on its way goes together in the next. */
  async #hint(): Promise<void> {
    if (this.#isHinting) return;
    this.#isHinting = true;
    const untold = this.#untold;
    while (this.#line && (untold.sweep || untold.versions.size > 0)) {
      const versions = [...untold.versions].slice(0, HOUSEHOLDS_PER_HINT);
      const hint = JSON.stringify({ from: this.#server, sweep: untold.sweep, versions });
      for (const [household] of versions) untold.versions.delete(household);
      untold.sweep = false;
      // The others find out by looking.
      await this.#line.hint(hint).catch(() => {});
    }
    this.#isHinting = false;
  }

  #hear(text: string): void {
    const hint = readHint(text);
    if (!hint || hint.from === this.#server) return;
    for (const [household, version] of hint.versions) this.#watchers.tell(household, version);
    if (hint.sweep) this.#events.emit('sweep');
  }
}

/** Anything that reaches the database can notify, a later version of this program too. */
function readHint(text: string): z.infer<typeof Hint> | undefined {
  try {
    return Hint.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
