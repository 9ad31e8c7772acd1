import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import type { Handler } from '../api/ingress.ts';
import { errorCode, Failure } from '../locales/failure.ts';

const GRACE_MS = 5000;

/** The HTTP listeners on one address. */
export class Ports {
  readonly #host: string;
  readonly #prepare: (server: Server) => void;
  readonly #servers: Server[] = [];
  readonly #answering = new Set<ServerResponse>();
  #isClosing = false;

  constructor(host: string, prepare: (server: Server) => void = () => {}) {
    this.#host = host;
    this.#prepare = prepare;
  }

  /** Returns the port that it got. `flag` is how the operator chooses another. */
  async listen(port: number, flag: string, handle: Handler): Promise<number> {
    const listener = getRequestListener((request, env) => handle(request, env as HttpBindings));
    const server = createServer((incoming, outgoing) => {
      if (this.#isClosing) outgoing.shouldKeepAlive = false;
      this.#answering.add(outgoing.once('close', () => this.#answering.delete(outgoing)));
      void listener(incoming, outgoing);
    });
    this.#prepare(server);
    server.listen(port, this.#host);
    try {
      await once(server, 'listening');
    } catch (error) {
      const facts = { host: this.#host, port: String(port), flag, code: errorCode(error) };
      throw new Failure('failures.cannot_listen', facts);
    }
    this.#servers.push(server);
    return (server.address() as AddressInfo).port;
  }

  async close(): Promise<void> {
    this.#isClosing = true;
    // Otherwise a busy client would go on sending over its connection, and be cut off at the deadline.
    for (const outgoing of this.#answering) outgoing.shouldKeepAlive = false;
    await Promise.all(this.#servers.map(close));
  }
}

/** Requests under way get a few seconds to finish. */
async function close(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}
