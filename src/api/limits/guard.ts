import type { Hono, MiddlewareHandler } from 'hono';
import { CALENDAR_PATH } from '../../schema/calendars.ts';
import { REQUEST_LIMITS, requestsAnAddress } from '../../schema/limits.ts';
import { EVENTS_PATH } from '../../schema/operations.ts';
import type { Refusal } from '../../schema/refusals.ts';
import { clientAddress } from '../client-address.ts';
import type { Env, Http, Services } from '../context.ts';
import { API_ROOT } from '../headers.ts';
import { isImport } from '../import-routes.ts';
import { askedLanguage, callersLanguage } from '../languages.ts';
import { isUpload } from '../photo-routes.ts';
import { problem } from '../problems.ts';
import { honoPath } from '../routes.ts';
import { Allowances } from './allowances.ts';
import { limitBody } from './body.ts';
import { Callers } from './callers.ts';
import { connectionRefusal } from './connections.ts';
import { Tally } from './tally.ts';

const STREAM_RETRY_SECONDS = 30;

/** Before the routes, and the cheapest refusal first. */
export function addLimits(app: Hono<Env>, services: Services): void {
  const callers = new Callers(services);
  app.use(async (http, next) => {
    const refusal = connectionRefusal(http.env?.incoming?.socket);
    if (!refusal) return next();
    http.header('Connection', 'close');
    return problem(http, askedLanguage(http, services), refusal);
  });
  if (services.rateLimit) {
    const rate = limitRate(services, callers, services.rateLimit);
    app.use(`${API_ROOT}/*`, rate);
    app.use(CALENDAR_PATH, rate);
  }
  const body = limitBody(services, REQUEST_LIMITS.bodyBytes);
  app.use(`${API_ROOT}/*`, (http, next) => (hasOrdinaryBody(http) ? body(http, next) : next()));
  app.use(honoPath(EVENTS_PATH), limitStreams(services, callers));
}

function hasOrdinaryBody(http: Http): boolean {
  return http.req.method !== 'GET' && !isUpload(http) && !isImport(http);
}

/** Strangers are counted apart, so that they use up neither a family's allowance nor its place in memory. */
function limitRate(services: Services, callers: Callers, aMinute: number): MiddlewareHandler<Env> {
  const [known, strangers] = [new Allowances(aMinute), new Allowances(requestsAnAddress(aMinute))];
  return async (http, next) => {
    const caller = await callers.of(http);
    const allowances = caller ? known : strangers;
    const seconds = allowances.take(caller?.id ?? clientAddress(http, services), services.households.now());
    if (seconds === 0) return next();
    return problem(http, await callersLanguage(http, services, caller), {
      code: 'too_many_requests',
      of: caller ? 'sign_in' : 'address',
      limit: allowances.aMinute,
      seconds,
    });
  };
}

function limitStreams(services: Services, callers: Callers): MiddlewareHandler<Env> {
  const [bySignIn, byHousehold] = [new Tally(), new Tally()];
  const { streamsASignIn, streamsAHousehold } = REQUEST_LIMITS;
  const wait = { code: 'too_many_streams', seconds: STREAM_RETRY_SECONDS } as const;
  return async (http, next) => {
    const caller = await callers.of(http);
    const outgoing = http.env?.outgoing;
    // One that has closed already would never give its place back.
    if (!caller || !outgoing || outgoing.destroyed) return next();
    // Nor would one that is pipelined behind another answer: it has no connection yet, and never hears that one close.
    if (!outgoing.socket) return problem(http, askedLanguage(http, services), { code: 'malformed_request' });
    let refusal: Refusal | undefined;
    if (bySignIn.of(caller.id) >= streamsASignIn) refusal = { ...wait, of: 'sign_in', limit: streamsASignIn };
    else if (byHousehold.of(caller.household) >= streamsAHousehold)
      refusal = { ...wait, of: 'household', limit: streamsAHousehold };
    if (refusal) return problem(http, await callersLanguage(http, services, caller), refusal);
    bySignIn.hold(caller.id, outgoing);
    byHousehold.hold(caller.household, outgoing);
    return next();
  };
}
