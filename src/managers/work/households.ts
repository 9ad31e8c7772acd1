import { hash } from 'node:crypto';
import type { GuardRailWarning } from '../../engines/settle/settle.ts';
import { householdWake, timerWake } from '../../engines/settle/wake.ts';
import { counted } from '../../monitoring/probes.ts';
import type { Actor } from '../../schema/accounts.ts';
import type { Id, Instant } from '../../schema/basics.ts';
import type { Command, Receipt } from '../../schema/commands.ts';
import type { Delivery } from '../../schema/messages.ts';
import type { Household } from '../../schema/records.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import { changesSetUp } from '../../schema/set-up-signals.ts';
import type { HistoryEntry } from '../../schema/signals.ts';
import { loadHousehold, type Stored } from '../../store/households.ts';
import { findRequest, historyAfter } from '../../store/past.ts';
import type { Store } from '../../store/tables.ts';
import {
  type AccessWrite,
  type Change,
  Conflict,
  type HouseholdChange,
  type RowWrite,
} from '../../store/write/change.ts';
import { blaming } from './broken.ts';
import { newCache } from './cache.ts';
import { type Keeper, SoleKeeper } from './keeper.ts';
import { attempt, catchUp, catchUpInFull, conclude, finish, finishWaking, mendGoals } from './pipeline.ts';
import { SharingKeeper } from './sharing-keeper.ts';
import { Turnstile } from './turnstile.ts';
import { UnitOfWork } from './unit-of-work.ts';

/** Bounds the size of a commit after a long outage. */
const INSTANTS_PER_COMMIT = 500;
/** A command line can write beside a server without its knowing. */
const TRIES_ON_A_STALE_VERSION = 5;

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

/** What came of a turn: its result, and the unit of work to store, if any. */
interface Outcome<Result> {
  result: Result;
  work?: UnitOfWork;
}

/** Loads households, runs one unit of work at a time on each, and publishes a change only once it is durable. */
export class Households {
  readonly store: Store;
  readonly now: () => Instant;
  readonly newId: () => Id;
  readonly #keeper: Keeper;
  readonly #turnstile = new Turnstile();
  readonly #cache = newCache();
  readonly #listeners = new Set<(commit: Commit) => void>();

  constructor({ store, now, newId }: Surroundings) {
    this.store = store;
    this.now = now;
    this.newId = newId;
    this.#keeper = store.shared
      ? new SharingKeeper(store, store.shared, this.#cache)
      : new SoleKeeper(store, this.#cache, this.#turnstile);
  }

  get cachedCount(): number {
    return this.#cache.size;
  }

  /** Stays the same only while no sign-in can have ended. It is never the same where other servers write too. */
  get accessStamp(): number {
    return this.#keeper.accessStamp;
  }

  onCommit(listener: (commit: Commit) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** `onCommit` hears only this process. This rings when another may have changed the household. Returns how to stop. */
  onOthersCommit(id: Id, ring: () => void): () => void {
    return this.store.shared ? this.store.shared.peers.watch(id, ring) : () => {};
  }

  /** Catches up in memory, and leaves the writing to the timer. */
  async read(id: Id): Promise<Snapshot | undefined> {
    const stored = await this.#keeper.read(id);
    if (!stored) return undefined;
    const { household } = stored;
    const now = Math.max(this.now(), household.settled_at);
    if (
      now < (stored.wake_at ?? Number.POSITIVE_INFINITY) ||
      now < (householdWake(household) ?? Number.POSITIVE_INFINITY)
    )
      return { household, now };
    const work = this.begin(household, now);
    await blaming(id, () => catchUp(work));
    return { household: { ...work.household, sequence: household.sequence }, now };
  }

  async run(actor: Actor, command: Command, requestId?: string): Promise<Answer<Receipt>> {
    const sortedArgs = Object.entries(command.args).sort(([a], [b]) => (a < b ? -1 : 1));
    const request = requestId === undefined ? undefined : { id: requestId, of: [command.type, sortedArgs] };
    return counted(command.type, await this.once(actor, request, (work) => attempt(work, actor, command, this.store)));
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
        const isSame = earlier.fingerprint === asked.fingerprint;
        return { result: isSame ? (earlier.answer as Answer<Result>) : refuse({ code: 'request_id_reused' }) };
      }
      const work = this.begin(stored.household, now);
      const answer = await act(work);
      // A token that may not write must not use up its member's request ids either.
      if (!answer.ok && (answer.refusal.code === 'token_too_narrow' || (!asked && work.history.length === 0)))
        return { result: answer };
      work.request = asked && { ...asked, answer };
      finish(work);
      return { result: answer, work };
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
      if (!answer.ok) return { result: answer };
      conclude(work, stored.household);
      await mendGoals(work, this.store);
      finish(work);
      return { result: answer, work };
    });
  }

  /** Stores what time has changed, unless another server is at it. */
  async wake(id: Id): Promise<void> {
    await this.#caughtUp(id, async () => ({ result: accept(undefined) }), this.now());
  }

  begin(household: Household, now: Instant = this.now()): UnitOfWork {
    return new UnitOfWork(household, now, this.newId);
  }

