// What callers are told when the server is not well.
import type { Hono } from 'hono';
import { BrokenHousehold } from '../managers/work/broken.ts';
import { storeFaultOf } from '../store/faults.ts';
import type { Env, Services } from './context.ts';
import { askedLanguage } from './languages.ts';
import { problem } from './problems.ts';
import { logFailure } from './requests.ts';

export function addHealth(app: Hono<Env>, services: Services): void {
  app.get('/healthz', async (http) => {
    http.header('Cache-Control', 'no-store');
    const answer = await services.health.check();
    return answer.ok ? http.json(answer.result) : problem(http, askedLanguage(http, services), answer.refusal);
  });

  // The caller's own language is in the database, which may be what has failed.
  app.onError((error, http) => {
    logFailure(http, services.log, error);
    const code = error instanceof BrokenHousehold ? 'household_broken' : (storeFaultOf(error) ?? 'unavailable');
    return problem(http, askedLanguage(http, services), { code });
  });
}
