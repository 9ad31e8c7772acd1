import { postWebhook, type WebhookLine } from '../channels/webhooks/client.ts';
import { MINUTE } from '../engines/time/zone.ts';
import { languageIn } from '../locales/translate.ts';
import { passOver, recordDelivery, recordMiss, whileHolding } from '../managers/webhooks/attempts.ts';
import type { Id, Instant } from '../schema/basics.ts';
import type { Webhook } from '../schema/webhooks.ts';
import { historyAfter } from '../store/past.ts';
import { dueWebhooks, findWebhook, householdsWithWebhooks, nextWebhookRetry } from '../store/webhooks.ts';
import { isWanted, webhookEvent } from '../views/webhooks.ts';
import type { Clock } from './clock.ts';
import type { Core } from './core.ts';
import { Dispatcher } from './dispatcher.ts';
import { logUnreadable } from './unreadable.ts';

const AT_ONCE = 256;
const ENTRIES_PER_TURN = 50;

/** Posts committed history to each webhook, one entry at a time. No webhook holds up another, or any command. */
export class WebhookSender {
  readonly #core: Pick<Core, 'households' | 'log'>;
  readonly #line: WebhookLine;
  readonly #clock: Clock;
  /** Only these households' commits are worth a query. */
  readonly #watched = new Set<Id>();
  readonly #dispatcher: Dispatcher;
  /** Another server may have added a webhook. */
  #isWatchStale = false;
  /** After the database has failed. */
  #restUntil = Number.NEGATIVE_INFINITY;

  constructor(core: Pick<Core, 'households' | 'log'>, line: WebhookLine, clock: Clock) {
    this.#core = core;
    this.#line = line;
    this.#clock = clock;
    this.#dispatcher = new Dispatcher(clock, () => this.#look().catch((error: unknown) => this.#rest(error)));
  }

  async start(): Promise<void> {
    const { households } = this.#core;
    households.onCommit(({ household, history }) => {
      if (history.some(({ signal }) => signal.type === 'webhook_changed')) this.#watched.add(household.id);
      if (history.length > 0 && this.#watched.has(household.id)) this.wake();
    });
    const { shared } = households.store;
    if (shared) {
      shared.peers.on('sweep', () => {
        this.#isWatchStale = true;
        this.wake();
      });
    }
    await this.#watchAll();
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
    this.#restUntil = Number.NEGATIVE_INFINITY;
    this.wake();
  }

  async #watchAll(): Promise<void> {
    this.#isWatchStale = false;
    for (const household of await householdsWithWebhooks(this.#core.households.store)) this.#watched.add(household);
  }

  async #look(): Promise<void> {
    const { store } = this.#core.households;
    const now = this.#clock.now();
    if (now < this.#restUntil) return;
    if (this.#isWatchStale) await this.#watchAll();
    const onUnreadable = logUnreadable(this.#core.log, 'webhooks.log.failed');
    for (const { household, id } of await dueWebhooks(store, now, onUnreadable)) {
      this.#watched.add(household);
      if (!this.#dispatcher.hasRoomIn(id, AT_ONCE)) continue;
      const turn = this.#takeTurn(household, id).catch((error: unknown) => this.#rest(error));
      void this.#dispatcher.occupy(id, turn);
    }
    this.#sleepUntil((await nextWebhookRetry(store, now)) ?? Number.POSITIVE_INFINITY);
  }

  #rest(error: unknown): void {
    this.#core.log.error('webhooks.log.sender_failed', {}, error);
    this.#restUntil = this.#clock.now() + MINUTE;
    this.#sleepUntil(this.#restUntil);
  }

  #sleepUntil(wanted: Instant): void {
    this.#dispatcher.sleepUntil(this.#restUntil > this.#clock.now() ? this.#restUntil : wanted);
  }

  async #takeTurn(household: Id, id: Id): Promise<void> {
    const { households, log } = this.#core;
    // Read again, since its last turn may have ended while the list was being fetched.
    const webhook = await findWebhook(households.store, household, id);
    if (!webhook || webhook.paused || webhook.next_at > this.#clock.now()) return;
    await whileHolding(households, webhook, () =>
      this.#deliverNext(webhook).catch((error: unknown) => {
        log.error('webhooks.log.failed', { household }, error);
        return recordMiss(households, webhook, { trouble: 'own_fault' });
      }),
    );
  }

  async #deliverNext(webhook: Webhook): Promise<void> {
    const { households } = this.#core;
    const entries = await historyAfter(households.store, webhook.household, webhook.told, ENTRIES_PER_TURN);
    const snapshot = await households.read(webhook.household);
    const last = entries.at(-1);
    if (!snapshot || !last) throw new Error('A webhook is behind a history that is not there.');
    const entry = entries.find((candidate) => isWanted(snapshot.household, webhook, candidate));
    if (!entry) return passOver(households, webhook, last.sequence);

    const event = webhookEvent({ ...snapshot, language: languageIn(snapshot.household) }, webhook, entry);
    const missed = await postWebhook(this.#line, webhook.settings, event, this.#clock.now());
    if (!missed) return recordDelivery(households, webhook, entry.sequence);
    // A shutdown is not the receiver's fault.
    if (!this.#line.signal.aborted) await recordMiss(households, webhook, missed);
  }
}
