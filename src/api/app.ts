import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { except } from 'hono/combine';
import { secureHeaders } from 'hono/secure-headers';
import { getPath } from 'hono/utils/url';
import { METRICS_PATH } from '../monitoring/scrape.ts';
import { aheadOfTheClock } from '../runtime/core.ts';
import { addCalendarFeed } from './calendar-routes.ts';
import type { Env, Services } from './context.ts';
import { addEvents } from './events.ts';
import { addHistoryCsv } from './history-csv.ts';
import { isImport } from './import-routes.ts';
import { askedLanguage } from './languages.ts';
import { addPages } from './pages.ts';
import { isUpload } from './photo-routes.ts';
import { problem } from './problems.ts';
import { logFailure, noteRequests } from './requests.ts';
import { API_ROOT, addRoutes } from './routes.ts';
import { addTemplate } from './template-route.ts';
import { addTwilioHooks } from './twilio-hooks.ts';

const LARGEST_BODY = 256 * 1024;

/** `built` is the folder with the built app and API docs; without it, only the API is served. */
export function createApp(services: Services, built?: string): Hono<Env> {
  const { language, publicUrl } = services;
  const prefix = publicUrl ? new URL(publicUrl).pathname.replace(/\/$/, '') : '';
  // A proxy may or may not strip the public address's path.
  const withoutPrefix = (path: string): string => (path.startsWith(`${prefix}/`) ? path.slice(prefix.length) : path);
  const app = new Hono<Env>({ getPath: (request) => withoutPrefix(getPath(request)) });
  app.use(noteRequests(services));
  if (prefix) app.get(prefix, (http) => http.redirect(`${prefix}/`));

  const self = ["'self'"];
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: self,
        imgSrc: [...self, 'data:'],
        objectSrc: ["'none'"],
        baseUri: self,
        formAction: self,
        frameAncestors: self,
      },
      // HTTPS is the proxy's business, and these two only draw console warnings over plain HTTP.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  app.use(
    `${API_ROOT}/*`,
    (http, next) => {
      http.header('Cache-Control', 'no-store');
      return next();
    },
    except(
      [isUpload, isImport],
      bodyLimit({
        maxSize: LARGEST_BODY,
        onError: (http) => problem(http, askedLanguage(http, services), { code: 'too_large', limit: LARGEST_BODY }),
      }),
    ),
  );

  app.get('/healthz', async (http) => {
    const ahead = await aheadOfTheClock(services.households);
    return http.json({ status: ahead.length > 0 ? 'clock_behind' : 'ok' });
  });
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
  app.onError((error, http) => {
    logFailure(http, services.log, error);
    return problem(http, askedLanguage(http, services), { code: 'unavailable' });
  });
  return app;
}
