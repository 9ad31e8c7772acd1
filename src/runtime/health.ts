import { HOUR } from '../engines/time/zone.ts';
import { probeHousehold, probeWriting } from '../managers/probe.ts';
import type { Households } from '../managers/work/households.ts';
import type { Instant } from '../schema/basics.ts';
import type { HealthView, StoreFault } from '../schema/health.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { storeFaultOf } from '../store/faults.ts';
import { aheadOfTheClock } from './core.ts';
import type { FaultWatch } from './fault-watch.ts';

const RETRY_MS = 1000;
/** A database on the network may never answer. */
const ANSWER_WITHIN_MS = 3000;
const BROKEN_RETRY = { everyMs: 2000, atOnce: 10 };

/**
 * Says whether the server can store what it is sent, by trying. While all is well it tries only when it is asked; after
 * a fault it keeps trying, and calls `resume` once the database is back.
 */
export class Health {
  readonly #households: Households;
  readonly #watch: FaultWatch;
  readonly #resume: () => void;
  readonly #closing: AbortSignal;
  #checking: Promise<Answer<HealthView>> | undefined;
  #retry: NodeJS.Timeout | undefined;
  #brokenTriedAt = Number.NEGATIVE_INFINITY;
  /** No household that this server knows of has settled later, which spares most checks a look at all of them. */
  #latestSettled: Instant = Number.POSITIVE_INFINITY;

  constructor(households: Households, watch: FaultWatch, resume: () => void, closing: AbortSignal) {
    this.#households = households;
    this.#watch = watch;
    this.#resume = resume;
    this.#closing = closing;
    households.onCommit(({ household }) => {
      this.#latestSettled = Math.max(this.#latestSettled, household.settled_at);
      if (watch.broken.has(household.id)) this.#retrySoon();
    });
    closing.addEventListener('abort', () => clearTimeout(this.#retry));
    watch.onFault = () => this.#retrySoon();
    if (watch.fault) this.#retrySoon();
  }

  /** As last known, without a query. */
  get fault(): StoreFault | undefined {
    return this.#watch.fault;
  }

  get brokenHouseholds(): number {
    return this.#watch.broken.size;
  }

  /** Those who ask at the same time share one try. It never rejects. */
  check(): Promise<Answer<HealthView>> {
    this.#checking ??= this.#check().finally(() => {
      this.#checking = undefined;
      if (this.fault) this.#retrySoon();
    });
    return this.#checking;
  }

  async #check(): Promise<Answer<HealthView>> {
    const before = this.fault;
    try {
      const view = await this.#inTime(this.#examine());
      // A fault that showed meanwhile is newer than what was found here.
      if (this.fault && this.fault !== before) return refuse({ code: this.fault });
      this.#watch.recovered();
      if (before && !this.#closing.aborted) this.#resume();
      return accept(view);
    } catch (error) {
      const code = storeFaultOf(error) ?? this.fault ?? 'database_unreachable';
      this.#watch.failed(code, error);
      return refuse({ code });
    }
  }

  async #examine(): Promise<HealthView> {
    await probeWriting(this.#households, this.fault);
    await this.#retryBroken();
    const isBehind = await this.#isClockBehind();
    if (this.brokenHouseholds > 0) return { status: 'household_broken', broken_households: this.brokenHouseholds };
    return { status: isBehind ? 'clock_behind' : 'ok' };
  }

  async #isClockBehind(): Promise<boolean> {
    const now = this.#households.now();
    if (this.#latestSettled <= now + HOUR) return false;
    if ((await aheadOfTheClock(this.#households)).length > 0) return true;
    this.#latestSettled = now + HOUR;
    return false;
  }

  /** It may have been mended from outside, with nobody using it since. Each takes its turn. */
  async #retryBroken(): Promise<void> {
    const { broken } = this.#watch;
    if (broken.size === 0 || performance.now() - this.#brokenTriedAt < BROKEN_RETRY.everyMs) return;
    this.#brokenTriedAt = performance.now();
    for (const id of [...broken].slice(0, BROKEN_RETRY.atOnce)) {
      try {
        await probeHousehold(this.#households, id);
        this.#watch.mended(id);
      } catch (error) {
        if (storeFaultOf(error)) throw error;
        if (broken.delete(id)) broken.add(id);
      }
    }
  }

  #inTime<Result>(asking: Promise<Result>): Promise<Result> {
    if (!this.#households.store.shared) return asking;
    return new Promise((resolve, reject) => {
      const late = setTimeout(() => reject(new Error(`No answer within ${ANSWER_WITHIN_MS} ms`)), ANSWER_WITHIN_MS);
      asking.then(resolve, reject).finally(() => clearTimeout(late));
    });
  }

  #retrySoon(): void {
    if (this.#closing.aborted) return;
    this.#retry ??= setTimeout(() => {
      this.#retry = undefined;
      if (this.fault || this.brokenHouseholds > 0) void this.check();
    }, RETRY_MS);
  }
}
