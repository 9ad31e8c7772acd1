import type { Instant } from '../schema/basics.ts';
import type { Clock } from './clock.ts';

/** A sender's loop: one look for work at a time, one task at a time in each lane, and one alarm for the next look. */
export class Dispatcher {
  readonly #clock: Clock;
  readonly #look: () => Promise<void>;
  readonly #busy = new Map<string, Promise<void>>();
  #looking: Promise<void> | undefined;
  #lookAgain = false;
  #cancelAlarm: (() => void) | undefined;
  #running = false;

  /** `look` must not reject. */
  constructor(clock: Clock, look: () => Promise<void>) {
    this.#clock = clock;
    this.#look = look;
  }

  start(): void {
    this.#running = true;
    this.wake();
  }

  /** Starts nothing more, and resolves when what is under way has ended. */
  stop(): Promise<void> {
    this.#running = false;
    this.#cancelAlarm?.();
    return this.idle();
  }

  /** Resolves when nothing is due or under way. */
  async idle(): Promise<void> {
    while (this.#looking || this.#busy.size > 0) await Promise.all([this.#looking, ...this.#busy.values()]);
  }

  wake(): void {
    if (!this.#running) return;
    this.#lookAgain = this.#looking !== undefined;
    this.#looking ??= this.#look().finally(() => {
      this.#looking = undefined;
      if (this.#lookAgain) this.wake();
    });
  }

  sleepUntil(at: Instant): void {
    this.#cancelAlarm?.();
    const ring = async (): Promise<void> => this.wake();
    this.#cancelAlarm = this.#running && Number.isFinite(at) ? this.#clock.alarm(at, ring) : undefined;
  }

  taskIn(lane: string): Promise<void> | undefined {
    return this.#busy.get(lane);
  }

  hasRoomIn(lane: string, mostLanes: number): boolean {
    return this.#running && !this.#busy.has(lane) && this.#busy.size < mostLanes;
  }

  /** Keeps the lane for a task that does not reject, and looks again after it. */
  occupy(lane: string, task: Promise<void>): Promise<void> {
    const tracked = task.finally(() => {
      this.#busy.delete(lane);
      this.wake();
    });
    this.#busy.set(lane, tracked);
    return tracked;
  }
}
