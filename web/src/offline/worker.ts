// The service worker. It keeps the app's own files, and never an answer of the API, so it holds nothing private.
import { matchPrecache, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import type { WorkerScope } from '../push/worker-scope.ts';
import '../push/worker.ts';

/** The build puts its list of files here. */
declare const self: WorkerScope & { BUILT_FILES?: PrecacheEntry[] };

const PATIENCE_MS = 3000;
const SHELL = 'index.html';
const PICTURE = /^(.+\/assets\/pictures-\w+)\/(\w+)\.svg$/;

const pictureSets = new Map<string, Promise<Record<string, string> | undefined>>();

/** A sign-on provider's answer is of use only if the server can be reached, so it is left to the browser. */
function opensApp({ mode, method, url }: Request): boolean {
  const { pathname, searchParams } = new URL(url);
  const root = new URL(self.registration.scope).pathname;
  const isApp = pathname === root || pathname === root + SHELL;
  return mode === 'navigate' && method === 'GET' && isApp && !searchParams.has('state');
}

/** The server's page whenever there is one, so that an upgrade shows at the next opening. */
async function shell(request: Request): Promise<Response> {
  const served = fetch(request);
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([served, patience]).catch(() => undefined);
  // A proxy answers with an error page of its own while the server is down.
  return answer && answer.status < 500 ? answer : ((await matchPrecache(SHELL)) ?? served);
}

async function picture(request: Request, set: string, key: string): Promise<Response> {
  if (!pictureSets.has(set))
    pictureSets.set(
      set,
      matchPrecache(`${set}.json`).then((kept) => kept?.json()),
    );
  const drawing = (await pictureSets.get(set))?.[key];
  return drawing ? new Response(drawing, { headers: { 'Content-Type': 'image/svg+xml' } }) : fetch(request);
}

self.addEventListener('fetch', (event) => {
  const [, set, key] = PICTURE.exec(event.request.url) ?? [];
  if (set && key) event.respondWith(picture(event.request, set, key));
  if (!opensApp(event.request)) return;
  event.stopImmediatePropagation();
  event.respondWith(shell(event.request));
});

precacheAndRoute(self.BUILT_FILES ?? [], { directoryIndex: '', cleanURLs: false });

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
// So that the first visit, too, can open any screen once the network is gone.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
