import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { GuardRailWarning } from '../../engines/settle/settle.ts';
import { timerWake } from '../../engines/settle/wake.ts';
import type { Actor } from '../../schema/accounts.ts';
import type { Id, Instant } from '../../schema/basics.ts';
import type { Command, Receipt } from '../../schema/commands.ts';
import type { Delivery } from '../../schema/messages.ts';
import type { Household } from '../../schema/records.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import type { HistoryEntry } from '../../schema/signals.ts';
import { loadHousehold, type Stored, storedVersion } from '../../store/households.ts';
import { findRequest, historyAfter } from '../../store/past.ts';
import type { Store } from '../../store/tables.ts';
import { type AccessWrite, Conflict, type RowWrite } from '../../store/write/change.ts';
import { Writer } from '../../store/write/writer.ts';
import { attempt, catchUp, catchUpInFull, conclude, finish, finishWaking, mendGoals } from './pipeline.ts';
import { Turnstile } from './turnstile.ts';
import { UnitOfWork } from './unit-of-work.ts';

const CACHED_HOUSEHOLDS = 2000;
/** Bounds the size of a commit after a long outage. */
const INSTANTS_PER_COMMIT = 500;
const TRIES_AGAINST_OTHER_SERVERS = 40;
const LONGEST_BACK_OFF_MS = 1000;

export interface Surroundings {
  store: Store;
  now(): Instant;
  newId(): Id;
}

export interface Commit {
  household: Household;
  wake_at: Instant | null;
  history: HistoryEntry[];
  warnings: GuardRailWarning[];
  deliveries: Delivery[];
}

/** A household as it stands now. Its `sequence` is the stored one, even if time has since changed more. */
export interface Snapshot {
  household: Household;
  now: Instant;
}

/** Loads households, runs one unit of work at a time on each, and publishes a change only once it is durable. */
export class Households {
  readonly store: Store;
  readonly now: () => Instant;
  readonly newId: () => Id;
  readonly #writer: Writer;
  readonly #turnstile = new Turnstile();
  readonly #cache = new LRUCache<Id, Stored>({ max: CACHED_HOUSEHOLDS });
  readonly #listeners = new Set<(commit: Commit) => void>();

  constructor({ store, now, newId }: Surroundings) {
    this.store = store;
    this.now = now;
    this.newId = newId;
    this.#writer = new Writer(store);
  }

  onCommit(listener: (commit: Commit) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Catches up in memory, and leaves the writing to the timer. */
  async read(id: Id): Promise<Snapshot | undefined> {
    const stored = (await this.#cached(id)) ?? (await this.#turnstile.run(id, () => this.#load(id)));
    if (!stored) return undefined;
    const work = this.begin(stored.household);
    catchUp(work);
    return { household: { ...work.household, sequence: stored.household.sequence }, now: work.now };
  }

  run(actor: Actor, command: Command, requestId?: string): Promise<Answer<Receipt>> {
    const sortedArgs = Object.entries(command.args).sort(([a], [b]) => (a < b ? -1 : 1));
    const request = requestId === undefined ? undefined : { id: requestId, of: [command.type, sortedArgs] };
    return this.once(actor, request, (work) => attempt(work, actor, command, this.store));
  }

  /**
   * Stores what `act` does together with its answer, a refusal too, so that a request that arrives again is answered,
   * not redone. A request's id is its sender's own, and stands for one thing: `of`.
   */
  once<Result>(
    actor: Actor,
    request: { id: string; of: unknown } | undefined,
    act: (work: UnitOfWork) => Answer<Result> | Promise<Answer<Result>>,
  ): Promise<Answer<Result>> {
    const asked = request && { key: digest([actor.member, request.id]), fingerprint: digest(request.of) };
    return this.#caughtUp(actor.household, async (stored, now) => {
      const earlier = asked && (await findRequest(this.store, actor.household, asked.key));
      if (earlier) {
        return earlier.fingerprint === asked.fingerprint
          ? (earlier.answer as Answer<Result>)
          : refuse({ code: 'request_id_reused' });
      }
      const work = this.begin(stored.household, now);
      const answer = await act(work);
      // A token that may not write must not use up its member's request ids either.
      if (!answer.ok && (answer.refusal.code === 'token_too_narrow' || (!asked && work.history.length === 0)))
        return answer;
      work.request = asked && { ...asked, answer };
      finish(work);
      await this.#commit(stored, work);
      return answer;
    });
  }

