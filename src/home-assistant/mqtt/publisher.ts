import { DAY } from '../../engines/time/zone.ts';
import { english, type Language, languageIn } from '../../locales/translate.ts';
import type { Instant } from '../../schema/basics.ts';
import { historyAfter } from '../../store/past.ts';
import type { Post } from './commands.ts';
import {
  type Message,
  type Place,
  readEntries,
  reminderMessages,
  removalMessages,
  retainedMessages,
} from './discovery.ts';
import { wantedEntities } from './entities.ts';
import type { Entity } from './entity.ts';
import { register } from './entity-ids.ts';
import { eventMessages } from './events.ts';
import { readerOfMisses } from './misses.ts';
import type { Notebook } from './notebook.ts';
import { type Scene, sceneOf } from './scene.ts';
import { approverOf } from './settings.ts';
import { topicsOf } from './topics.ts';

/** An event that could not be told within this time is no longer news. */
const OLDEST_EVENT = DAY;
const EVENTS_AT_A_TIME = 200;

/** Brings a broker into step with a household, for as long as one connection lasts. */
export class Publisher {
  readonly #post: Post;
  readonly #place: Place;
  readonly #book: Notebook;
  readonly #send: (messages: Message[]) => Promise<void>;
  readonly #read: ReturnType<typeof readerOfMisses>;
  /** What the broker has been given, by topic. Empty for what has been removed. */
  readonly #sent = new Map<string, string>();
  /** As they were last published. One that is still the same object need not even be encoded. */
  #entities = new Set<Entity>();
  #scene: Scene | undefined;

  constructor(post: Post, book: Notebook, send: (messages: Message[]) => Promise<void>) {
    this.#post = post;
    this.#place = { household: post.household, prefix: post.settings.discovery_prefix };
    this.#book = book;
    this.#send = send;
    this.#read = readerOfMisses(post.households, post.household);
  }

  /** Takes over what the broker has of this household and the notes do not, as after a restore from a backup. */
  async adopt(configs: Message[]): Promise<void> {
    const { shown, gone } = this.#book.notes.register;
    const found = Object.entries(readEntries(this.#place, configs)).filter(([key]) => !(key in shown || key in gone));
    if (found.length > 0)
      await this.#book.keep({ register: { shown: { ...shown, ...Object.fromEntries(found) }, gone } });
  }

  /** The next `show` sends everything. */
  forget(): void {
    this.#sent.clear();
    this.#entities.clear();
    this.#scene = undefined;
  }

  /** Publishes what differs, and returns when time alone next changes it. */
  async show(): Promise<Instant> {
    const { settings } = this.#post;
    const snapshot = await this.#read();
    if (!snapshot) throw new Error('A connection outlasted its household');
    const { household, now, misses } = snapshot;
    let scene = this.#scene;
    if (scene?.household.sequence !== household.sequence || !scene.kept.lastsUntil(now)) {
      const language = languageIn(household);
      scene = sceneOf({ household, now, language }, misses, approverOf(household, settings) !== null, scene);
      await this.#publish(wantedEntities(scene), 'online', language);
      this.#scene = scene;
    }
    return Date.parse(scene.board.changes_at);
  }

  /** Takes away all that has ever been published. */
  withdraw(): Promise<void> {
    return this.#publish([], '', english);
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
    const reader = this.#scene;
    if (!reader) return;
    const { id, sequence } = reader.household;
    const { households } = this.#post;
    for (let told = this.#book.told; told < sequence; ) {
      const entries = await historyAfter(households.store, id, told, Math.min(sequence - told, EVENTS_AT_A_TIME));
      told = entries.at(-1)?.sequence ?? sequence;
      // Noted first: Home Assistant cannot tell a repeat from news.
      await this.#book.keepTold(told);
      const news = entries.filter(({ at }) => at > households.now() - OLDEST_EVENT);
      await this.#send(news.flatMap((entry) => eventMessages(reader, entry)));
    }
  }

  async #publish(entities: Entity[], status: string, language: Language): Promise<void> {
    const { household } = this.#post;
    const before = this.#book.notes.register;
    const after = register(household, before, entities);
    // Noted first, so that nothing is published that a later server would not know to remove.
    await this.#book.keep({ register: after });
    const changed = entities.filter((entity) => !this.#entities.has(entity));
    const news = [
      ...(after !== before || this.#sent.size === 0 ? removalMessages(this.#place, after.gone) : []),
      ...retainedMessages(this.#place, language, changed, after.shown),
      // Last, so that what the broker kept from before an outage is never shown.
      { topic: topicsOf(household).status, payload: status, retain: true },
    ].filter(({ topic, payload }) => this.#sent.get(topic) !== payload);
    await this.#send(news);
    for (const { topic, payload } of news) this.#sent.set(topic, payload);
    this.#entities = new Set(entities);
  }
}
