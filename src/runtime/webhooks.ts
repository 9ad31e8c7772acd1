import { postWebhook, type WebhookLine } from '../channels/webhooks/client.ts';
import { MINUTE } from '../engines/time/zone.ts';
import type { Language } from '../locales/translate.ts';
import { passOver, recordDelivery, recordMiss, whileHolding } from '../managers/webhooks/attempts.ts';
import type { Id, Instant } from '../schema/basics.ts';
import type { Webhook } from '../schema/webhooks.ts';
import { historyAfter } from '../store/past.ts';
import { dueWebhooks, findWebhook, householdsWithWebhooks, nextWebhookRetry } from '../store/webhooks.ts';
import { isWanted, webhookEvent } from '../views/webhooks.ts';
import type { Clock } from './clock.ts';
import type { Core } from './core.ts';

const AT_ONCE = 256;
const ENTRIES_PER_TURN = 50;
/** On a shared database, how soon what another server left undone is noticed. */
const LOOK_FOR_OTHERS = 10_000;

/** Posts committed history to each webhook, one entry at a time. No webhook holds up another, or any command. */
export class WebhookSender {
  readonly #core: Omit<Core, 'stop'>;
  readonly #line: WebhookLine;
  readonly #clock: Clock;
  readonly #language: Language;
  /** Only these households' commits are worth a query. */
  readonly #watched = new Set<Id>();
  readonly #busy = new Map<Id, Promise<void>>();
  #looking: Promise<void> | undefined;
  #lookAgain = false;
  #cancelAlarm: (() => void) | undefined;
  /** After the database has failed. */
  #restUntil = Number.NEGATIVE_INFINITY;
  #running = false;

  constructor(core: Omit<Core, 'stop'>, line: WebhookLine, clock: Clock, language: Language) {
    this.#core = core;
    this.#line = line;
    this.#clock = clock;
    this.#language = language;
  }

  async start(): Promise<void> {
    const { households } = this.#core;
    households.onCommit(({ household, history }) => {
      if (history.some(({ signal }) => signal.type === 'webhook_changed')) this.#watched.add(household.id);
      if (history.length > 0 && this.#watched.has(household.id)) this.wake();
    });
    for (const household of await householdsWithWebhooks(households.store)) this.#watched.add(household);
    this.#running = true;
    this.wake();
  }

  /** Starts nothing more, and resolves when what is under way has been recorded. */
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
    if (!this.#running || this.#clock.now() < this.#restUntil) return;
    this.#lookAgain = this.#looking !== undefined;
    this.#looking ??= this.#look()
      .catch((error: unknown) => this.#rest(error))
      .finally(() => {
        this.#looking = undefined;
        if (this.#lookAgain) this.wake();
      });
  }

  async #look(): Promise<void> {
    const { store } = this.#core.households;
    const now = this.#clock.now();
    for (const { household, id } of await dueWebhooks(store, now)) {
      this.#watched.add(household);
      if (!this.#running || this.#busy.has(id) || this.#busy.size >= AT_ONCE) continue;
      const turn = this.#takeTurn(household, id)
        .catch((error: unknown) => this.#rest(error))
        .finally(() => {
          this.#busy.delete(id);
          this.wake();
        });
      this.#busy.set(id, turn);
    }
    const retry = (await nextWebhookRetry(store, now)) ?? Number.POSITIVE_INFINITY;
    this.#sleepUntil(store.shared ? Math.min(retry, now + LOOK_FOR_OTHERS) : retry);
  }

  #rest(error: unknown): void {
    this.#core.log.error('webhooks.log.sender_failed', {}, error);
    this.#restUntil = this.#clock.now() + MINUTE;
    this.#sleepUntil(this.#restUntil);
  }

  #sleepUntil(wanted: Instant): void {
    this.#cancelAlarm?.();
    const at = this.#restUntil > this.#clock.now() ? this.#restUntil : wanted;
    const ring = async (): Promise<void> => this.wake();
    this.#cancelAlarm = this.#running && Number.isFinite(at) ? this.#clock.alarm(at, ring) : undefined;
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

    const event = webhookEvent({ ...snapshot, language: this.#language }, webhook, entry);
    const missed = await postWebhook(this.#line, webhook.settings, event, this.#clock.now());
    if (!missed) return recordDelivery(households, webhook, entry.sequence);
    // A shutdown is not the receiver's fault.
    if (!this.#line.signal.aborted) await recordMiss(households, webhook, missed);
  }
}
