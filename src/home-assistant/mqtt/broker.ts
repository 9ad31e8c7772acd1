// One connection to a broker. It is never made again by itself: whoever opened it decides.
import { isIP, type Socket, connect as tcp } from 'node:net';
import { connect as tls } from 'node:tls';
import type { MqttClient, OnMessageCallback } from 'mqtt';
import { ForbiddenAddress } from '../../channels/address-guard.ts';
import type { Outside } from '../../runtime/outside.ts';
import type { BrokerTrouble, MqttSettings } from '../../schema/home/mqtt.ts';
import { homeLookup } from '../address.ts';
import type { Message } from './discovery.ts';

/** Shorter than the app waits for an answer. */
const CONNECT_MS = 8000;
const KEEPALIVE_SECONDS = 30;
/** No broker's limit on unanswered messages is lower. */
const IN_FLIGHT = 10;
const PORTS: Record<string, number> = { 'mqtt:': 1883, 'mqtts:': 8883 };

/** The reason code when another client has connected under the same name. */
const TAKEN_OVER = 142;

/** MQTT's reason codes and Node's error codes. */
const TROUBLES: Record<string, BrokerTrouble> = {
  1: 'old_broker',
  132: 'old_broker',
  134: 'bad_login',
  135: 'bad_login',
  ENOTFOUND: 'unknown_host',
  EAI_AGAIN: 'unknown_host',
  ECONNREFUSED: 'no_connection',
  EHOSTUNREACH: 'no_connection',
  ENETUNREACH: 'no_connection',
};

/** Keeps none of the broker's own words. */
export class BrokerFailure extends Error {
  readonly trouble: BrokerTrouble;

  constructor(trouble: BrokerTrouble) {
    super(trouble);
    this.trouble = trouble;
  }
}

/** As `mqtt://host:port`, or nothing if it is no broker's address. */
export function brokerUrl(written: string): string | undefined {
  const text = written.includes('://') ? written : `mqtt://${written}`;
  if (!URL.canParse(text)) return undefined;
  const { protocol, username, password, hostname, port, pathname, search, hash } = new URL(text);
  const hasMore = username || password || search || hash || pathname.length > 1;
  if (!PORTS[protocol] || hasMore || !/^([\w.-]+|\[.+\])$/.test(hostname)) return undefined;
  return `${protocol}//${hostname.toLowerCase()}:${port || PORTS[protocol]}`;
}

function troubleOf(error: unknown): BrokerTrouble {
  if (error instanceof ForbiddenAddress) return 'forbidden_address';
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return TROUBLES[code] ?? (/CERT|SIGNATURE/.test(code) ? 'bad_certificate' : 'no_answer');
}

function dialler({ push: rules }: Outside, url: URL, local: boolean): () => Socket {
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const target = { host, port: Number(url.port), lookup: homeLookup(url, local, rules) };
  const servername = isIP(host) ? undefined : host;
  return () => (url.protocol === 'mqtts:' ? tls({ ...target, servername }) : tcp(target)).setNoDelay();
}

async function accessTo(
  outside: Outside,
  settings: MqttSettings,
): Promise<{ url: string; local: boolean; username?: string; password?: string }> {
  if (settings.url !== null) return { ...settings, url: settings.url };
  const provided = await outside.supervisor?.broker().catch(() => undefined);
  if (!provided) throw new BrokerFailure('none_provided');
  return { ...provided, local: true };
}

interface Caller {
  name: string;
  /** Published by the broker if the connection is lost. */
  will?: Message;
  /** Gives up connecting. */
  signal?: AbortSignal;
}

