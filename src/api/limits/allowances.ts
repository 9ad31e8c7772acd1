import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../engines/time/zone.ts';
import type { Instant } from '../../schema/basics.ts';

/** Whoever was heard from longest ago is forgotten, and starts again with a full allowance. */
export const MOST_REMEMBERED = 100_000;

/** Bounded by size rather than by `max`, which would reserve all its memory at once. */
export function remembering<Value extends object>(): LRUCache<string, Value> {
  return new LRUCache({ maxSize: MOST_REMEMBERED, sizeCalculation: (): number => 1 });
}

/** A token bucket for each caller. It holds a minute's requests, and refills evenly. */
export class Allowances {
  readonly aMinute: number;
  /** A request costs `MINUTE`, and each millisecond earns `aMinute`, so all sums are whole numbers. */
  readonly #buckets = remembering<{ credit: number; at: Instant }>();

  constructor(aMinute: number) {
    this.aMinute = aMinute;
  }

  /** Returns 0 and counts the request, or else the seconds to wait. */
  take(caller: string, now: Instant): number {
    const full = this.aMinute * MINUTE;
    let bucket = this.#buckets.get(caller);
    if (!bucket) {
      bucket = { credit: full, at: now };
      this.#buckets.set(caller, bucket);
    }
    // A clock that is put back takes nothing away.
    bucket.credit = Math.min(full, bucket.credit + Math.max(0, now - bucket.at) * this.aMinute);
    bucket.at = now;
    if (bucket.credit < MINUTE) return Math.ceil((MINUTE - bucket.credit) / this.aMinute / 1000);
    bucket.credit -= MINUTE;
    return 0;
  }
}
