import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export async function listen(listener?: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const close = async () => {
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(close);
  const reopen = () => once(server.listen(port, '127.0.0.1'), 'listening');
  return { server, port, url: `http://127.0.0.1:${port}`, close, reopen };
}

export function standIn(handle: (request: IncomingMessage, body: Buffer, response: ServerResponse) => unknown) {
  return listen(async (request, response) => {
    // A kept connection would outlive `close`, and make a refused connection look like a broken one.
    response.setHeader('Connection', 'close');
    await handle(request, await buffer(request), response);
  });
}

export function json(response: ServerResponse, status: number, body: unknown, headers: Record<string, string> = {}) {
  response.writeHead(status, { 'Content-Type': 'application/json', ...headers }).end(JSON.stringify(body));
}