export async function openBroker(
  outside: Outside,
  settings: MqttSettings,
  { name, will, signal }: Caller,
): Promise<Broker> {
  const { url, local, username, password } = await accessTo(outside, settings);
  // Most servers have no broker, and should not pay for loading its library.
  const { MqttClient: Client } = await import('./library.ts');
  let broker: Broker | undefined;
  const giveUp = (): void => broker?.cut();
  signal?.addEventListener('abort', giveUp);
  try {
    signal?.throwIfAborted();
    const client = new Client(dialler(outside, new URL(url), local), {
      protocolVersion: 5,
      clientId: name,
      username: username || undefined,
      password: (username && password) || undefined,
      will: will && { ...will, qos: 1 },
      keepalive: KEEPALIVE_SECONDS,
      connectTimeout: CONNECT_MS,
      reconnectPeriod: 0,
    });
    broker = new Broker(client);
    await new Promise((resolve, reject) => {
      // The library passes on only those of the socket's errors that have a code.
      client.stream.once('error', reject);
      client.once('connect', resolve).once('error', reject).once('close', reject);
    });
    return broker;
  } catch (error) {
    giveUp();
    throw new BrokerFailure(troubleOf(error));
  } finally {
    signal?.removeEventListener('abort', giveUp);
  }
}

export class Broker {
  readonly #client: MqttClient;
  readonly #waiting = new Set<() => void>();
  #closed = false;
  #why: BrokerTrouble = 'lost';

  constructor(client: MqttClient) {
    this.#client = client;
    client.on('error', () => this.cut());
    client.once('disconnect', ({ reasonCode }) => {
      if (reasonCode === TAKEN_OVER) this.#why = 'taken_over';
    });
    client.once('close', () => {
      this.#closed = true;
      for (const wake of this.#waiting) wake();
    });
  }

  /** Throws if the connection has been lost. */
  check(): void {
    if (this.#closed) throw new BrokerFailure(this.#why);
  }

  /** What was retained before now is not handed over, and what is retained from now on is marked as such. */
  async listen(topics: string[], onMessage: (message: Message) => void, onClose: () => void): Promise<void> {
    this.#waiting.add(onClose);
    this.#client.on('message', (topic, payload, { retain }) => onMessage({ topic, payload: String(payload), retain }));
    await this.#whileOpen(() => this.#client.subscribeAsync(topics, { qos: 1, rap: true, rh: 2 }));
  }

  /** What is retained on these topics. A broker that hands it over lazily may leave some out. */
  async retained(filter: string): Promise<Message[]> {
    const found: Message[] = [];
    const collect: OnMessageCallback = (topic, payload, { retain }) => {
      if (retain) found.push({ topic, payload: String(payload), retain });
    };
    this.#client.on('message', collect);
    await this.#whileOpen(() => this.#client.subscribeAsync(filter, { qos: 0 }));
    // Its answer comes after them.
    await this.#whileOpen(() => this.#client.unsubscribeAsync(filter));
    this.#client.off('message', collect);
    return found;
  }

  /** In order. Resolves when the broker has them all. */
  async send(messages: Message[]): Promise<void> {
    for (let from = 0; from < messages.length; from += IN_FLIGHT) {
      const batch = messages.slice(from, from + IN_FLIGHT);
      await this.#whileOpen(() =>
        Promise.all(
          batch.map(({ topic, payload, retain }) => this.#client.publishAsync(topic, payload, { qos: 1, retain })),
        ),
      );
    }
  }

  /** Says goodbye, so that the broker does not publish the will. */
  async close(): Promise<void> {
    await this.#whileOpen(() => this.#client.endAsync()).catch(() => {});
  }

  cut(): void {
    this.#client.stream.destroy();
    this.#client.end(true);
  }

  /** The library keeps an unanswered message for a next connection, and its promise waiting. */
  async #whileOpen(ask: () => Promise<unknown>): Promise<void> {
    this.check();
    let lose = (): void => {};
    try {
      await new Promise((resolve, reject) => {
        lose = reject;
        this.#waiting.add(lose);
        ask().then(resolve, reject);
      });
    } catch {
      throw new BrokerFailure(this.#client.connected && !this.#client.disconnecting ? 'not_allowed' : this.#why);
    } finally {
      this.#waiting.delete(lose);
    }
  }
}
