import { dequal } from 'dequal/lite';
import { nextLook } from '../engines/home/housekeeping.ts';
import { carriedEntities } from '../engines/home/names.ts';
import { sightOf } from '../engines/home/sight.ts';
import { earliestAfter } from '../engines/settle/wake.ts';
import { MINUTE } from '../engines/time/zone.ts';
import { type Report, reportCall, reportHome } from '../managers/home/reports.ts';
import type { Clock } from '../runtime/clock.ts';
import type { Core } from '../runtime/core.ts';
import type { Instant } from '../schema/basics.ts';
import type { CallResult, OutgoingCall, Wiring } from '../schema/home/calls.ts';
import type { Sight, States } from '../schema/home/state.ts';
import type { Household } from '../schema/records.ts';

/** A home that can be heard: a real Home Assistant, or the simulator's. */
export interface ConnectedHome {
  /** An entity's state may be replaced in it later, but is never changed. */
  states(): States;
  wiring(): Wiring;
  /** Makes sure that the home can still be heard, and asks for what it does not report by itself. Never rejects. */
  catchUp?(household: Household): Promise<void>;
  /** Makes a call that has passed the gate, and sees what comes of it. Never rejects. */
  make(call: OutgoingCall, allowedActions: string[]): Promise<CallResult>;
}

/**
 * Keeps one household's house for as long as one connection lasts. Housekeeping runs from here and not from the timer,
 * because only whoever holds the connection knows that the home can be heard.
 */
export class Housekeeper {
  readonly #core: Pick<Core, 'households' | 'log'>;
  readonly #clock: Clock;
  readonly #home: ConnectedHome;
  readonly #stopListening: () => void;
  readonly #tasks = new Set<Promise<void>>();
  #household: Household;
  #reporting: Promise<void> = Promise.resolve();
  #reported: { sight: Sight; wiring: Wiring } | undefined;
  #afterBreak = true;
  /** After a failed write. Every commit sets the alarm anew, and must not put this off. */
  #retryAt: Instant | null = null;
  #cancelAlarm: (() => void) | undefined;
  #stopped = false;

  constructor(core: Pick<Core, 'households' | 'log'>, clock: Clock, household: Household, home: ConnectedHome) {
    this.#core = core;
    this.#clock = clock;
    this.#home = home;
    this.#household = household;
    this.#stopListening = core.households.onCommit((commit) => {
      if (commit.household.id === household.id) this.#follow(commit.household);
    });
    this.#report();
  }

  /** To be called whenever the home's states or wiring change. Most changes mean nothing here, and write nothing. */
  hear(): void {
    if (!dequal(this.#look(), this.#reported)) this.#report();
  }

  /** It hears this server's commits by itself. This is for another server's. */
  async readAgain(read: () => Promise<Household>): Promise<void> {
    while (!this.#stopped) {
      const before = this.#household;
      const household = await read();
      // Otherwise what was read may be older than what has been heard meanwhile.
      if (this.#household === before) return this.#follow(household);
    }
  }

  #follow(household: Household): void {
    const before = this.#household;
    this.#household = household;
    const isNews = (pick: (of: Household) => unknown): boolean => !dequal(pick(before), pick(household));
    if (isNews(({ settings }) => settings.housekeeping)) void this.#home.catchUp?.(household);
    const hasCallToMake =
      isNews(({ home }) => home.outgoing) &&
      (household.home.outgoing.some(({ begun }) => !begun) || household.home.setbacks.some(({ owed }) => owed));
    if (
      hasCallToMake ||
      isNews(({ settings }) => settings) ||
      isNews(carriedEntities) ||
      isNews(({ home }) => [home.expected, home.held.at(-1)?.number])
    )
      this.#report();
    else this.#lookAgainAt(nextLook(household, this.#clock.now()));
  }

  /** Resolves when all that has been heard so far is stored. */
  heard(): Promise<void> {
    return this.#reporting;
  }

  /** Resolves when nothing is being reported or called. */
  async idle(): Promise<void> {
    while (this.#tasks.size > 0) await Promise.all(this.#tasks);
  }

  /** For when the connection is lost or closed. */
  stop(): Promise<void> {
    this.#stopped = true;
    this.#stopListening();
    this.#cancelAlarm?.();
    return this.idle();
  }

  #look(): { sight: Sight; wiring: Wiring } {
    const { settings, home } = this.#household;
    return { sight: sightOf(settings, home, this.#home.states()), wiring: this.#home.wiring() };
  }

  /** Each report is written, and in order, since a moment at home ends an absence. */
  #report(): void {
    if (this.#stopped) return;
    this.#retryAt = null;
    this.#reported = this.#look();
    const seen = { states: { ...this.#home.states() }, wiring: this.#home.wiring() };
    this.#reporting = this.#track(this.#reporting.then(() => this.#write(seen)));
  }

  async #write(seen: Omit<Report, 'afterBreak'>): Promise<void> {
    const afterBreak = this.#afterBreak;
    // A report that fails to be stored is a gap in what was heard.
    this.#afterBreak = true;
    const { id } = this.#household;
    const answer = await reportHome(this.#core.households, id, { ...seen, afterBreak });
    this.#afterBreak = false;
    for (const call of answer.ok ? answer.result : []) void this.#track(this.#make(call));
  }

  async #make(call: OutgoingCall): Promise<void> {
    const { id, settings } = this.#household;
    const result = await this.#home.make(call, settings.allowed_actions);
    // Otherwise a report from before the call could be judged as if it came after it.
    await this.#reporting;
    await reportCall(this.#core.households, id, call, result);
  }

  #track(task: Promise<void>): Promise<void> {
    const tracked = task
      .catch((error: unknown) => {
        this.#core.log.error('home.log.report_failed', { household: this.#household.id }, error);
        this.#retryAt = this.#clock.now() + MINUTE;
        this.#lookAgainAt(this.#retryAt);
      })
      .finally(() => this.#tasks.delete(tracked));
    this.#tasks.add(tracked);
    return tracked;
  }

  #lookAgainAt(next: Instant | null): void {
    const at = earliestAfter(Number.NEGATIVE_INFINITY, [next, this.#retryAt]);
    this.#cancelAlarm?.();
    if (at === null || this.#stopped) return;
    this.#cancelAlarm = this.#clock.alarm(at, async () => {
      await this.#home.catchUp?.(this.#household);
      this.#report();
      return this.idle();
    });
  }
}
