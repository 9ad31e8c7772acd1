import type { Hono } from 'hono';
import type { z } from 'zod';
import type { Credential } from '../schema/accounts.ts';
import { Commands, type CommandType } from '../schema/commands.ts';
import { parse } from '../schema/flaws.ts';
import { REQUEST_LIMITS } from '../schema/limits.ts';
import type { Operation } from '../schema/operation.ts';
import { type OperationId, operations } from '../schema/operations.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import type { Tablet } from '../schema/wall.ts';
import { Encoded } from './boards.ts';
import type { Env, Http, Services } from './context.ts';
import { API_ROOT, plainJson } from './headers.ts';
import { askedLanguage, callersLanguage } from './languages.ts';
import { sendJpeg } from './photo-routes.ts';
import { problem } from './problems.ts';
import { RequestHeaders } from './request-headers.ts';
import { identify, identifyTablet, isCrossSite } from './sign-in.ts';
import { viewRoutes } from './view-routes.ts';

type AnyRoute = (call: unknown) => Answer<unknown> | Promise<Answer<unknown>>;

export function honoPath(path: string): string {
  return API_ROOT + path.replace(/\{(\w+)\}/g, ':$1');
}

export function isCommand(id: string): id is CommandType {
  return Object.hasOwn(Commands, id);
}

/** Every operation is served the same way: identify, read, delegate, answer. */
export function addRoutes(app: Hono<Env>, services: Services): void {
  for (const [id, operation] of Object.entries(operations) as [OperationId, Operation][]) {
    app.on(operation.method, honoPath(operation.path), async (http) => {
      if (isCrossSite(http, services)) return problem(http, askedLanguage(http, services), { code: 'cross_site' });
      const recognise = operation.tablet ? identifyTablet : identify;
      const identified = operation.public ? accept(undefined) : await recognise(http, services);
      if (!identified.ok) return problem(http, askedLanguage(http, services), identified.refusal);

      const actor = identified.result;
      const answer = await serve(id, operation, http, services, actor);
      if (answer.ok && operation.givesImage) return sendJpeg(http, answer.result as Uint8Array);
      if (answer.ok && answer.result instanceof Encoded) return plainJson(http, answer.result.bytes);
      // Parsed, so that nothing goes out that the schema does not list.
      if (answer.ok) {
        const view = operation.response.parse(answer.result) as object;
        return isCommand(id) ? plainJson(http, JSON.stringify(view)) : http.json(view);
      }
      return problem(
        http,
        await callersLanguage(http, services, actor),
        answer.refusal,
        actor && (await services.households.read(actor.household)),
      );
    });
  }
}

async function serve(
  id: OperationId,
  operation: Operation,
  http: Http,
  services: Services,
  actor: Credential | Tablet | undefined,
): Promise<Answer<unknown>> {
  const sent = operation.body ? await readBody(http) : accept({});
  if (!sent.ok) return sent;
  const { household: _checkedAtSignIn, ...params } = http.req.param();

  if (isCommand(id)) {
    const headers = check(RequestHeaders, { 'Idempotency-Key': http.req.header('Idempotency-Key') });
    if (!headers.ok) return headers;
    if (!actor || !('member' in actor)) return refuse({ code: 'not_signed_in' });
    return services.households.run(
      actor,
      { type: id, args: { ...sent.result, ...params } },
      headers.result?.['Idempotency-Key'],
    );
  }
  const query = check(operation.query, http.req.query());
  if (!query.ok) return query;
  const body = check(operation.body, sent.result);
  if (!body.ok) return body;
  const language = await callersLanguage(http, services, actor);
  const route = await routeOf(id);
  return route({
    ...services,
    language,
    http,
    actor,
    params,
    query: query.result,
    body: body.result,
  });
}

let otherRoutes: typeof import('./other-routes.ts').otherRoutes | undefined;

/** A server shows boards and takes commands before it has loaded the rest. */
async function routeOf(id: Exclude<OperationId, CommandType>): Promise<AnyRoute> {
  if (isView(id)) return viewRoutes[id] as AnyRoute;
  otherRoutes ??= (await import('./other-routes.ts')).otherRoutes;
  return otherRoutes[id] as AnyRoute;
}

function isView(id: string): id is keyof typeof viewRoutes {
  return Object.hasOwn(viewRoutes, id);
}

async function readBody(http: Http): Promise<Answer<object>> {
  const text = await http.req.text();
  try {
    const body: unknown = text.trim() === '' ? {} : JSON.parse(text);
    if (typeof body === 'object' && body !== null && !Array.isArray(body))
      return isTooDeep(body) ? refuse({ code: 'too_deep', limit: REQUEST_LIMITS.depth }) : accept(body);
  } catch {
    // Refused below, like any other body that is no object.
  }
  return refuse({ code: 'malformed_json' });
}

function isTooDeep(value: unknown, room: number = REQUEST_LIMITS.depth): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}

function check<Value>(schema: z.ZodType<Value> | undefined, input: unknown): Answer<Value | undefined> {
  if (!schema) return accept(undefined);
  const parsed = parse(schema, input);
  return parsed.ok ? accept(parsed.value) : refuse({ code: 'invalid_request', ...parsed.flaw });
}
