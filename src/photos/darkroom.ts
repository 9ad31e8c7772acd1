import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Turnstile } from '../managers/work/turnstile.ts';
import type { Id } from '../schema/basics.ts';
import { PHOTO_LIMITS, type Prints } from '../schema/photos.ts';
import { type Answer, refuse } from '../schema/refusals.ts';

const LONGEST_MS = 60_000;
const RETRY_SECONDS = 5;

export interface Order {
  upload: ArrayBuffer;
  limits: typeof PHOTO_LIMITS;
}

/**
 * Turns uploads into prints, one at a time and off the server's thread. Each gets a thread of its own, because
 * WebAssembly gives its memory back only when its thread ends.
 */
export class Darkroom {
  readonly #script: string;
  readonly #byHousehold = new Turnstile();
  readonly #bench = new Turnstile();
  readonly #underWay = new Map<Id, number>();

  /** `built` is the folder that the build wrote. */
  constructor(built: string) {
    this.#script = join(built, 'photos', 'worker.mjs');
  }

  /** `receive` is called only if the household has room in the queue. */
  async develop(household: Id, receive: () => Promise<Answer<ArrayBuffer>>): Promise<Answer<Prints>> {
    const count = (): number => this.#underWay.get(household) ?? 0;
    if (count() >= PHOTO_LIMITS.uploadsAtOnce)
      return refuse({ code: 'photos_busy', limit: PHOTO_LIMITS.uploadsAtOnce, seconds: RETRY_SECONDS });
    this.#underWay.set(household, count() + 1);
    try {
      const received = await receive();
      if (!received.ok) return received;
      // A household has only one in the common queue, so households take turns.
      return await this.#byHousehold.run(household, () => this.#bench.run('all', () => this.#print(received.result)));
    } finally {
      if (count() > 1) this.#underWay.set(household, count() - 1);
      else this.#underWay.delete(household);
    }
  }

  async #print(upload: ArrayBuffer): Promise<Answer<Prints>> {
    const workerData: Order = { upload, limits: PHOTO_LIMITS };
    const worker = new Worker(this.#script, { workerData, transferList: [upload], execArgv: [] });
    const signal = AbortSignal.timeout(LONGEST_MS);
    try {
      const [answer] = await once(worker, 'message', { signal });
      return answer;
    } catch (error) {
      if (signal.aborted) return refuse({ code: 'photo_damaged' });
      throw error;
    } finally {
      await worker.terminate();
    }
  }
}
