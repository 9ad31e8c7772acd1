import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Connection, createConnection, type HaWebSocket } from 'home-assistant-js-websocket';
import { z } from 'zod';
import type { Door, HomeSocket } from './socket.ts';
import { LinkDown, Refused } from './trouble.ts';

/** Every command but `call_service`, and none of them changes anything. */
type Question =
  | { type: 'get_config' | 'get_services' | 'auth/current_user' | 'entity/source' }
  | { type: 'config/entity_registry/list_for_display' | 'config/device_registry/list' | 'config/area_registry/list' }
  | { type: 'config/entity_registry/get_entries'; entity_ids: string[] };

type Subscription = { type: 'subscribe_entities' } | { type: 'subscribe_events'; event_type: string };

export interface ServiceCall {
  domain: string;
  service: string;
  service_data: object;
  target?: { entity_id: string[] };
  return_response?: true;
}

const Refusal = z.object({ code: z.string(), message: z.string() });

/**
 * One signed-in socket. It is never reconnected: after a break nothing that was known of the home still holds, so
 * whoever wants another opens another. Whatever fails here throws `LinkDown` or `Refused`.
 */
export class Link {
  readonly #socket: HomeSocket;
  readonly #connection: Connection;
  readonly #timeout: number;
  readonly #ending = new AbortController();

  private constructor(socket: HomeSocket, connection: Connection, timeout: number, signal: AbortSignal) {
    this.#socket = socket;
    this.#connection = connection;
    this.#timeout = timeout;
    setMaxListeners(0, this.ended);
    connection.addEventListener('disconnected', () =>
      this.close(
        socket.fault
          ? new LinkDown(socket.fault instanceof SyntaxError ? 'not_home_assistant' : 'own_fault', socket.fault)
          : undefined,
      ),
    );
    signal.addEventListener('abort', () => this.close(), { signal: this.ended });
    if (signal.aborted) this.close();
  }

  static async open(door: Door, timeout: number, signal: AbortSignal): Promise<Link> {
    const { signIn } = await import('./socket.ts');
    const socket = await signIn(door, timeout, signal);
    const connection = await createConnection({ createSocket: async () => socket as unknown as HaWebSocket });
    return new Link(socket, connection, timeout, signal);
  }

  /** Its `reason` is what ended the link. */
  get ended(): AbortSignal {
    return this.#ending.signal;
  }

  close(reason: unknown = new LinkDown('closed')): void {
    if (this.ended.aborted) return;
    this.#ending.abort(reason);
    this.#connection.close();
    // A dead peer would never finish the closing handshake.
    this.#socket.terminate();
  }

  async ask<Result>(question: Question, shape: z.ZodType<Result>): Promise<Result> {
    const parsed = shape.safeParse(await this.#answer(() => this.#connection.sendMessagePromise({ ...question })));
    if (!parsed.success) throw new LinkDown('refused', parsed.error);
    return parsed.data;
  }

  async ping(): Promise<void> {
    await this.#answer(() => this.#connection.ping());
  }

  /** Only devices.ts may give this a service that it was handed. tests/boundaries holds every other file to that. */
  callService(call: ServiceCall): Promise<unknown> {
    return this.#answer(() => this.#connection.sendMessagePromise({ ...call, type: 'call_service' }));
  }

  async subscribe<Event>(subscription: Subscription, hear: (event: Event) => void): Promise<void> {
    await this.#answer(() => this.#connection.subscribeMessage(hear, { ...subscription }, { resubscribe: false }));
  }

  /** Throws as soon as the link ends. */
  async rest(length: number): Promise<void> {
    await sleep(length, undefined, { signal: this.ended }).catch(() => this.ended.throwIfAborted());
  }

  /** Runs `task` every so often for as long as the link lasts. Its failure ends the link. */
  repeat(every: number, task: () => Promise<unknown>): void {
    const loop = async (): Promise<void> => {
      for (;;) {
        await this.rest(every);
        await task();
      }
    };
    loop().catch((error: unknown) => this.close(error));
  }

  #answer(send: () => Promise<unknown>): Promise<unknown> {
    this.ended.throwIfAborted();
    let deadline: NodeJS.Timeout;
    return new Promise((resolve, reject) => {
      deadline = setTimeout(() => reject(new LinkDown('no_answer')), this.#timeout);
      send().then(resolve, (error: unknown) => {
        const said = Refusal.safeParse(error).data;
        reject(said ? new Refused(said.code, said.message) : (this.ended.reason ?? new LinkDown('closed')));
      });
    }).finally(() => clearTimeout(deadline));
  }
}
