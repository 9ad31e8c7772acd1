import { setMaxListeners } from 'node:events';
import { MINUTE } from '../engines/time/zone.ts';
import { listenToHomeAssistant } from '../home-assistant/listen.ts';
import { listenToMqtt } from '../home-assistant/mqtt/listen.ts';
import { giveUpLeases, takeLeases } from '../managers/channels/listening.ts';
import type { ChatChannel } from '../schema/channels.ts';
import { type ChannelRecord, channelsToListenTo } from '../store/channels.ts';
import { connectionsToHold } from '../store/connections.ts';
import { listenToTelegram } from './listen-telegram.ts';
import { listenToWhatsApp } from './listen-whatsapp.ts';
import type { Ears } from './listener.ts';

const LEASE = { length: 15_000, renewal: 5000 };
const SET_UP_SIGNALS = ['channel_set_up', 'channel_removed', 'connection_set_up', 'connection_removed'];
const CONNECT = { home_assistant: listenToHomeAssistant, mqtt: listenToMqtt };

interface Listening {
  stop: AbortController;
  ended: Promise<void>;
}

/** Keeps one listener going for each household's bot, number, Home Assistant and broker. Servers that share a database hold them by lease. */
export class Listeners {
  readonly #ears: Ears;
  readonly #holder: string | undefined;
  /** By all that a listener was started with, so that changed settings start another. */
  readonly #listening = new Map<string, Listening>();
  #refreshing: Promise<void> = Promise.resolve();
  #cancelAlarm: (() => void) | undefined;
  #running = false;

  constructor(ears: Ears) {
    this.#ears = ears;
    this.#holder = ears.households.store.shared ? ears.households.newId() : undefined;
  }

  start(): Promise<void> {
    this.#running = true;
    this.#ears.households.onCommit(({ history }) => {
      if (history.some(({ signal }) => SET_UP_SIGNALS.includes(signal.type))) void this.#refresh();
    });
    return this.#refresh();
  }

  async stop(): Promise<void> {
    if (!this.#running) return;
    this.#running = false;
    await this.#refreshing;
    this.#cancelAlarm?.();
    await this.#keepOnly(new Map());
    // If this fails, the leases run out by themselves.
    if (this.#holder) await giveUpLeases(this.#ears.households, this.#holder).catch(() => {});
  }

  #refresh(): Promise<void> {
    const { clock, log } = this.#ears;
    this.#refreshing = this.#refreshing.then(async () => {
      if (!this.#running) return;
      this.#cancelAlarm?.();
      let again = this.#holder ? LEASE.renewal : undefined;
      try {
        await this.#keepOnly(await this.#wanted());
      } catch (error) {
        log.error('channels.log.listeners_failed', {}, error);
        // A lease that could not be renewed may be another server's by now.
        if (this.#holder) await this.#keepOnly(new Map());
        again ??= MINUTE;
      }
      if (again) this.#cancelAlarm = clock.alarm(clock.now() + again, () => this.#refresh());
    });
    return this.#refreshing;
  }

  async #wanted(): Promise<Map<string, (signal: AbortSignal) => Promise<void>>> {
    const ears = this.#ears;
    const { store } = ears.households;
    if (this.#holder) await takeLeases(ears.households, this.#holder, LEASE.length);
    const wanted = new Map<string, (signal: AbortSignal) => Promise<void>>();
    const key = (via: ChannelRecord<ChatChannel>): string => JSON.stringify([via.household, via.settings]);
    for (const via of await channelsToListenTo(store, 'telegram', this.#holder))
      wanted.set(key(via), (signal) => listenToTelegram(ears, via, signal));
    for (const via of await channelsToListenTo(store, 'whatsapp', this.#holder))
      wanted.set(key(via), (signal) => listenToWhatsApp(ears, via, signal));
    for (const via of await connectionsToHold(store, this.#holder))
      wanted.set(JSON.stringify([via.household, via.kind, via.settings]), (signal) =>
        CONNECT[via.kind](ears, via, signal),
      );
    return wanted;
  }

  async #keepOnly(wanted: Map<string, (signal: AbortSignal) => Promise<void>>): Promise<void> {
    const unwanted = [...this.#listening].filter(([key]) => !wanted.has(key));
    for (const [key, { stop }] of unwanted) {
      this.#listening.delete(key);
      stop.abort();
    }
    await Promise.all(unwanted.map(([, { ended }]) => ended));
    for (const [key, listen] of wanted) {
      if (this.#listening.has(key)) continue;
      const stop = new AbortController();
      setMaxListeners(0, stop.signal);
      this.#listening.set(key, { stop, ended: listen(stop.signal) });
    }
  }
}
