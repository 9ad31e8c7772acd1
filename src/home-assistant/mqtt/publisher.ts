import { DAY } from '../../engines/time/zone.ts';
import type { Instant } from '../../schema/basics.ts';
import { historyAfter } from '../../store/past.ts';
import type { Reader } from '../../views/wording.ts';
import type { Post } from './commands.ts';
import { type Message, type Place, reminderMessages, removalMessages, retainedMessages } from './discovery.ts';
import { wantedEntities } from './entities.ts';
import type { Entity } from './entity.ts';
import { register } from './entity-ids.ts';
import { eventMessages } from './events.ts';
import { readerOfMisses } from './misses.ts';
import { sceneOf } from './scene.ts';
import { approverOf, type MqttNotes } from './settings.ts';
import { topicsOf } from './topics.ts';

/** An event that could not be told within this time is no longer news. */
const OLDEST_EVENT = DAY;
const EVENTS_AT_A_TIME = 200;

/** Notes that are on disk by the time `keep` resolves. */
export interface Notebook {
  notes: MqttNotes;
  keep(changes: Partial<MqttNotes>): Promise<void>;
}

/** Brings a broker into step with a household, for as long as one connection lasts. */
export class Publisher {
  readonly #post: Post;
  readonly #place: Place;
  readonly #book: Notebook;
  readonly #send: (messages: Message[]) => Promise<void>;
  readonly #read: ReturnType<typeof readerOfMisses>;
  /** What the broker has been given, by topic. Empty for what has been removed. */
  #sent = new Map<string, string>();
  #shown: { reader: Reader; until: Instant } | undefined;

  constructor(post: Post, book: Notebook, send: (messages: Message[]) => Promise<void>) {
    this.#post = post;
    this.#place = { household: post.household, prefix: post.settings.discovery_prefix };
    this.#book = book;
    this.#send = send;
    this.#read = readerOfMisses(post.households, post.household);
  }

  /** The next `show` sends everything. */
  forget(): void {
    this.#sent.clear();
    this.#shown = undefined;
  }

  /** Publishes what differs, and returns when time alone next changes it. */
  async show(): Promise<Instant> {
    const { language, settings } = this.#post;
    const snapshot = await this.#read();
    if (!snapshot) throw new Error('A connection outlasted its household');
    const { household, now, misses } = snapshot;
    const before = this.#shown;
    if (before && before.reader.household.sequence === household.sequence && now < before.until) return before.until;

    const reader = { household, now, language };
    const scene = sceneOf(reader, misses, approverOf(household, settings) !== null);
    await this.#publish(wantedEntities(scene), 'online');
    this.#shown = { reader, until: Date.parse(scene.board.changes_at) };
    return this.#shown.until;
  }

  /** Takes away all that has ever been published. */
  withdraw(): Promise<void> {
    return this.#publish([], '');
  }

  /** For a Home Assistant that has just come, and may not have heard what was removed. */
  async repeatRemovals(): Promise<void> {
    const { gone } = this.#book.notes.register;
    await this.#send([...reminderMessages(this.#place, gone), ...removalMessages(this.#place, gone)]);
  }

  /** Once Home Assistant is known to have heard of them. */
  async closeRemovals(): Promise<void> {
    await this.#book.keep({ register: { ...this.#book.notes.register, gone: {} } });
  }

  /** Sends the events that led up to what was last shown, so that an automation finds the states that they speak of. */
  async tell(): Promise<void> {
    if (!this.#shown) return;
    const { reader } = this.#shown;
    const { id, sequence } = reader.household;
    const { households } = this.#post;
    for (let told = this.#book.notes.sequence ?? sequence; told < sequence; ) {
      const entries = await historyAfter(households.store, id, told, Math.min(sequence - told, EVENTS_AT_A_TIME));
      told = entries.at(-1)?.sequence ?? sequence;
      // Noted first: Home Assistant cannot tell a repeat from news.
      await this.#book.keep({ sequence: told });
      const news = entries.filter(({ at }) => at > households.now() - OLDEST_EVENT);
      await this.#send(news.flatMap((entry) => eventMessages(reader, entry)));
    }
  }

  async #publish(entities: Entity[], status: string): Promise<void> {
    const { household, language } = this.#post;
    const { shown, gone } = register(household, this.#book.notes.register, entities);
    // Noted first, so that nothing is published that a later server would not know to remove.
    await this.#book.keep({ register: { shown, gone } });
    const wanted = [
      ...removalMessages(this.#place, gone),
      ...retainedMessages(this.#place, language, entities, shown),
      // Last, so that what the broker kept from before an outage is never shown.
      { topic: topicsOf(household).status, payload: status, retain: true },
    ];
    await this.#send(wanted.filter(({ topic, payload }) => this.#sent.get(topic) !== payload));
    this.#sent = new Map(wanted.map(({ topic, payload }) => [topic, payload]));
  }
}
