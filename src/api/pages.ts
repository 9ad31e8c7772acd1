import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Hono } from 'hono';
import { html } from 'hono/html';
import type { Env, Services } from './context.ts';

/** Every address in these pages is relative, so that they work under any path prefix. */
export function addPages(app: Hono<Env>, { language }: Services, built: string): void {
  app.get('/api/docs', (http) =>
    http.html(
      html`<!doctype html><html lang="${language.locale}"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${language.t('api.title')}</title><link rel="icon" href="data:,"><link rel="stylesheet" href="docs/swagger-ui.css"><div id="docs"></div><script src="docs/swagger-ui-bundle.js"></script><script src="docs/start.js"></script></html>`,
    ),
  );
  const docs = serveStatic({
    root: join(built, 'docs'),
    precompressed: true,
    rewriteRequestPath: (path) => path.slice(path.lastIndexOf('/')),
  });
  app.get('/api/docs/*', docs);

  const web = serveStatic({ root: join(built, 'web'), precompressed: true });
  app.get('*', async (http, next) => {
    const response = await web(http, async () => {});
    if (!response) return next();
    // Built assets are named after their contents; the page that names them must always be asked for afresh.
    response.headers.set(
      'Cache-Control',
      http.req.path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
    return response;
  });
}
