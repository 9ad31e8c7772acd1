import { dequal } from 'dequal/lite';
import { keepNotes } from '../managers/home/connections.ts';
import type { Ears } from '../runtime/listener.ts';
import type { AboutHome, LinkNotes, LinkSettings, LinkTrouble } from '../schema/home/connections.ts';
import type { ConnectionRecord } from '../store/connections.ts';

/** Keeps a link's health where every server can read it. Only a change is written. */
export class Health {
  readonly #ears: Ears;
  readonly #via: ConnectionRecord<LinkSettings, LinkNotes>;
  #notes: LinkNotes | undefined;

  constructor(ears: Ears, via: ConnectionRecord<LinkSettings, LinkNotes>) {
    this.#ears = ears;
    this.#via = via;
    this.#notes = via.notes?.revision === via.settings.revision ? via.notes : undefined;
  }

  is(status: Exclude<LinkNotes['status'], 'down'>, home?: AboutHome): Promise<void> {
    return this.#note(status, home && { home });
  }

  async isDown(code: LinkTrouble, cause: unknown): Promise<void> {
    if (this.#notes?.status === 'down' && this.#notes.last_failure?.code === code) return;
    const { clock, language, log } = this.#ears;
    const { household } = this.#via;
    if (code === 'own_fault') log.error('home_assistant.log.failed', { household }, cause);
    else log.warn('home_assistant.log.lost', { household, trouble: language.t(`home_assistant.troubles.${code}`) });
    // If it is the database that has failed, the log is all there is.
    await this.#note('down', { last_failure: { at: clock.now(), code } }).catch(() => {});
  }

  async #note(status: LinkNotes['status'], news: Partial<LinkNotes> | undefined): Promise<void> {
    const before = this.#notes;
    const since = before?.status === status ? before.since : this.#ears.clock.now();
    const { revision } = this.#via.settings;
    const notes = { home: null, last_failure: null, ...before, ...news, revision, status, since };
    if (dequal(notes, before)) return;
    await keepNotes(this.#ears.households, this.#via.household, 'home_assistant', notes);
    this.#notes = notes;
  }
}
