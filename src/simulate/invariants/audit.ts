import { emptyHousehold } from '../../engines/household/lookup.ts';
import { timerWake } from '../../engines/settle/wake.ts';
import { archiveDamage } from '../../formats/archive-check.ts';
import type { Households } from '../../managers/work/households.ts';
import type { UnitOfWork } from '../../managers/work/unit-of-work.ts';
import type { Instant } from '../../schema/basics.ts';
import { parse } from '../../schema/flaws.ts';
import { Archive } from '../../schema/household-file.ts';
import type { PastMessage } from '../../schema/messages.ts';
import type { Household } from '../../schema/records.ts';
import { type Stored, selectHousehold } from '../../store/households.ts';
import { dueOutboxRows } from '../../store/outbox.ts';
import { historyAfter, ledgerWithin, loadArchive } from '../../store/past.ts';
import type { Mismatch } from '../check.ts';
import type { World } from '../server.ts';
import { authority } from './authority.ts';
import { balance, onePayment } from './books.ts';
import { difference } from './difference.ts';
import { downtimeBreaches, foresee } from './downtime.ts';
import { callGate, onceACycle, onceAnAbsence } from './home.ts';
import { messageBudget, messageGate, noMessageLost, sentAtMostOnce } from './messages.ts';
import type { Breach, Observation, SentRequest } from './observation.ts';
import { onceARequest, refusalChangesNothing } from './requests.ts';
import { takeoverLimit } from './takeovers.ts';

const INVARIANTS = {
  balance,
  one_payment: onePayment,
  authority,
  once_a_request: onceARequest,
  refusal_changes_nothing: refusalChangesNothing,
  takeover_limit: takeoverLimit,
  message_budget: messageBudget,
  message_gate: messageGate,
  no_message_lost: noMessageLost,
  sent_at_most_once: sentAtMostOnce,
  call_gate: callGate,
  once_an_absence: onceAnAbsence,
  once_a_cycle: onceACycle,
};

export interface Moment {
  /** Undefined while the server is stopped. */
  households: Households | undefined;
  calm: boolean;
  request?: SentRequest;
}

export function breached(invariant: string, breaches: Iterable<Breach>): Mismatch[] {
  return [...breaches].map(({ about, expected, found }) => ({
    invariant,
    what: `${invariant} (${about})`,
    expected: JSON.stringify(expected ?? null),
    found: JSON.stringify(found ?? null),
  }));
}

/** Checks what must hold of any household. It goes by the database, since a server may not know what it has stored. */
export class Audit {
  /** Hears all that the invariants do. */
  onObservation: (seen: Observation, wasForeseen: boolean) => void = () => undefined;
  readonly #world: World;
  readonly #invariants = Object.entries(INVARIANTS).map(([name, make]) => ({ name, check: make() }));
  #stored: Stored;
  #commits = -1;
  #foreseen: UnitOfWork | undefined;

  constructor(world: World, founded: Household) {
    this.#world = world;
    this.#stored = { household: emptyHousehold(founded.id, founded.settings), version: 0, wake_at: null };
  }

  /** To be called before a server lives through the time until then, or catches up with it. */
  async expectTime(until: Instant): Promise<void> {
    this.#foreseen = await foresee(this.#world.database.sound, this.#stored.household, until);
  }

  async check(moment: Moment): Promise<Mismatch[]> {
    const seen = await this.#observe(moment);
    const wake = timerWake(seen.after) ?? Number.POSITIVE_INFINITY;
    const isCaughtUp = wake > seen.now;
    const downtime = this.#foreseen && isCaughtUp ? downtimeBreaches(this.#foreseen, seen) : undefined;
    this.#foreseen = undefined;
    this.onObservation(seen, downtime !== undefined);

    const cached = isCaughtUp ? await moment.households?.read(seen.after.id) : undefined;
    const [unsent] = seen.calm ? await dueOutboxRows(this.#world.database.sound, seen.now, 1) : [];
    const left = [
      ...(seen.calm && !isCaughtUp ? [{ about: 'timer', expected: null, found: new Date(wake) }] : []),
      ...(unsent ? [{ about: 'outbox', expected: null, found: unsent.status }] : []),
    ];
    return [
      ...this.#invariants.flatMap(({ name, check }) => breached(name, check(seen))),
      ...breached('downtime', downtime ?? []),
      ...breached('cached_is_stored', cached ? difference(seen.after, cached.household) : []),
      ...breached('nothing_left_due', left),
    ];
  }

  /** Reads everything, so it is for the end of a run: what is stored must be fit to export and import again. */
  async checkArchive(): Promise<Mismatch[]> {
    const { database, household } = this.#world;
    const parsed = parse(Archive, await loadArchive(database.sound, household));
    const damage = parsed.ok ? archiveDamage(parsed.value) : parsed.flaw;
    const isSound = !damage || ('key' in damage && damage.key === 'files.problems.no_admin');
    return breached('importable', isSound ? [] : [{ about: 'export', expected: null, found: damage }]);
  }

  async #observe({ calm, request }: Moment): Promise<Observation> {
    const { database, household: id, home, telegram, clock } = this.#world;
    const store = database.sound;
    const { household: before, version } = this.#stored;
    if (database.commits !== this.#commits) this.#stored = (await selectHousehold(store.db, id)) ?? this.#stored;
    this.#commits = database.commits;
    const after = this.#stored.household;
    const added = { first: before.sequence + 1, last: after.sequence };
    const hasHistory = added.first <= added.last;
    return {
      before,
      after,
      commits: this.#stored.version - version,
      history: hasHistory ? await historyAfter(store, id, before.sequence, after.sequence) : [],
      ledger: hasHistory ? await ledgerWithin(store, id, added) : [],
      messages: await this.#messagesPast(before, after),
      calls: home.made.splice(0),
      arrivals: telegram.arrivals.splice(0),
      states: home.states(),
      now: clock.now(),
      calm,
      request,
    };
  }

  async #messagesPast({ post: before }: Household, { id, post: after }: Household): Promise<PastMessage[]> {
    if (before.last_number === after.last_number && before.waiting.length === after.waiting.length) return [];
    const waited = before.waiting.map(({ number }) => number);
    const rows = await this.#world.database.sound.db
      .selectFrom('messages')
      .select(['number', 'record'])
      .where('household_id', '=', id)
      .where('number', '>=', Math.min(before.last_number + 1, ...waited))
      .execute();
    return rows
      .filter(({ number }) => number > before.last_number || waited.includes(number))
      .map(({ record }) => JSON.parse(record) as PastMessage);
  }
}
