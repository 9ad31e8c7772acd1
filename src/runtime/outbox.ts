import type { Outgoing, Setback } from '../channels/outgoing.ts';
import { unwelcomeUntil } from '../engines/messages/gate.ts';
import { DAY, MINUTE } from '../engines/time/zone.ts';
import { failDamaged } from '../managers/channels/damaged-rows.ts';
import { clearDealtWith } from '../managers/channels/notices.ts';
import { beginSending, postpone, prune, settle, withhold } from '../managers/channels/sending.ts';
import type { Households, Snapshot } from '../managers/work/households.ts';
import type { Id, Instant } from '../schema/basics.ts';
import {
  dueOutboxRows,
  findOutboxRow,
  nextOutboxTime,
  type OnDamaged,
  type OutboxRow,
  rowsBeingSent,
} from '../store/outbox.ts';
import type { Clock } from './clock.ts';
import { Dispatcher } from './dispatcher.ts';
import type { Log } from './log.ts';
import { routeOf, wordsFor } from './outbox-routing.ts';
import type { Outside } from './outside.ts';
import { logUnreadable } from './unreadable.ts';

const LANES_AT_ONCE = 256;
const RETRY_AFTER = MINUTE;

const INTERRUPTED: Setback = { result: 'unknown', trouble: { code: 'interrupted' } };

/**
 * Sends what has been committed. Each member's messages on a channel form a lane, which goes in order and holds up no
 * other. With nothing due it sleeps until a commit wakes it.
 */
export class Outbox {
  readonly #households: Households;
  readonly #outside: Outside;
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #dispatcher: Dispatcher;
  /** Lanes whose last turn ended in a fault, and until when they are left alone. */
  readonly #resting = new Map<string, Instant>();
  /** Households in which a phone's notification may have been dealt with. */
  readonly #changed = new Set<Id>();
  /** Whether a send may have been cut off, or its outcome lost, since the last look. */
  #isSweepDue = false;
  #prunedAt = Number.NEGATIVE_INFINITY;

