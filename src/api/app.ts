import { Hono } from 'hono';
import { TrieRouter } from 'hono/router/trie-router';
import { getPath } from 'hono/utils/url';
import { METRICS_PATH } from '../monitoring/scrape.ts';
import { addCalendarFeed } from './calendar-routes.ts';
import type { Env, Services } from './context.ts';
import { addEvents } from './events.ts';
import { addHealth } from './health.ts';
import { addHistoryCsv } from './history-csv.ts';
import { askedLanguage } from './languages.ts';
import { addLimits } from './limits/guard.ts';
import { addPages } from './pages.ts';
import { problem } from './problems.ts';
import { noteRequests } from './requests.ts';
import { addRoutes } from './routes.ts';
import { addTemplate } from './template-route.ts';
import { addTwilioHooks } from './twilio-hooks.ts';

/** `built` is the folder with the built app and API docs; without it, only the API is served. */
export function createApp(services: Services, built?: string): Hono<Env> {
  const { language, publicUrl } = services;
  const prefix = publicUrl ? new URL(publicUrl).pathname.replace(/\/$/, '') : '';
  // A proxy may or may not strip the public address's path.
  const withoutPrefix = (path: string): string => (path.startsWith(`${prefix}/`) ? path.slice(prefix.length) : path);
  // Hono would first try a router that cannot take these paths, which delays the first answer.
  const app = new Hono<Env>({ router: new TrieRouter(), getPath: (request) => withoutPrefix(getPath(request)) });
  app.use(noteRequests(services));
  if (prefix) app.get(prefix, (http) => http.redirect(`${prefix}/`));

  addLimits(app, services);

  addHealth(app, services);
  const scrape = services.metrics?.scrape;
  if (scrape) app.get(METRICS_PATH, (http) => scrape(http.req.raw));
  let document: object | undefined;
  app.get('/api/openapi.json', async (http) => {
    document ??= (await import('./openapi.ts')).openApiDocument(language, publicUrl);
    return http.json(document);
  });
  addRoutes(app, services);
  addEvents(app, services);
  addHistoryCsv(app, services);
  addCalendarFeed(app, services);
  addTemplate(app, services);
  addTwilioHooks(app, services);
  if (built) addPages(app, services, built);

  app.notFound((http) => problem(http, askedLanguage(http, services), { code: 'not_found' }));
  return app;
}
