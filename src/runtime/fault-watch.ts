import { errorText } from '../locales/failure.ts';
import type { Facts, Language, MessageKey } from '../locales/translate.ts';
import { BrokenHousehold } from '../managers/work/broken.ts';
import type { Id } from '../schema/basics.ts';
import type { StoreFault } from '../schema/health.ts';
import { storeFaultOf } from '../store/faults.ts';
import type { Log } from './log.ts';

/** A fault that comes and goes, as on a disk that is nearly full, is logged no more often than this. */
const QUIET_MS = 60_000;

/**
 * Knows what is wrong with the database and with households, from the errors that the rest of the server logs. One
 * fault makes every request, timer and sender fail, so it is logged once when it begins and once when it ends.
 */
export class FaultWatch {
  /** For the rest of the server. */
  readonly log: Log;
  readonly broken: Set<Id> = new Set();
  onFault: () => void = () => {};
  readonly #output: Log;
  readonly #language: Language;
  readonly #loggedAt = new Map<StoreFault, number>();
  #outage: { fault: StoreFault; since: number; logged: Set<StoreFault> } | undefined;

  constructor(output: Log, language: Language) {
    this.#output = output;
    this.#language = language;
    this.log = { ...output, error: (key, facts, error) => this.#sort(key, facts, error) };
  }

  get fault(): StoreFault | undefined {
    return this.#outage?.fault;
  }

  failed(fault: StoreFault, error: unknown, facts: Facts = {}): void {
    const now = performance.now();
    this.#outage = { since: now, logged: new Set(), ...this.#outage, fault };
    const isRecent = now - (this.#loggedAt.get(fault) ?? Number.NEGATIVE_INFINITY) < QUIET_MS;
    if (!this.#outage.logged.has(fault) && !isRecent) {
      this.#outage.logged.add(fault);
      this.#loggedAt.set(fault, now);
      const advice = this.#language.t(`faults.advice.${fault}`);
      this.#output.error('faults.log.began', { ...facts, fault, advice, cause: errorText(error) }, error);
    }
    this.onFault();
  }

  recovered(): void {
    const outage = this.#outage;
    this.#outage = undefined;
    if (!outage?.logged.size) return;
    this.#output.warn('faults.log.ended', { seconds: Math.round((performance.now() - outage.since) / 1000) });
  }

  mended(household: Id): void {
    if (this.broken.delete(household)) this.#output.warn('faults.log.mended', { household });
  }

  #sort(key: MessageKey, facts: Facts, error: unknown): void {
    // A restore also works on other files, perhaps on another disk.
    const fault = key === 'log.restore_failed' ? undefined : storeFaultOf(error);
    if (fault) this.failed(fault, error, facts);
    else if (error instanceof BrokenHousehold) this.#broke(error.household, facts, error.cause);
    else if (key === 'log.wake_failed') this.#broke(String(facts.household), facts, error);
    else if (!this.broken.has(String(facts.household))) this.#output.error(key, facts, error);
  }

  #broke(household: Id, facts: Facts, error: unknown): void {
    if (this.broken.has(household)) return;
    this.broken.add(household);
    this.#output.error('faults.log.broken', { ...facts, household }, error);
  }
}