  constructor(households: Households, outside: Outside, clock: Clock, log: Log) {
    this.#households = households;
    this.#outside = outside;
    this.#clock = clock;
    this.#log = log;
    this.#dispatcher = new Dispatcher(clock, () =>
      this.#look().catch((error: unknown) => {
        log.error('channels.log.outbox_failed', {}, error);
        this.#dispatcher.sleepUntil(clock.now() + RETRY_AFTER);
      }),
    );
  }

  async start(): Promise<void> {
    const households = this.#households;
    await this.#settleCutOff();
    const { shared } = households.store;
    if (shared) shared.peers.on('sweep', () => this.#sweep());
    households.onCommit(({ household, deliveries, history }) => {
      const hasPhones = household.members.some(({ messaging }) => messaging.channel === 'companion');
      if (hasPhones) this.#changed.add(household.id);
      const isSetUp = history.some(({ signal }) => signal.type === 'channel_set_up');
      if (isSetUp || hasPhones || deliveries.some(({ channel }) => channel !== 'app')) this.wake();
    });
    this.#dispatcher.start();
  }

  stop(): Promise<void> {
    return this.#dispatcher.stop();
  }

  idle(): Promise<void> {
    return this.#dispatcher.idle();
  }

  wake(): void {
    this.#dispatcher.wake();
  }

  resume(): void {
    this.#resting.clear();
    this.#sweep();
  }

  /** For a row with a lane to itself: resolves to how its attempt went. */
  async sendNow(household: Id, id: Id): Promise<OutboxRow | undefined> {
    const row = await findOutboxRow(this.#households.store, household, id);
    if (row) await (this.#dispatcher.taskIn(laneKey(row)) ?? (row.status === 'queued' ? this.#take(row) : undefined));
    return findOutboxRow(this.#households.store, household, id);
  }

  #sweep(): void {
    this.#isSweepDue = true;
    this.wake();
  }

  /** What nobody is sending any more may or may not have gone. */
  async #settleCutOff(): Promise<void> {
    this.#isSweepDue = false;
    const isUnderWay = (row: OutboxRow): boolean => this.#dispatcher.taskIn(laneKey(row)) !== undefined;
    const cutOff = (await rowsBeingSent(this.#households.store, this.#onUnreadable)).filter((row) => !isUnderWay(row));
    await Promise.all(
      cutOff.map((row) =>
        settle(this.#households, row, INTERRUPTED).catch((error: unknown) => this.#failed(row, error)),
      ),
    );
  }

  async #look(): Promise<void> {
    const { store } = this.#households;
    if (this.#isSweepDue) await this.#settleCutOff();
    for (const household of [...this.#changed]) {
      this.#changed.delete(household);
      await clearDealtWith(this.#households, household).catch((error: unknown) =>
        this.#failed({ household, channel: 'companion' }, error),
      );
    }
    const now = this.#clock.now();
    // A clock that has gone back must not prolong the rest.
    for (const [lane, until] of this.#resting)
      if (until <= now || until > now + RETRY_AFTER) this.#resting.delete(lane);
    for (const row of await dueOutboxRows(store, now, LANES_AT_ONCE + this.#resting.size, this.#onUnreadable)) {
      const lane = laneKey(row);
      if (!this.#resting.has(lane) && this.#dispatcher.hasRoomIn(lane, LANES_AT_ONCE)) void this.#take(row);
    }
    const next = (await nextOutboxTime(store, now)) ?? Number.POSITIVE_INFINITY;
    this.#dispatcher.sleepUntil([...this.#resting.values()].reduce((a, b) => Math.min(a, b), next));

    if (now < this.#prunedAt + DAY) return;
    this.#prunedAt = now;
    await prune(this.#households);
  }

  #take(row: OutboxRow): Promise<void> {
    const lane = laneKey(row);
    const sending = this.#send(row)
      .catch((error: unknown) => {
        this.#failed(row, error);
        this.#resting.set(lane, this.#clock.now() + RETRY_AFTER);
      })
      .finally(() => {
        // It may have been dealt with while it was on its way.
        if (row.channel === 'companion') this.#changed.add(row.household);
      });
    return this.#dispatcher.occupy(lane, sending);
  }

  async #send(row: OutboxRow): Promise<void> {
    const households = this.#households;
    if (row.status === 'sending') return settle(households, row, INTERRUPTED);
    const snapshot = await households.read(row.household);
    const words = snapshot && this.#word(row, snapshot);
    if (!words || 'result' in words) return withhold(households, row, words ?? { result: 'stale' });
    const route = await routeOf(households, this.#outside, row, words);
    if (route.result !== 'ready') return withhold(households, row, route);
    const { parcel } = row;
    const until = parcel.purpose === 'delivery' && unwelcomeUntil(snapshot.household, parcel.delivery, snapshot.now);
    if (until) return postpone(households, row, until);

    const taken = await beginSending(households, row);
    if (taken) await settle(households, taken, await route.send(taken.attempts));
  }

  /** A fault in the wording would come again on every try, and hold up the lane for good. */
  #word(row: OutboxRow, snapshot: Snapshot): Outgoing | Setback | undefined {
    try {
      return wordsFor(row, snapshot);
    } catch (error) {
      this.#failed(row, error);
      return { result: 'failed', trouble: { code: 'own_fault' } };
    }
  }

  readonly #onUnreadable: OnDamaged = (row, error) => {
    const { household_id: household, id, attempts } = row;
    logUnreadable(this.#log, 'channels.log.outbox_failed')(row, error);
    const lane = `${household}/${id}`;
    if (this.#resting.has(lane) || this.#dispatcher.taskIn(lane)) return;
    const failing = failDamaged(this.#households, { household, id, attempts }).catch(() => {
      this.#resting.set(lane, this.#clock.now() + RETRY_AFTER);
    });
    void this.#dispatcher.occupy(lane, failing);
  };

  #failed({ household, channel }: Pick<OutboxRow, 'household' | 'channel'>, error: unknown): void {
    this.#log.error('channels.log.send_failed', { household, channel }, error);
  }
}

function laneKey({ household, lane }: OutboxRow): string {
  return `${household}/${lane}`;
}
