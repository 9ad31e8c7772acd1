import { MINUTE } from '../engines/time/zone.ts';
import type { Instant } from '../schema/basics.ts';
import type { Store } from '../store/tables.ts';

export interface Clock {
  now(): Instant;
  /** Runs `ring` once `at` has come. Returns how to cancel that. */
  alarm(at: Instant, ring: () => Promise<void>): () => void;
}

function clockReading(now: () => Instant): Clock {
  return {
    now,
    alarm(at, ring): () => void {
      // A timeout counts running time, so a long one would oversleep a suspend or a corrected clock.
      const sleep = (): NodeJS.Timeout => setTimeout(look, Math.min(Math.max(at - now(), 0), MINUTE));
      const look = (): void => {
        if (now() >= at) void ring();
        else timeout = sleep();
      };
      let timeout = sleep();
      return () => clearTimeout(timeout);
    },
  };
}

export const systemClock: Clock = clockReading(() => Date.now());

/** Servers that share a database go by its clock, or one that ran fast would bring everyone's deadlines forward. */
export function clockFor({ shared }: Store): Clock {
  return shared ? clockReading(shared.now) : systemClock;
}

/** Time that moves only when told to, for scenarios, the demo's past and tests. */
export class SimulatedClock implements Clock {
  #now: Instant;
  readonly #alarms = new Set<{ at: Instant; ring(): Promise<void> }>();

  constructor(start: Instant) {
    this.#now = start;
  }

  now(): Instant {
    return this.#now;
  }

  alarm(at: Instant, ring: () => Promise<void>): () => void {
    const alarm = { at, ring };
    this.#alarms.add(alarm);
    return () => this.#alarms.delete(alarm);
  }

  /** Rings each alarm on the way, at its own instant. */
  async advanceTo(target: Instant): Promise<void> {
    for (;;) {
      const [next] = [...this.#alarms].filter(({ at }) => at <= target).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.#alarms.delete(next);
      this.#now = Math.max(this.#now, next.at);
      await next.ring();
    }
    this.#now = target;
  }
}
