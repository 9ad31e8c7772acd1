// The part of the service worker that shows pushes and passes on their buttons.

import { notifications as de } from '../../../src/locales/de/app/notifications.ts';
import { notifications as en } from '../../../src/locales/en/app/notifications.ts';
import { notifications as es } from '../../../src/locales/es/app/notifications.ts';
import { notifications as fr } from '../../../src/locales/fr/app/notifications.ts';
import type { PushPayload } from '../../../src/schema/channels.ts';
import type { ChatReply } from '../../../src/schema/chat.ts';
import { languageOfLocale, localeAmong } from '../../../src/schema/languages.ts';
import type { WorkerEvents, WorkerScope } from './worker-scope.ts';

declare const self: WorkerScope;

/** Kept with a notification. Its `key` stays the same when a tap is tried again, so that it acts once. */
interface Shown extends PushPayload {
  key: string;
}

const TIMEOUT_MS = 15_000;
const INBOX = '#/inbox';

const inApp = (relative: string): string => new URL(relative, self.registration.scope).href;

function wordsIn(locale: string | undefined): typeof de {
  return { en, de, es, fr }[languageOfLocale(locale ?? localeAmong(navigator.languages) ?? '')];
}

function show(shown: Shown, instead?: { title: string; text: string }): Promise<void> {
  const { title, text } = instead ?? shown;
  return self.registration.showNotification(title, {
    body: text,
    icon: inApp('icon-192.png'),
    data: shown,
    actions: shown.buttons.map(({ id, label }) => ({ action: id, title: label })),
  });
}

/** Browsers end the subscription of a worker that takes a push and shows nothing. */
function read({ data }: WorkerEvents['push']): PushPayload {
  const words = wordsIn(undefined);
  const fallback = { title: words.product, text: words.unreadable, household: '', buttons: [], url: INBOX };
  try {
    return { ...fallback, ...(data?.json() as Partial<PushPayload>) };
  } catch {
    return fallback;
  }
}

/** Says nothing if the tap did what it should. */
async function answer(shown: Shown, button: string): Promise<void> {
  const words = wordsIn(shown.language);
  const failed = (text: string): Promise<void> => show(shown, { title: words.failed, text: `${text}\n${shown.text}` });
  try {
    const response = await fetch(inApp(`api/v1/households/${encodeURIComponent(shown.household)}/chat`), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'Idempotency-Key': `${shown.key}:${button}` },
      body: JSON.stringify({ button }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status === 401) return await failed(words.signedOut);
    const reply: ChatReply & { detail?: string } = await response.json();
    if (!response.ok) return await failed(reply.detail ?? words.unreachable);
    if (!reply.acted) await show({ ...shown, title: words.notApplied, text: reply.text, buttons: [] });
  } catch {
    await failed(words.unreachable);
  }
}

async function open(link: string): Promise<void> {
  const hash = link.startsWith('#/') ? link : INBOX;
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const app = windows.find(({ url }) => new URL(url).pathname === new URL(self.registration.scope).pathname);
  // A worker may not navigate a page that was loaded before it, so the page is asked to.
  app?.postMessage({ open: hash });
  await (app ? app.focus() : self.clients.openWindow(inApp(hash)));
}

self.addEventListener('push', (event) => event.waitUntil(show({ ...read(event), key: crypto.randomUUID() })));

self.addEventListener('notificationclick', (event) => {
  const shown: Shown = event.notification.data;
  event.notification.close();
  event.waitUntil(event.action ? answer(shown, event.action) : open(shown.url));
});
