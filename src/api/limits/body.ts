import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { REQUEST_LIMITS } from '../../schema/limits.ts';
import type { Refusal } from '../../schema/refusals.ts';
import type { Env, Http, Services } from '../context.ts';
import { askedLanguage } from '../languages.ts';
import { problem } from '../problems.ts';

const TOO_SLOW: Refusal = { code: 'too_slow', limit: REQUEST_LIMITS.bodySeconds };

/** Reads the body, which the route then gets from `req.text()`, unless it is too large or too slow. */
export function limitBody(services: Services, bytes: number): MiddlewareHandler<Env> {
  const tooLarge: Refusal = { code: 'too_large', limit: bytes };
  const counting = bodyLimit({ maxSize: bytes, onError: (http) => http.body(null, 413) });

  async function receive(http: Http): Promise<Refusal | undefined> {
    // Node holds a sender to the length that it declares. Counting, which is far slower, is for those who declare none.
    const declared = http.req.header('Content-Length');
    if (declared === undefined ? await counting(http, async () => {}) : Number(declared) > bytes) return tooLarge;
    await http.req.text();
    return undefined;
  }

  return async (http, next) => {
    const refusal = await new Promise<Refusal | undefined>((resolve) => {
      const deadline = setTimeout(resolve, REQUEST_LIMITS.bodySeconds * 1000, TOO_SLOW);
      void receive(http)
        // A sender who hangs up halfway is no fault for the log.
        .catch(() => TOO_SLOW)
        .then((outcome) => {
          clearTimeout(deadline);
          resolve(outcome);
        });
    });
    if (!refusal) return next();
    if (refusal === TOO_SLOW) http.header('Connection', 'close');
    return problem(http, askedLanguage(http, services), refusal);
  };
}
