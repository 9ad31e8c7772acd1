// The client library's own socket needs a browser's WebSocket, and can neither guard an address nor say why it failed.
import type { LookupFunction } from 'node:net';
import { WebSocket } from 'ws';
import { z } from 'zod';
import type { LinkTrouble } from '../schema/home/connections.ts';
import { LinkDown, troubleInConnecting, troubleInStatus } from './trouble.ts';

const LARGEST_FRAME = 64 * 1024 * 1024;

const Greeting = z.object({
  type: z.enum(['auth_required', 'auth_ok', 'auth_invalid']),
  ha_version: z.string().max(100).default(''),
});

export interface Door {
  socketUrl: string;
  token: string;
  lookup?: LookupFunction;
}

export class HomeSocket extends WebSocket {
  haVersion = '';
  /** What a listener threw. */
  fault: unknown;

  /** The library trusts every frame. One that it cannot read must end this connection, not the server. */
  override emit(event: string | symbol, ...values: unknown[]): boolean {
    try {
      return super.emit(event, ...values);
    } catch (error) {
      this.fault ??= error;
      this.terminate();
      return true;
    }
  }
}

/** The token goes only to something that asks for it as Home Assistant does. */
export function signIn({ socketUrl, token, lookup }: Door, timeout: number, signal: AbortSignal): Promise<HomeSocket> {
  return new Promise((resolve, reject) => {
    const socket = new HomeSocket(socketUrl, { lookup, maxPayload: LARGEST_FRAME });
    const settle = (trouble?: LinkTrouble): void => {
      clearTimeout(deadline);
      signal.removeEventListener('abort', giveUp);
      for (const event of ['message', 'close', 'error', 'unexpected-response']) socket.removeAllListeners(event);
      // `close` follows every error.
      socket.on('error', () => {});
      if (trouble) {
        socket.terminate();
        reject(new LinkDown(trouble));
      } else resolve(socket);
    };
    const giveUp = (): void => settle(socket.readyState === socket.OPEN ? 'no_answer' : 'no_connection');
    const deadline = setTimeout(giveUp, timeout);
    signal.addEventListener('abort', giveUp);

    socket.on('error', (error) => settle(troubleInConnecting(error)));
    socket.on('unexpected-response', (_request, { statusCode }) => settle(troubleInStatus(statusCode)));
    socket.on('close', () => settle(socket.fault ? 'not_home_assistant' : 'closed'));
    socket.on('message', (frame) => {
      const { type, ha_version } = Greeting.parse(JSON.parse(String(frame)));
      socket.haVersion = ha_version;
      if (type === 'auth_required') socket.send(JSON.stringify({ type: 'auth', access_token: token }));
      else settle(type === 'auth_ok' ? undefined : 'bad_token');
    });
    if (signal.aborted) giveUp();
  });
}
