import type { Incoming } from '../channels/incoming.ts';
import type { Language } from '../locales/translate.ts';
import { type Hearing, hear } from '../managers/channels/hearing.ts';
import { hearTap } from '../managers/channels/notices.ts';
import { Turnstile } from '../managers/work/turnstile.ts';
import type { Id } from '../schema/basics.ts';
import { refuse } from '../schema/refusals.ts';
import type { Clock } from './clock.ts';
import type { Core } from './core.ts';
import { Listeners } from './listeners.ts';
import { Outbox } from './outbox.ts';
import { type Outside, type OutsideOptions, outsideOf } from './outside.ts';
import { WebhookSender } from './webhooks.ts';

/** How long a send that is under way may take at shutdown, before it is cut off and recorded as unknown. */
const GRACE_MS = 5000;

/** The part of a server that talks to WhatsApp, Telegram, push services, webhooks and the home. */
export class Channels {
  readonly outside: Outside;
  readonly outbox: Outbox;
  readonly webhooks: WebhookSender;
  readonly #listeners: Listeners;
  readonly #hearing: Hearing;
  readonly #senders = new Turnstile();
  readonly #cutOff = new AbortController();

  constructor({ households, log }: Core, clock: Clock, language: Language, options: OutsideOptions) {
    const outside = outsideOf(options, this.#cutOff.signal);
    this.outside = outside;
    this.outbox = new Outbox(households, outside, clock, log);
    this.webhooks = new WebhookSender({ households, log }, outside.webhooks, clock);
    const hearAction = (household: Id, action: string): Promise<void> =>
      this.#senders
        .run(`${household}/companion`, () => hearTap(this.#hearing, household, action))
        .then(() => this.outbox.wake())
        .catch((error: unknown) => log.error('channels.log.listen_failed', { household, channel: 'companion' }, error));
    const hears = { hear: this.hear.bind(this), hearTap: hearAction };
    this.#listeners = new Listeners({ households, outside, clock, log, language, ...hears });
    if (households.store.shared) households.store.shared.peers.on('return', () => this.resume());
    this.#hearing = {
      households,
      // The sender is told, so that one message that cannot be handled does not hold up all those behind it.
      say: (actor, input, requestId) =>
        import('../managers/chat/say.ts')
          .then(({ say }) => say(households, actor, input, requestId))
          .catch((error: unknown) => {
            log.error('channels.log.hearing_failed', { household: actor.household }, error);
            return refuse({ code: 'unavailable' });
          }),
    };
  }

  async start(): Promise<void> {
    await this.outbox.start();
    await this.webhooks.start();
    await this.#listeners.start();
  }

  /** The database works again, so nothing need wait for its next try. */
  resume(): void {
    this.outbox.resume();
    this.webhooks.resume();
    this.#listeners.resume();
  }

  async stop(): Promise<void> {
    const deadline = setTimeout(() => this.#cutOff.abort(), GRACE_MS);
    await Promise.all([this.#listeners.stop(), this.outbox.stop(), this.webhooks.stop(), this.#senders.idle()]);
    clearTimeout(deadline);
  }

  /** One sender's messages are taken in order. Resolves, after the commit, to whether this one was new. */
  async hear(household: Id, incoming: Incoming): Promise<boolean> {
    const sender = [household, incoming.channel, incoming.address].join('/');
    const wasNew = await this.#senders.run(sender, () => hear(this.#hearing, household, incoming));
    if (wasNew) this.outbox.wake();
    return wasNew;
  }
}
