import type { Instant } from '../../../schema/basics.ts';

/** The database's time, carried on between readings by a clock that nobody can set. */
export class DatabaseClock {
  #offset = Date.now() - performance.now();

  now(): Instant {
    return Math.round(performance.now() + this.#offset);
  }

  /** It was read at some moment since `asked`. The clock moves only as far as that demands, so a slow answer does no harm. */
  heard(reading: Instant, asked: number): void {
    this.#offset = Math.min(Math.max(this.#offset, reading - performance.now()), reading + 1 - asked);
  }
}
