import { MINUTE } from '../engines/time/zone.ts';
import type { Households } from '../managers/work/households.ts';
import type { Instant } from '../schema/basics.ts';
import { householdsToWake, nextWakeAfter } from '../store/households.ts';
import type { Clock } from './clock.ts';
import type { Log } from './log.ts';

const HOUSEHOLDS_AT_ONCE = 64;
const RETRY_AFTER = MINUTE;

/** One timer for all households. It sleeps until the earliest of them next changes. */
export class Timer {
  readonly #households: Households;
  readonly #clock: Clock;
  readonly #log: Log;
  #alarm: { at: Instant; cancel(): void } | undefined;
  #ticking: Promise<void> = Promise.resolve();
  #stopped = false;

  constructor(households: Households, clock: Clock, log: Log) {
    this.#households = households;
    this.#clock = clock;
    this.#log = log;
  }

  /** Resolves once every household has caught up with the time that passed while the server was down. */
  start(): Promise<void> {
    this.#households.onCommit(({ wake_at }) => this.#wakeBy(wake_at));
    return this.#ring();
  }

  stop(): Promise<void> {
    this.#stopped = true;
    this.#alarm?.cancel();
    return this.#ticking;
  }

  #wakeBy(at: Instant | null): void {
    if (at === null || this.#stopped || (this.#alarm && this.#alarm.at <= at)) return;
    this.#alarm?.cancel();
    this.#alarm = { at, cancel: this.#clock.alarm(at, () => this.#ring()) };
  }

  #ring(): Promise<void> {
    this.#alarm = undefined;
    this.#ticking = this.#ticking.then(() => this.#tick()).catch((error: unknown) => this.#failed('', error));
    return this.#ticking;
  }

  async #tick(): Promise<void> {
    if (this.#stopped) return;
    const { store } = this.#households;
    const now = this.#clock.now();
    const due = await householdsToWake(store, now);
    while (due.length > 0 && !this.#stopped) {
      const batch = due.splice(0, HOUSEHOLDS_AT_ONCE);
      await Promise.all(
        batch.map((id) => this.#households.wake(id).catch((error: unknown) => this.#failed(id, error))),
      );
    }
    this.#wakeBy(await nextWakeAfter(store, now));
    // Another process may have added a household, or brought a wake time forward.
    if (store.shared) this.#wakeBy(now + RETRY_AFTER);
  }

  #failed(household: string, error: unknown): void {
    this.#log.error(household ? 'log.wake_failed' : 'log.timer_failed', { household }, error);
    this.#wakeBy(this.#clock.now() + RETRY_AFTER);
  }
}
