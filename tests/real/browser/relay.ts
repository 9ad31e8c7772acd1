import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export const PREFIX = '/at/home/';

/** The network between a browser and the server, under a path prefix, with the faults that a real one has. */
export class Relay {
  /** `deaf` lets the next command through, loses its answer, and is `cut` from then on. */
  #state: 'up' | 'cut' | 'bad_gateway' | 'deaf' = 'up';
  /** Gives every script another name, as a new build does, and forgets the old ones. */
  upgraded = false;
  /** A status of its own, with a page of HTML, for any command whose address matches. */
  refuses: { address: RegExp; status: number } | undefined;
  port = 0;
  readonly #server = createServer((incoming, outgoing) => this.#pass(incoming, outgoing));
  #target = 0;

  async start(target: number): Promise<void> {
    this.#target = target;
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.port = (this.#server.address() as AddressInfo).port;
  }

  set(state: 'up' | 'cut' | 'bad_gateway' | 'deaf'): void {
    this.#state = state;
    if (state === 'cut' || state === 'bad_gateway') this.#server.closeAllConnections();
  }

  stop(): void {
    this.#server.close().closeAllConnections();
  }

  #pass(incoming: IncomingMessage, outgoing: ServerResponse): void {
    const { url = '', method } = incoming;
    const isOld = this.upgraded && /\/assets\/[^.]+\.js$/.test(url);
    if (this.#state === 'cut') outgoing.destroy();
    else if (this.#state === 'bad_gateway') outgoing.writeHead(502).end('Bad Gateway');
    else if (method === 'POST' && this.refuses?.address.test(url))
      outgoing.writeHead(this.refuses.status, { 'Content-Type': 'text/html' }).end('<h1>No</h1>');
    else if (isOld || !url.startsWith(PREFIX)) outgoing.writeHead(404).end();
    else {
      const path = url.slice(PREFIX.length - 1).replace('.new.js', '.js');
      const isRenamed = this.upgraded && /^\/(index\.html|.*\.js)?(\?.*)?$/.test(path);
      const headers = isRenamed ? { host: incoming.headers.host } : incoming.headers;
      const forwarded = request({ host: '127.0.0.1', port: this.#target, path, method, headers }, async (answer) => {
        if (this.#state === 'deaf' && method === 'POST') return this.set('cut');
        if (isRenamed) delete answer.headers['content-length'];
        outgoing.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
        if (isRenamed) outgoing.end(renamed(await text(answer)));
        else answer.pipe(outgoing);
      });
      forwarded.on('error', () => outgoing.destroy());
      incoming.pipe(forwarded);
    }
  }
}

function renamed(file: string): string {
  return file.replace(/(-[\w-]{8})\.js\b/g, '$1.new.js').replace(/("index\.html","revision":")/, '$1new');
}
