import type { Page, Worker } from 'playwright-core';
import { expect } from 'vitest';
import type { PushPayload, PushTarget } from '../../../src/schema/channels.ts';
import { pushStandIn } from '../../channels/stand-ins/push.ts';
import { testInWholeBrowser as test } from './fixtures.ts';
import { boardOf, button, FAMILY, goTo, invite, join, sees, seesBalance, submit } from './steps.ts';

/** What a service worker has, and a page's types lack. */
declare const registration: ServiceWorkerRegistration;
declare const NotificationEvent: new (type: string, init: { notification: Notification; action: string }) => Event;
type WithActions = Notification & { actions: { action: string; title: string }[] };

const SOON = { timeout: 10_000 };

/** A real subscription would be made with the browser maker's push service. */
async function subscribeAt(page: Page, { endpoint, keys }: PushTarget): Promise<void> {
  await page.context().grantPermissions(['notifications']);
  await page.evaluate(
    (target) => {
      PushManager.prototype.subscribe = async (): Promise<PushSubscription> =>
        ({ toJSON: (): object => target }) as PushSubscription;
    },
    { endpoint, keys },
  );
}

/** Hands a push to the page's service worker, as the browser does once it has decrypted one. */
async function deliver(page: Page, payload: PushPayload): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) => {
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      const ours = registrations.find(({ scopeURL }) => scopeURL === new URL('.', page.url()).href);
      if (ours) resolve(ours.registrationId);
    });
  });
  await devtools.send('ServiceWorker.enable');
  const { origin } = new URL(page.url());
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin,
    registrationId: await registered,
    data: JSON.stringify(payload),
  });
}

/**
 * Gives a way to wait for the worker's next notification. Listing notifications while one is on its way to the screen
 * can make Chromium forget it, so they are not polled for.
 */
async function nextShowing(worker: Worker): Promise<() => Promise<void>> {
  const showing = await worker.evaluateHandle(() => ({
    done: new Promise<void>((resolve) => {
      const { showNotification } = ServiceWorkerRegistration.prototype;
      registration.showNotification = (...args): Promise<void> =>
        showNotification.apply(registration, args).then(resolve);
    }),
  }));
  return () => showing.evaluate(({ done }) => done);
}

function shown(worker: Worker): Promise<string[][]> {
  return worker.evaluate(async () =>
    ((await registration.getNotifications()) as WithActions[]).map(({ title, body, actions }) => [
      title,
      body,
      ...actions.map((action) => action.title),
    ]),
  );
}

/** No protocol can tap a notification, so the event is made in the worker. */
function tap(worker: Worker, label?: string): Promise<void> {
  return worker.evaluate(async (wanted) => {
    const [notification] = (await registration.getNotifications()) as WithActions[];
    if (!notification) throw new Error('No notification is showing.');
    const action = notification.actions.find(({ title }) => title === wanted)?.action ?? '';
    const event = new NotificationEvent('notificationclick', { notification, action });
    // Only a real tap may bring a window to the front, so that one step is refused here.
    await new Promise((resolve) => {
      dispatchEvent(Object.assign(event, { waitUntil: (work: Promise<unknown>) => work.then(resolve, resolve) }));
    });
  }, label);
}

test('a push shows with its buttons, and Approve on it approves, under a path prefix', async ({ pitchin, phone }) => {
  const service = await pushStandIn();
  const browser = service.browser();
  pitchin.env = { PITCHIN_ALLOW_HOST: `127.0.0.1:${service.port}` };
  const ana = await join(await phone(await pitchin.importAndServe(FAMILY), { serviceWorkers: 'allow' }));
  const mia = await join(await phone(await invite(ana, 'Mia')));

  const app = `${pitchin.address}chores/`;
  pitchin.env.PITCHIN_PUBLIC_URL = app;
  await pitchin.kill();
  await pitchin.serve();
  await ana.goto(app);

  await goTo(ana, 'Household');
  await button(ana, /^Channels/).click();
  await button(ana.getByRole('listitem', { name: 'Notifications' }), 'Set up').click();
  await ana.getByLabel('Contact e-mail').fill('ana@home.example');
  await submit(ana);
  await subscribeAt(ana, browser.device);
  await button(ana, 'Turn on for this device').click();
  await sees(ana, 'Notifications are on for this device');
  const worker = ana
    .context()
    .serviceWorkers()
    .find((running) => running.url() === `${app}sw.js`);
  if (!worker) throw new Error('No service worker is running under the prefix.');

  await button(mia, 'Mark Feed the cat as done').click();
  await expect.poll(() => browser.pushes.length, SOON).toBe(1);
  const [payload] = browser.shown();
  const asked = [['Waiting to be checked', 'Mia ticked off Feed the cat.', 'Approve', 'Not yet']];
  const receive = async (): Promise<void> => {
    const showing = await nextShowing(worker);
    await deliver(ana, payload);
    await showing();
    expect(await shown(worker)).toEqual(asked);
  };

  await receive();
  await tap(worker);
  await ana.getByRole('heading', { name: 'Feed the cat', level: 1 }).waitFor();
  expect((await boardOf(ana)).claims).toHaveLength(1);

  await receive();
  await pitchin.kill();
  await tap(worker, 'Approve');
  expect(await shown(worker)).toEqual([
    ['That didn’t go through', expect.stringContaining('can’t be reached'), 'Approve', 'Not yet'],
  ]);
  await pitchin.serve();
  const sent = ana.context().waitForEvent('request', (request) => request.url().endsWith('/chat'));
  await tap(worker, 'Approve');
  const request = await sent;
  expect(request.url()).toContain(`${app}api/v1/`);
  expect(request.headers()).toHaveProperty('idempotency-key');
  await seesBalance(mia, 15);
  expect(await shown(worker)).toEqual([]);

  await receive();
  await tap(worker, 'Not yet');
  expect(await shown(worker)).toEqual([['Nothing was changed', expect.any(String)]]);

  await mia.evaluate(() => Reflect.defineProperty(window, 'isSecureContext', { value: false }));
  await goTo(mia, 'Household');
  await button(mia, 'Message settings').click();
  await sees(mia, 'only on an HTTPS address');

  await goTo(ana, 'Household');
  const removed = ana.waitForResponse((response) => response.url().includes('/push_devices/') && response.ok());
  await button(ana, 'Sign out').click();
  await removed;
  await expect.poll(() => shown(worker), SOON).toEqual([]);
});
