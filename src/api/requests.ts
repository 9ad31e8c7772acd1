// What is noted about every request: its id, its headers, its line in the log and its figures.
import { randomUUID } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { matchedRoutes } from 'hono/route';
import type { Log } from '../runtime/log.ts';
import type { Env, Http, Services } from './context.ts';
import { addCommonHeaders, REQUEST_ID } from './headers.ts';

/** What proxies and tracers make. It is echoed and logged, so nothing else is kept. */
const SANE_ID = /^[\w.:=-]{1,128}$/;

export function requestIdFrom(sent: string | null | undefined): string {
  return sent && SANE_ID.test(sent) ? sent : randomUUID();
}

/** The route's pattern. A real path or query may hold a secret, as a calendar's link does. */
function patternOf(http: Http): string {
  return matchedRoutes(http).find(({ method }) => method !== 'ALL')?.path ?? '/*';
}

export function requestFacts(http: Http): { method: string; path: string; request_id: string } {
  return { method: http.req.method, path: patternOf(http), request_id: http.get('requestId') };
}

export function logFailure(http: Http, log: Log, error: unknown): void {
  log.error('log.request_failed', requestFacts(http), error);
}

/** Comes before all else, so that it also sees what other middleware refuses. */
export function noteRequests({ log, metrics }: Services): MiddlewareHandler<Env> {
  const isLogged = log.shows('info');
  return async (http, next) => {
    const id = requestIdFrom(http.req.header(REQUEST_ID));
    const began = performance.now();
    http.set('requestId', id);
    await next();
    addCommonHeaders(http);
    if (!isLogged && !metrics) return;

    const { status } = http.res;
    const ms = performance.now() - began;
    const facts = requestFacts(http);
    const code = http.get('refusal');
    const isPlainRead = status < 400 && (facts.method === 'GET' || facts.method === 'HEAD');
    const outcome = { status, ms: Math.round(ms * 10) / 10, ...(code && { code }) };
    log[isPlainRead ? 'debug' : 'info'](code ? 'monitoring.log.refused' : 'monitoring.log.answered', {
      ...facts,
      ...outcome,
    });
    metrics?.request(facts.method, facts.path, status, ms);
    if (!http.get('hasHeaders') && http.res.headers.get('Content-Type') === 'text/event-stream')
      metrics?.stream(http.env?.outgoing);
  };
}
