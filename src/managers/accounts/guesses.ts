// Wrong passwords are counted in the database, so that neither a restart nor a second server gives more tries.
import { HOUR, MINUTE } from '../../engines/time/zone.ts';
import { type Id, type Instant, nameKey } from '../../schema/basics.ts';
import type { Refusal } from '../../schema/refusals.ts';
import { guessesAt } from '../../store/guesses.ts';
import { addGuess, type Bucket, dropBucketsOutside, emptyBucket, takeGuessBack } from '../../store/write/guess-rows.ts';
import type { Households } from '../work/households.ts';
import { hashSecret } from './secrets.ts';

const ONE_GUESSER = { size: 10, every: MINUTE };
const ONE_ADDRESS = { size: 30, every: MINUTE / 3 };
/** Leaks faster than one guesser can fill it, so it takes several to keep even a new browser out. */
const ONE_NAME = { size: 50, every: MINUTE / 2 };

/** The guesser's own bucket, then those that they share with others. Always in one order, against deadlock. */
export type Buckets = [Bucket, ...Bucket[]];

/** Hashed, because people type their password where the name belongs. */
function keyOf(...parts: string[]): string {
  return hashSecret(JSON.stringify(parts));
}

export function strangersBuckets(username: string, address: string): Buckets {
  const name = nameKey(username);
  return [
    { key: keyOf('pair', name, address), ...ONE_GUESSER },
    { key: keyOf('address', address), ...ONE_ADDRESS },
    { key: keyOf('name', name), ...ONE_NAME },
  ];
}

/** A session or a known browser shares no bucket, so nobody else can fill it. */
export function ownBuckets(id: Id): Buckets {
  return [{ key: keyOf('own', id), ...ONE_GUESSER }];
}

function waitFor(milliseconds: number): Refusal {
  return { code: 'too_many_attempts', seconds: Math.ceil(milliseconds / 1000) };
}

export class Guesses {
  readonly #households: Households;
  #sweptAt: Instant = 0;

  constructor(households: Households) {
    this.#households = households;
  }

  /** Mostly only reads, so that a flood of refused guesses costs no writes. */
  async refusal(buckets: Buckets): Promise<Refusal | undefined> {
    const now = this.#households.now();
    await this.#sweep(now);
    const emptyAt = await guessesAt(
      this.#households.store,
      buckets.map(({ key }) => key),
    );
    const at = Math.max(...buckets.map(({ key, size, every }) => (emptyAt.get(key) ?? 0) - (size - 1) * every));
    return at > now ? waitFor(at - now) : undefined;
  }

  /** Counts it in all the buckets or none. */
  async count(buckets: Buckets): Promise<Refusal | undefined> {
    const now = this.#households.now();
    let full: Bucket | undefined;
    await this.#households.writeRows([
      async (db) => {
        full = undefined;
        for (const [index, bucket] of buckets.entries()) {
          if (await addGuess(db, bucket, now)) continue;
          full = bucket;
          for (const counted of buckets.slice(0, index)) await takeGuessBack(counted)(db);
          return;
        }
      },
    ]);
    return full && waitFor(full.every);
  }

  /** Shared buckets keep others' guesses, or a guesser could empty them by signing in to an account of their own. */
  wasRight([own, ...shared]: Buckets): Promise<void> {
    return this.#households.writeRows([emptyBucket(own), ...shared.map(takeGuessBack)]);
  }

  /** Drops empty buckets, and those filled while the clock was wrongly ahead: none takes an hour to leak. */
  async #sweep(now: Instant): Promise<void> {
    if (Math.abs(now - this.#sweptAt) < 10 * MINUTE) return;
    this.#sweptAt = now;
    await this.#households.writeRows([dropBucketsOutside(now, now + HOUR)]);
  }
}
