import type { Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Language } from '../../locales/translate.ts';
import { connectionsAnAddress, REQUEST_LIMITS } from '../../schema/limits.ts';
import type { Refusal } from '../../schema/refusals.ts';
import { type Network, visitorOn } from '../client-address.ts';
import { REQUEST_ID } from '../headers.ts';
import { problemOf } from '../problems.ts';
import { requestIdFrom } from '../requests.ts';
import { Tally } from './tally.ts';

/** How long a connection over the limit has to send its request and hear why not. */
const LAST_WORD_MS = 2000;
const RETRY_SECONDS = 5;

const unwanted = new WeakMap<Socket, Refusal>();

export interface ConnectionSettings {
  maxConnections?: number;
  trustProxy?: Network[];
  language: Language;
}

/** Why a connection's request is to be refused, if it is one too many. */
export function connectionRefusal(socket: Socket | undefined): Refusal | undefined {
  return socket && unwanted.get(socket);
}

/** For a server that is not listening yet. */
export function limitConnections(server: Server, settings: ConnectionSettings): void {
  const most = settings.maxConnections || REQUEST_LIMITS.connections;
  const mostAnAddress = connectionsAnAddress(most);
  const [all, byAddress, leaving] = [new Tally(), new Tally(), new Tally()];

  function refusalFor(address: string | undefined): Refusal | undefined {
    const wait = { code: 'too_many_connections', seconds: RETRY_SECONDS } as const;
    if (address !== undefined && byAddress.of(address) >= mostAnAddress)
      return { ...wait, of: 'address', limit: mostAnAddress };
    return all.of('') >= most ? { ...wait, of: 'server', limit: most } : undefined;
  }

  server.on('connection', (socket: Socket) => {
    const address = visitorOn(socket, settings.trustProxy);
    const refusal = refusalFor(address);
    if (!refusal) {
      all.hold('', socket);
      if (address !== undefined) byAddress.hold(address, socket);
    } else if (leaving.of('') >= mostAnAddress) {
      socket.destroy();
    } else {
      leaving.hold('', socket);
      unwanted.set(socket, refusal);
      setTimeout(() => socket.destroy(), LAST_WORD_MS).unref();
    }
  });

  server.headersTimeout = REQUEST_LIMITS.headerSeconds * 1000;
  server.requestTimeout = REQUEST_LIMITS.uploadSeconds * 1000;
  // Node takes these as options too, and reads them from here. Its own check for slow senders is only every 30 seconds.
  Object.assign(server, { maxHeaderSize: REQUEST_LIMITS.headerBytes, connectionsCheckingInterval: 1000 });
  answerUnread(server, settings.language);
}

/** What never becomes a request has no language of its own, and would get a bare status from Node. */
function answerUnread(server: Server, language: Language): void {
  const latest = new WeakMap<Socket, ServerResponse>();
  server.on('request', ({ socket }, response) => latest.set(socket, response));
  server.on('clientError', ({ code }: NodeJS.ErrnoException, socket: Socket) => {
    const response = latest.get(socket);
    const underWay = response?.writableFinished ? undefined : response;
    const seconds = underWay ? REQUEST_LIMITS.uploadSeconds : REQUEST_LIMITS.headerSeconds;
    const refusals: Record<string, Refusal> = {
      HPE_HEADER_OVERFLOW: { code: 'headers_too_large', limit: REQUEST_LIMITS.headerBytes },
      ERR_HTTP_REQUEST_TIMEOUT: { code: 'too_slow', limit: seconds },
    };
    if (socket.writable && !underWay?.headersSent)
      socket.write(rawProblem(language, refusals[code ?? ''] ?? { code: 'malformed_request' }));
    socket.destroy();
  });
}

function rawProblem(language: Language, refusal: Refusal): string {
  const problem = problemOf(language, refusal, requestIdFrom(undefined));
  const body = JSON.stringify(problem);
  const headers = {
    'Content-Type': 'application/problem+json',
    'Content-Length': Buffer.byteLength(body),
    [REQUEST_ID]: problem.request_id,
    Connection: 'close',
  };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  return [`HTTP/1.1 ${problem.status} ${problem.title}`, ...lines, '', body].join('\r\n');
}
