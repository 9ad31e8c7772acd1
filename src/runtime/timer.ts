import { MINUTE } from '../engines/time/zone.ts';
import type { Households } from '../managers/work/households.ts';
import { probes } from '../monitoring/probes.ts';
import type { Id, Instant } from '../schema/basics.ts';
import { householdsToWake, nextWakeAfter } from '../store/households.ts';
import type { Clock } from './clock.ts';
import type { Log } from './log.ts';
import { ownPartOf } from './timer-sharing.ts';

const HOUSEHOLDS_AT_ONCE = 64;
const RETRY_AFTER = MINUTE;

/** One timer for all households. It sleeps until the earliest of them next changes. */
export class Timer {
  readonly #households: Households;
  readonly #clock: Clock;
  readonly #log: Log;
  /** Households that could not be woken, and until when they are left alone. */
  readonly #resting = new Map<Id, Instant>();
  #alarm: { at: Instant; cancel(): void } | undefined;
  #ticking: Promise<void> = Promise.resolve();
  #ticksToCome = 0;
  #stopped = false;

  constructor(households: Households, clock: Clock, log: Log) {
    this.#households = households;
    this.#clock = clock;
    this.#log = log;
  }

  /** Resolves once every household has caught up with the time that passed while the server was down. */
  start(): Promise<void> {
    this.#households.onCommit(({ wake_at }) => this.#wakeBy(wake_at));
    const { shared } = this.#households.store;
    // Another server may have brought a wake time forward, or died while waking a household.
    if (shared) shared.peers.on('beat', () => this.#ticksToCome === 0 && this.#ring());
    return this.#ring();
  }

  /** The database works again, so nothing need wait for its next try. */
  resume(): void {
    this.#resting.clear();
    void this.#ring();
  }

  stop(): Promise<void> {
    this.#stopped = true;
    this.#alarm?.cancel();
    return this.#ticking;
  }

  #wakeBy(at: Instant | null): void {
    if (at === null || this.#stopped || (this.#alarm && this.#alarm.at <= at)) return;
    this.#alarm?.cancel();
    this.#alarm = { at, cancel: this.#clock.alarm(at, () => this.#ring(at)) };
  }

  #ring(setFor?: Instant): Promise<void> {
    this.#alarm?.cancel();
    this.#alarm = undefined;
    this.#ticksToCome += 1;
    this.#ticking = this.#ticking
      .then(() => this.#tick(setFor))
      .catch((error: unknown) => this.#failed('', error))
      .finally(() => {
        this.#ticksToCome -= 1;
      });
    return this.#ticking;
  }

  async #tick(setFor: Instant | undefined): Promise<void> {
    if (this.#stopped) return;
    const { store } = this.#households;
    const now = this.#clock.now();
    if (setFor !== undefined) probes.timer.report({ lateMs: now - setFor });
    for (const [id, until] of this.#resting) {
      // A clock that has gone back must not prolong the rest.
      if (until <= now || until > now + RETRY_AFTER) this.#resting.delete(id);
      else this.#wakeBy(until);
    }
    const due = (await householdsToWake(store, now)).filter((id) => !this.#resting.has(id));
    for await (const batch of store.shared ? ownPartOf(store, due, now) : inBatches(due)) {
      if (this.#stopped) return;
      await Promise.all(
        batch.map((id) => this.#households.wake(id).catch((error: unknown) => this.#failed(id, error))),
      );
    }
    this.#wakeBy(await nextWakeAfter(store, now));
  }

  #failed(household: string, error: unknown): void {
    this.#log.error(household ? 'log.wake_failed' : 'log.timer_failed', { household }, error);
    const until = this.#clock.now() + RETRY_AFTER;
    if (household) this.#resting.set(household, until);
    this.#wakeBy(until);
  }
}

function* inBatches(due: Id[]): Generator<Id[]> {
  while (due.length > 0) yield due.splice(0, HOUSEHOLDS_AT_ONCE);
}