  /** A unit of work that is not one of the commands, such as making a token. A refusal drops it. */
  transact<Result>(
    id: Id,
    act: (work: UnitOfWork) => Answer<Result> | Promise<Answer<Result>>,
  ): Promise<Answer<Result>> {
    return this.#caughtUp(id, async (stored, now) => {
      const work = this.begin(stored.household, now);
      const answer = await act(work);
      if (!answer.ok) return answer;
      conclude(work, stored.household);
      await mendGoals(work, this.store);
      finish(work);
      await this.#commit(stored, work);
      return answer;
    });
  }

  /** Stores what time has changed. */
  async wake(id: Id): Promise<void> {
    await this.#caughtUp(id, async () => accept(undefined));
  }

  begin(household: Household, now: Instant = this.now()): UnitOfWork {
    return new UnitOfWork(household, now, this.newId);
  }

  /** Stores a new household, whole or not at all. */
  async create(work: UnitOfWork): Promise<void> {
    await this.#turnstile.run(work.household.id, () => this.#commit(null, work));
  }

  /** Stores what `act` does to a household as it was last stored, before time has been let in. */
  asStored(id: Id, act: (work: UnitOfWork) => Promise<void>): Promise<Household | undefined> {
    return this.#turnstile.run(id, async () => {
      const stored = await this.#load(id);
      if (!stored) return undefined;
      const work = this.begin(stored.household);
      await act(work);
      return (await this.#commit(stored, work)).household;
    });
  }

  /** Swaps a household's rows for others, while none of its work runs. */
  replace(id: Id, prepare: (current: Stored | undefined) => Promise<RowWrite>): Promise<void> {
    return this.#turnstile.run(id, async () => {
      const write = await prepare(await this.#load(id));
      await this.writeRows([write]).finally(() => this.#cache.delete(id));
      const household = (await this.#load(id))?.household;
      if (!household) return;
      // Its last entry says what has happened, and wakes whoever follows history.
      const history = await historyAfter(this.store, id, household.sequence - 1, 1);
      const commit = { household, wake_at: timerWake(household), history, deliveries: [], warnings: [] };
      for (const listener of this.#listeners) listener(commit);
    });
  }

  /** For what changes no household: a session, or a link. */
  writeAccess(access: AccessWrite[]): Promise<void> {
    return this.#writer.write({ access });
  }

  /** For a subject's own rows, where they change no household. */
  writeRows(rows: RowWrite[]): Promise<void> {
    return this.#writer.write({ access: [], rows });
  }

  /** Resolves when no unit of work is under way. */
  idle(): Promise<void> {
    return this.#turnstile.idle();
  }

  #caughtUp<Result>(id: Id, act: (stored: Stored, now: Instant) => Promise<Answer<Result>>): Promise<Answer<Result>> {
    return this.#turnstile.run(id, async () => {
      for (let tries = 1; ; tries += 1) {
        try {
          const stored = await this.#load(id);
          if (!stored) return refuse({ code: 'not_found' });
          const now = this.now();
          return await act(await this.#storeCatchUp(stored, now), now);
        } catch (error) {
          // After a failed commit only the database knows what stands.
          this.#cache.delete(id);
          const lostRace = error instanceof Conflict && error.over === 'version';
          if (!lostRace || tries === TRIES_AGAINST_OTHER_SERVERS) throw error;
          // The winner has the household cached, so a loser that tried again at once would lose for as long as it is busy.
          await sleep(Math.random() * Math.min(2 ** tries, LONGEST_BACK_OFF_MS));
        }
      }
    });
  }

  async #storeCatchUp(from: Stored, now: Instant): Promise<Stored> {
    let stored = from;
    while ((timerWake(stored.household) ?? Number.POSITIVE_INFINITY) <= now) {
      const work = this.begin(stored.household, now);
      if (await catchUpInFull(work, this.store, INSTANTS_PER_COMMIT)) await finishWaking(work, this.store);
      stored = await this.#commit(stored, work);
    }
    return stored;
  }

  async #cached(id: Id): Promise<Stored | undefined> {
    const stored = this.#cache.get(id);
    const isStale = stored && this.store.shared && (await storedVersion(this.store, id)) !== stored.version;
    return isStale ? undefined : stored;
  }

  async #load(id: Id): Promise<Stored | undefined> {
    const stored = (await this.#cached(id)) ?? (await loadHousehold(this.store, id));
    if (stored) this.#cache.set(id, stored);
    return stored;
  }

  async #commit(before: Stored | null, work: UnitOfWork): Promise<Stored> {
    const { household, retired, history, ledger, messages, request, access, rows, deliveries, warnings } = work;
    const wake_at = timerWake(household);
    await this.#writer.write({
      household: { before, after: household, wake_at, retired, history, ledger, messages, request },
      access,
      rows,
    });

    const stored = { household, version: (before?.version ?? 0) + 1 };
    this.#cache.set(household.id, stored);
    for (const listener of this.#listeners) listener({ household, wake_at, history, deliveries, warnings });
    if (history.some(({ signal }) => signal.type === 'member_erased')) await this.store.emptyLog();
    return stored;
  }
}

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 22);
}
