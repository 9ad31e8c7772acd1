import { setMaxListeners } from 'node:events';
import { MINUTE } from '../engines/time/zone.ts';
import { giveUpLeases, takeLeases } from '../managers/work/leases.ts';
import { held } from '../monitoring/probes.ts';
import type { ChatChannel } from '../schema/channels.ts';
import { changesSetUp } from '../schema/set-up-signals.ts';
import { type ChannelRecord, channelsToListenTo } from '../store/channels.ts';
import { connectionsToHold } from '../store/connections.ts';
import type { Sharing } from '../store/sharing.ts';
import { listenToTelegram } from './listen-telegram.ts';
import { listenToWhatsApp } from './listen-whatsapp.ts';
import type { Ears } from './listener.ts';
import { logUnreadable } from './unreadable.ts';

/** Loaded when a household first needs one. */
const CONNECT = {
  home_assistant: async () => (await import('../home-assistant/listen.ts')).listenToHomeAssistant,
  mqtt: async () => (await import('../home-assistant/mqtt/listen.ts')).listenToMqtt,
};

interface Listening {
  stop: AbortController;
  ended: Promise<void>;
}

/** Keeps one listener going for each household's bot, number, Home Assistant and broker. Servers that share a database hold them by lease. */
export class Listeners {
  readonly #ears: Ears;
  readonly #sharing: Sharing | undefined;
  /** By all that a listener was started with, so that changed settings start another. */
  readonly #listening = new Map<string, Listening>();
  #refreshing: Promise<void> = Promise.resolve();
  #isRefreshQueued = false;
  #cancelAlarm: (() => void) | undefined;
  #running = false;

  constructor(ears: Ears) {
    this.#ears = ears;
    this.#sharing = ears.households.store.shared || undefined;
  }

  start(): Promise<void> {
    this.#running = true;
    this.#ears.households.onCommit(({ history }) => {
      if (history.some(changesSetUp)) void this.#refresh();
    });
    this.#sharing?.peers.on('sweep', () => void this.#refresh());
    // At once, and not in turn behind a refresh that is waiting for the database.
    this.#sharing?.peers.on('lapse', () => {
      for (const { stop } of this.#listening.values()) stop.abort();
    });
    return this.#refresh();
  }

  resume(): void {
    void this.#refresh();
  }

  async stop(): Promise<void> {
    if (!this.#running) return;
    this.#running = false;
    await this.#refreshing;
    this.#cancelAlarm?.();
    await this.#keepOnly(new Map());
    if (!this.#sharing) return;
    // If this fails, the leases end with the server's own.
    await giveUpLeases(this.#ears.households, this.#sharing.server).catch(() => {});
    this.#sharing.peers.nudge();
  }

  #refresh(): Promise<void> {
    if (this.#isRefreshQueued) return this.#refreshing;
    this.#isRefreshQueued = true;
    const { clock, log } = this.#ears;
    this.#refreshing = this.#refreshing.then(async () => {
      this.#isRefreshQueued = false;
      if (!this.#running) return;
      this.#cancelAlarm?.();
      try {
        await this.#keepOnly(await this.#wanted());
      } catch (error) {
        log.error('channels.log.listeners_failed', {}, error);
        this.#cancelAlarm = clock.alarm(clock.now() + MINUTE, () => this.#refresh());
      }
    });
    return this.#refreshing;
  }

  async #wanted(): Promise<Map<string, (signal: AbortSignal) => Promise<void>>> {
    const ears = this.#ears;
    const { store } = ears.households;
    const holder = this.#sharing?.server;
    // The rest are taken after these have been opened, which leaves time for other servers to take their part.
    if (holder && this.#mayListen() && (await takeLeases(ears.households, holder))) void this.#refresh();
    const skip = logUnreadable(ears.log, 'channels.log.listeners_failed');
    const wanted = new Map<string, (signal: AbortSignal) => Promise<void>>();
    const key = (via: ChannelRecord<ChatChannel>): string => JSON.stringify([via.household, via.settings]);
    for (const via of await channelsToListenTo(store, 'telegram', holder, skip))
      wanted.set(key(via), (signal) => held('telegram', listenToTelegram(ears, via, signal)));
    for (const via of await channelsToListenTo(store, 'whatsapp', holder, skip))
      wanted.set(key(via), (signal) => held('whatsapp', listenToWhatsApp(ears, via, signal)));
    for (const via of await connectionsToHold(store, holder, skip)) {
      const listen = await CONNECT[via.kind]();
      wanted.set(JSON.stringify([via.household, via.kind, via.settings]), (signal) =>
        held(via.kind, listen(ears, via, signal)),
      );
    }
    return wanted;
  }

  #mayListen(): boolean {
    return this.#sharing?.peers.isPresent ?? true;
  }

  async #keepOnly(wanted: Map<string, (signal: AbortSignal) => Promise<void>>): Promise<void> {
    const unwanted = [...this.#listening].filter(([key, { stop }]) => !wanted.has(key) || stop.signal.aborted);
    for (const [key, { stop }] of unwanted) {
      this.#listening.delete(key);
      stop.abort();
    }
    await Promise.all(unwanted.map(([, { ended }]) => ended));
    for (const [key, listen] of wanted) {
      if (this.#listening.has(key) || !this.#mayListen()) continue;
      const stop = new AbortController();
      setMaxListeners(0, stop.signal);
      this.#listening.set(key, { stop, ended: listen(stop.signal) });
    }
  }
}
