import { once } from 'node:events';
import { createServer, type IncomingMessage, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { getRequestListener } from '@hono/node-server';
import { onTestFinished } from 'vitest';
import { type ConnectionSettings, limitConnections } from '../../src/api/limits/connections.ts';
import { english } from '../../src/locales/translate.ts';
import type { testServer } from '../support/server.ts';

/** Puts a test server on a loopback port. */
export async function listening(
  { app }: Awaited<ReturnType<typeof testServer>>,
  settings: Partial<ConnectionSettings> = {},
) {
  const server = createServer(getRequestListener(app.fetch));
  limitConnections(server, { language: english, ...settings });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;

  /** On a connection of its own. Resolves once the headers are in. */
  async function get(path: string, headers: Record<string, string> = {}) {
    const sent = request({ host: '127.0.0.1', port, path, headers, agent: false }).end();
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    response.on('error', () => {});
    return {
      status: response.statusCode,
      retryAfter: response.headers['retry-after'],
      json: async () => JSON.parse(await text(response)),
      close: () => sent.destroy(),
    };
  }

  /** `answer` is all that the server says before it hangs up. */
  async function raw(bytes = '') {
    const accepted = once(server, 'connection');
    const socket = connect(port, '127.0.0.1');
    let said = '';
    socket.on('data', (chunk) => (said += chunk)).on('error', () => {});
    const answer = new Promise<string>((resolve) => socket.on('close', () => resolve(said)));
    const [theirs] = await accepted;
    socket.write(bytes);
    const close = () => new Promise((resolve) => theirs.once('close', resolve) && socket.destroy());
    return { answer, close };
  }

  return { server, get, raw };
}