  /** Stores a new household, whole or not at all. */
  async create(work: UnitOfWork): Promise<void> {
    await this.#turnstile.run(work.household.id, async () => {
      const change = changeOf(null, work);
      await this.#keeper.write(change);
      await this.#publish(change.household, work);
    });
  }

  /** Stores what `act` does to a household as it was last stored, before time has been let in. */
  asStored(id: Id, act: (work: UnitOfWork) => Promise<void>): Promise<Household | undefined> {
    return this.#turnstile.run(id, () =>
      this.#step(id, async (stored) => {
        const work = this.begin(stored.household);
        await act(work);
        return { result: work.household, work };
      }),
    );
  }

  /** Swaps a household's rows for others, while none of its work runs. */
  replace(id: Id, prepare: (current: Stored | undefined) => Promise<RowWrite>): Promise<void> {
    return this.#turnstile.run(id, async () => {
      await this.#keeper
        .change(id, async (current) => ({ change: { access: [], rows: [await prepare(current)] } }))
        .finally(() => this.#cache.delete(id));
      const stored = await loadHousehold(this.store, id);
      if (!stored) return;
      const { household } = stored;
      // Its last entry says what has happened, and wakes whoever follows history.
      const history = await historyAfter(this.store, id, household.sequence - 1, 1);
      this.#tell(stored, { history, deliveries: [], warnings: [] });
    });
  }

  /** For what changes no household: a session, or a link. */
  writeAccess(access: AccessWrite[]): Promise<void> {
    return this.#keeper.write({ access });
  }

  /** For a subject's own rows, where they change no household. */
  writeRows(rows: RowWrite[]): Promise<void> {
    return this.#keeper.write({ access: [], rows });
  }

  /** Resolves when no unit of work is under way. */
  idle(): Promise<void> {
    return this.#turnstile.idle();
  }

  /** Time's changes are stored first, in commits of their own, so that a refusal cannot take them back. */
  #caughtUp<Result>(
    id: Id,
    act: (stored: Stored, now: Instant) => Promise<Outcome<Answer<Result>>>,
    dueBy?: Instant,
  ): Promise<Answer<Result>> {
    let now: Instant | undefined;
    const next = async (stored: Stored): Promise<Outcome<Answer<Result> | 'again'>> => {
      now ??= this.now();
      if ((timerWake(stored.household) ?? Number.POSITIVE_INFINITY) > now) return act(stored, now);
      const work = this.begin(stored.household, now);
      await blaming(id, async () => {
        if (await catchUpInFull(work, this.store, INSTANTS_PER_COMMIT)) await finishWaking(work, this.store);
      });
      return { result: 'again', work };
    };
    return this.#turnstile.run(id, async () => {
      for (let stale = 0; ; ) {
        try {
          const result = await this.#step(id, next, dueBy);
          if (result !== 'again') return result ?? refuse({ code: 'not_found' });
        } catch (error) {
          // After a failed commit only the database knows what stands.
          this.#cache.delete(id);
          const isStale = error instanceof Conflict && error.over === 'version';
          if (!isStale || ++stale === TRIES_ON_A_STALE_VERSION) throw error;
        }
      }
    });
  }

  /** At most one commit, in the household's turn. Resolves to nothing if the household is not there. */
  async #step<Result>(
    id: Id,
    decide: (stored: Stored) => Promise<Outcome<Result>>,
    dueBy?: Instant,
  ): Promise<Result | undefined> {
    let tried: { before: Stored; work?: UnitOfWork } | undefined;
    const changing = this.#keeper.change<Partial<Outcome<Result> & { change: ChangeOfHousehold }>>(
      id,
      async (before) => {
        if (!before) return {};
        const { result, work } = await decide(before);
        tried = { before, work };
        return { result, work, change: work && changeOf(before, work) };
      },
      dueBy,
    );
    const { result, work, change } = await changing.catch(async (error: unknown) => {
      if (tried?.work && !(error instanceof Conflict)) await this.#tellIfStored(tried.before, tried.work);
      throw error;
    });
    if (change && work) await this.#publish(change.household, work);
    return result;
  }

  /** A commit can be stored though its acknowledgement is lost. Unheard of, its messages and its wake time would lie idle. */
  async #tellIfStored(before: Stored, work: UnitOfWork): Promise<void> {
    const { id, sequence, settled_at } = work.household;
    const stored = await loadHousehold(this.store, id).catch(() => undefined);
    if (stored?.version !== before.version + 1) return;
    if (stored.household.sequence === sequence && stored.household.settled_at === settled_at) this.#tell(stored, work);
  }

  async #publish({ before, wake_at }: HouseholdChange, work: UnitOfWork): Promise<void> {
    this.#tell({ household: work.household, version: (before?.version ?? 0) + 1, wake_at }, work);
    if (work.history.some(({ signal }) => signal.type === 'member_erased')) await this.store.emptyLog();
  }

  #tell(stored: Stored, { history, deliveries, warnings }: Omit<Commit, 'household' | 'wake_at'>): void {
    const { household, version, wake_at } = stored;
    const commit = { household, wake_at, history, deliveries, warnings };
    this.#cache.set(household.id, stored);
    for (const listener of this.#listeners) listener(commit);
    const { shared } = this.store;
    if (shared) shared.peers.announce({ household: household.id, version, setUp: history.some(changesSetUp) });
  }
}

type ChangeOfHousehold = Change & { household: HouseholdChange };

function changeOf(before: Stored | null, work: UnitOfWork): ChangeOfHousehold {
  const { household: after, retired, history, ledger, messages, request, access, rows } = work;
  const household = { before, after, wake_at: timerWake(after), retired, history, ledger, messages, request };
  return { household, access, rows };
}

function digest(value: unknown): string {
  return hash('sha256', JSON.stringify(value), 'base64url').slice(0, 22);
}
