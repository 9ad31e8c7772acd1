// One connection to the broker, from when it is made until it is lost or no longer wanted.
import { MINUTE } from '../../engines/time/zone.ts';
import type { Ears } from '../../runtime/listener.ts';
import type { Broker } from './broker.ts';
import { obey, type Post } from './commands.ts';
import type { Message } from './discovery.ts';
import type { Publisher } from './publisher.ts';
import { birthTopic, configTopic, topicsOf } from './topics.ts';

/** A second press of a button so soon is a slip, and would otherwise land on the next round or buy a second reward. */
const DOUBLE_PRESS_MS = 2000;
const MOST_WAITING = 1000;
/** How long events wait for Home Assistant to say that it is back, which its owner can switch off. */
const AWAIT_MS = { afterBroker: 30_000, afterGoodbye: 10 * MINUTE };

export class Session {
  readonly #ears: Ears;
  readonly #post: Post;
  readonly #broker: Broker;
  readonly #publisher: Publisher;
  readonly #commands: Message[] = [];
  readonly #pressed = new Map<string, number>();
  /** `unknown` is the usual case, since Home Assistant only says so when it comes or goes. */
  #home: 'unknown' | 'awaited' | 'arrived' | 'listening' = 'unknown';
  #patience: NodeJS.Timeout | undefined;
  #rung = false;
  #rise: (() => void) | undefined;

  constructor(ears: Ears, post: Post, broker: Broker, publisher: Publisher) {
    this.#ears = ears;
    this.#post = post;
    this.#broker = broker;
    this.#publisher = publisher;
  }

  /** Resolves when told to stop, or when a connection that is leaving has cleared up. A lost one throws. */
  async run(signal: AbortSignal, afterOutage: boolean, onWorking: () => Promise<void>): Promise<void> {
    const { households } = this.#ears;
    const { household, settings } = this.#post;
    const topics = topicsOf(household);
    // If it was the broker that was down, Home Assistant is slower to come back than we are.
    if (afterOutage) this.#await(AWAIT_MS.afterBroker);
    const stopHearing = households.onCommit((commit) => {
      if (commit.household.id === household) this.#ring();
    });
    const stopWatching = households.onOthersCommit(household, this.#ring);
    signal.addEventListener('abort', this.#ring);
    try {
      const orders = settings.leaving ? [] : [topics.command, topics.press('+')];
      await this.#broker.listen([birthTopic(settings.discovery_prefix), ...orders], this.#hear, this.#ring);
      await this.#publisher.adopt(
        await this.#broker.retained(configTopic(settings.discovery_prefix, '+', household, '+')),
      );
      while (!signal.aborted) {
        this.#rung = false;
        const until = await this.#turn();
        await onWorking();
        if (settings.leaving && this.#home !== 'awaited' && this.#home !== 'arrived') return;
        await this.#sleep(until);
        this.#broker.check();
      }
    } finally {
      stopHearing();
      stopWatching();
      clearTimeout(this.#patience);
      signal.removeEventListener('abort', this.#ring);
    }
  }

  async #turn(): Promise<number | undefined> {
    const publisher = this.#publisher;
    const { household, settings } = this.#post;
    const answers: Message[] = [];
    const onFault = (error: unknown): void => this.#ears.log.error('mqtt.log.command_failed', { household }, error);
    for (const command of this.#commands.splice(0)) answers.push(await obey(this.#post, command, onFault));

    if (this.#home === 'arrived') {
      this.#home = 'listening';
      await publisher.repeatRemovals();
      publisher.forget();
    }
    const until = await (settings.leaving ? publisher.withdraw().then(() => undefined) : publisher.show());
    if (this.#home === 'listening') await publisher.closeRemovals();
    if (this.#home === 'listening' || this.#home === 'unknown') await publisher.tell();
    await this.#broker.send(answers);
    return until;
  }

  readonly #hear = (message: Message): void => {
    const { topic, payload, retain } = message;
    const { command, press } = topicsOf(this.#post.household);
    if (topic === birthTopic(this.#post.settings.discovery_prefix)) {
      if (payload === 'offline') this.#await(AWAIT_MS.afterGoodbye);
      if (payload === 'online') this.#home = 'arrived';
    } else if (payload !== '' && this.#commands.length < MOST_WAITING) {
      // An empty message is only someone clearing a retained one.
      const isPress = topic.startsWith(press('')) && (retain || !this.#isDoublePress(topic));
      if (isPress || topic === command) this.#commands.push(message);
    }
    this.#ring();
  };

  #isDoublePress(topic: string): boolean {
    const now = this.#ears.clock.now();
    for (const [other, at] of this.#pressed) if (Math.abs(now - at) >= DOUBLE_PRESS_MS) this.#pressed.delete(other);
    if (this.#pressed.has(topic)) return true;
    this.#pressed.set(topic, now);
    return false;
  }

  #await(length: number): void {
    this.#home = 'awaited';
    clearTimeout(this.#patience);
    this.#patience = setTimeout(() => {
      if (this.#home === 'awaited') this.#home = 'unknown';
      this.#ring();
    }, length);
  }

  readonly #ring = (): void => {
    this.#rung = true;
    this.#rise?.();
  };

  async #sleep(until: number | undefined): Promise<void> {
    if (this.#rung) return;
    const cancel = until === undefined ? undefined : this.#ears.clock.alarm(until, async () => this.#ring());
    await new Promise<void>((resolve) => {
      this.#rise = resolve;
    });
    cancel?.();
  }
}
