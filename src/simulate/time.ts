import { SimulatedClock } from '../runtime/clock.ts';
import type { Instant } from '../schema/basics.ts';

/** A simulated clock that can also be set, as a wrong one is. */
export class SettableClock extends SimulatedClock {
  #setTo: Instant | undefined;

  override now(): Instant {
    return this.#setTo ?? super.now();
  }

  /** Forwards or back. The alarms that it passes ring late. */
  async set(target: Instant): Promise<void> {
    this.#setTo = target;
    await this.advanceTo(target);
    this.#setTo = undefined;
  }
}
