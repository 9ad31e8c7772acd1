import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { DAY, toInstant } from '../../../src/engines/time/zone.ts';
import type { HouseholdFile } from '../../../src/schema/household-file.ts';
import { PLAIN_HOST } from './chromium.ts';
import { testInWholeBrowser as test } from './fixtures.ts';
import { MovedClock } from './moved-clock.ts';
import { type Pitchin, zoneAtNoon } from './pitchin.ts';
import { PREFIX, Relay } from './relay.ts';
import { boardOf, button, goTo, join, openRow, PASSWORD, row, sees, sheet, submit } from './steps.ts';

const SOON = { timeout: 15_000 };
/** For the worker to fetch the whole app. */
const FETCHED = { timeout: 60_000 };
/** Soon, because the admin's link is made on the real clock. */
const [FIRST, SECOND] = [1, 2].map((days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10));

const HOME: HouseholdFile = {
  household: { name: 'The Parkers' },
  members: [{ name: 'Ana', admin: true }, { name: 'Mia' }, { name: 'Leo' }],
  chores: [
    { name: 'Bed', assignees: ['Mia'], due: `${FIRST}T20:00`, repeat: 'FREQ=DAILY', overdue: 'clear_and_mark_missed' },
    { name: 'Bins', assignees: ['Mia', 'Leo'], criteria: 'shared_first', reset: 'manual' },
    { name: 'Desk', assignees: ['Mia'], reset: 'manual', photo_proof: 'required' },
    { name: 'Bag', assignees: ['Mia'], reset: 'manual', checklist: [{ text: 'Books' }, { text: 'Lunch' }] },
    ...['Cat', 'Dog', 'Fish'].map((name) => ({ name, assignees: ['Mia'], reset: 'manual' as const })),
  ],
};

/** Ana is next to the server, and everybody else is beyond the relay. */
async function household(pitchin: Pitchin, phone: (address: string) => Promise<Page>, host: string) {
  const clock = new MovedClock();
  const relay = new Relay();
  onTestFinished(() => clock.remove());
  onTestFinished(() => relay.stop());
  const instant = (time: string) => toInstant(zoneAtNoon(), Date.parse(`${time}Z`));
  const at = (time: string) => clock.set(instant(time));
  pitchin.env = clock.env;
  at(`${FIRST}T07:00`);
  const secret = (await pitchin.importAndServe(HOME)).split('/').at(-1);
  const ana = await phone(`${pitchin.address}healthz`);
  const joined = await ana.request.post(`${pitchin.address}api/v1/links/join`, {
    data: { secret, username: 'Ana', password: PASSWORD },
  });
  const { household: id } = await joined.json();
  await relay.start(pitchin.port);
  const base = `http://${host}:${relay.port}${PREFIX}`;
  const asAna = async (path: string, data?: object, method = data ? 'POST' : 'GET') =>
    (await ana.request.fetch(`${pitchin.address}api/v1/households/${id}/${path}`, { method, data })).json();
  /** In the order in which the server took them. */
  async function claims(): Promise<string[]> {
    const { entries } = await asAna('history');
    return entries
      .filter(({ type }: { type: string }) => type.startsWith('claim_'))
      .map(({ sentence }: { sentence: string }) => sentence)
      .reverse();
  }
  const linkFor = async (name: string) => `${base}#/link/${(await asAna(`members/${name}/invite`, {})).secret}`;
  return { ana, relay, base, at, instant, asAna, claims, linkFor };
}

const tick = (page: Page, chore: string) => button(page, `Mark ${chore} as done`).click();
const isQueued = (page: Page, chore: string) => sees(row(page, chore), 'Not sent yet');
const hasSentAll = (page: Page) => button(page, /to send$/).waitFor({ state: 'hidden' });
const isInstalled = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), FETCHED).toBe('activated');

function reconnect(relay: Relay, ...pages: Page[]) {
  relay.set('up');
  return Promise.all(pages.map((page) => page.evaluate(() => void dispatchEvent(new Event('online')))));
}

/** All that the browser's database holds, and the address of every cached file. */
function stored(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const done = <Value>(asked: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => asked.addEventListener('success', () => resolve(asked.result)));
    const database = await done(indexedDB.open(`pitchin:${location.pathname}`));
    const records = await done(database.transaction('kept').objectStore('kept').getAll());
    const names = (await window.caches?.keys()) ?? [];
    const files = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return JSON.stringify([records, files.flat().map(({ url }) => url)]);
  });
}

test('a tap that a proxy finds too large is put aside, and one that is asked to wait goes later', async ({
  pitchin,
  phone,
}) => {
  const { ana, relay, claims, linkFor } = await household(pitchin, phone, PLAIN_HOST);
  const mia = await join(await phone(await linkFor('Mia')));
  await button(mia, 'Mark Dog as done').waitFor();
  relay.set('cut');
  for (const chore of ['Dog', 'Cat']) {
    await tick(mia, chore);
    await isQueued(mia, chore);
  }
  const dog = (await boardOf(ana)).chores.find(({ name }) => name === 'Dog')?.id;
  const tooFast = { status: 429, code: 'too_many_requests', detail: 'Not so fast.' };
  await mia.route('**/claim', (route) => route.fulfill({ status: 429, json: tooFast }));
  const askedToWait = mia.waitForResponse((response) => response.status() === 429);
  await reconnect(relay, mia);
  await askedToWait;
  await sees(mia, '2 taps to send');

  relay.refuses = { address: new RegExp(`${dog}/claim`), status: 413 };
  await mia.unroute('**/claim');
  await reconnect(relay, mia);
  await sees(mia, 'larger than the proxy in front of Pitchin lets through');
  await hasSentAll(mia);
  expect(await claims()).toEqual([expect.stringContaining('Cat')]);
});

test('the installed app opens with no network, sends each tap once, and takes an upgrade', async ({
  pitchin,
  phone,
}) => {
  const { ana, relay, base, at, instant, asAna, claims, linkFor } = await household(pitchin, phone, 'localhost');
  const mia = await join(await phone(await linkFor('Mia'), { serviceWorkers: 'allow' }));
  await isInstalled(mia);
  const devtools = await mia.context().newCDPSession(mia);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  // Her phone's clock is a year behind. Two hours after it last heard from the server, she opens the app.
  await mia.clock.setSystemTime(Date.now() - 365 * DAY);
  await mia.reload();
  await goTo(mia, 'History');
  await sees(mia, 'Ana made a sign-in link for Mia');
  await goTo(mia, 'Today');
  relay.set('cut');
  await mia.clock.setSystemTime(Date.now() - 365 * DAY + 2 * 3_600_000 + 60_000);
  await mia.reload();
  await sees(mia, /Updated 2 hours ago/);
  const drawn = () =>
    mia.locator('.task img').evaluateAll((all: HTMLImageElement[]) => all.map((img) => img.naturalWidth > 0));
  await expect.poll(async () => new Set(await drawn()), SOON).toEqual(new Set([true]));
  await goTo(mia, 'History');
  await sees(mia, 'Ana made a sign-in link for Mia');
  await goTo(mia, 'Household');
  await sees(mia, 'Install the app');
  await goTo(mia, 'Today');

  for (const chore of ['Dog', 'Bed', 'Bins', 'Fish']) {
    await tick(mia, chore);
    await isQueued(mia, chore);
  }
  await button(mia, 'Undo').click();
  await button(mia, 'Mark Fish as done').waitFor();

  // A second tab, behind a proxy's error page, has the same queue and adds to it.
  relay.set('bad_gateway');
  const other = await mia.context().newPage();
  await other.goto(base);
  await isQueued(other, 'Dog');
  await tick(other, 'Cat');
  await isQueued(mia, 'Cat');
  await button(mia, '4 taps to send').waitFor();
  for (const address of ['?code=1&state=2', 'api/v1/session', 'healthz'])
    expect((await other.goto(base + address))?.status(), address).toBe(502);
  await other.goto(base);

  // By the next morning, the bed is a new day's job, and Leo has done the bins.
  at(`${SECOND}T07:00`);
  await asAna('chores/Bins/complete', { member: 'Leo' });
  await reconnect(relay, mia, other);
  await hasSentAll(mia);
  await sees(mia, 'Didn’t count: Bed (Mia)');
  await sees(mia, 'That turn was over before the tap could be sent');
  await sees(other, 'Leo has already done this one.');
  await button(mia, 'Mark Bed as done').waitFor();
  expect(
    (await claims()).filter((line) => line.includes('Mia')).map((line) => /Bed|Bins|Cat|Dog|Fish/.exec(line)?.[0]),
  ).toEqual(['Dog', 'Cat']);
  for (const { made_at } of (await boardOf(ana)).claims)
    expect(Math.floor((Date.parse(made_at) - instant(`${FIRST}T09:00`)) / 300_000)).toBe(0);
  await button(mia, 'Dismiss').first().click();
  await other.getByText('Didn’t count: Bed').waitFor({ state: 'hidden' });

  // The next opening has the new app, which then opens with no network too. An old page whose files are gone follows.
  const script = (page: Page) => page.locator('script[type=module]').getAttribute('src');
  relay.upgraded = true;
  await mia.reload();
  expect(await script(mia)).toMatch(/\.new\.js$/);
  await mia.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(async () => /-[\w-]{8}\.js"/.exec(await stored(mia))?.[0], FETCHED).toBeUndefined();
  await devtools.send('Network.clearBrowserCache');
  await goTo(other, 'Rewards');
  await other.getByRole('heading', { name: 'Rewards', level: 1 }).waitFor();
  expect(await script(other)).toMatch(/\.new\.js$/);
  relay.set('cut');
  await mia.reload();
  await sees(mia, 'Didn’t count: Bins');
  expect(await script(mia)).toMatch(/\.new\.js$/);

  expect(await stored(mia)).toContain('The Parkers');
  await reconnect(relay, mia);
  await goTo(mia, 'Household');
  await button(mia, 'Sign out').click();
  await button(other, 'Sign in').waitFor();
  await expect.poll(() => stored(mia), SOON).not.toMatch(/Parkers|Mia|Bins|\/api\//);
});

test('on plain HTTP the app says what it cannot do, and still loses no tap', async ({ pitchin, phone }) => {
  const { ana, relay, base, asAna, claims, linkFor } = await household(pitchin, phone, PLAIN_HOST);
  const mia = await join(await phone(await linkFor('Mia')));
  await goTo(mia, 'Household');
  await button(mia, /^Install the app.*Needs an HTTPS address/).click();
  await sees(sheet(mia), 'This page is on plain HTTP.');
  await submit(mia, 'Close');
  await goTo(mia, 'Today');
  const count = async (chore: string) => (await claims()).filter((line) => line.includes(chore)).length;

  // A tap arrives, and its answer does not.
  relay.set('deaf');
  await tick(mia, 'Cat');
  await isQueued(mia, 'Cat');
  await reconnect(relay, mia);
  await hasSentAll(mia);
  expect([await count('Cat'), await mia.getByRole('alert').count()]).toEqual([1, 0]);

  // Undone while nobody knows whether it arrived: one that did is taken back, and one that did not leaves no trace.
  for (const [chore, fault] of [
    ['Dog', 'deaf'],
    ['Fish', 'cut'],
  ] as const) {
    await mia.getByText('Reconnecting').waitFor({ state: 'hidden' });
    relay.set(fault);
    await tick(mia, chore);
    await button(mia, '1 tap to send').click();
    await button(mia, `Undo “${chore}”`).click();
    await sheet(mia).waitFor({ state: 'hidden' });
    await reconnect(relay, mia);
    await expect.poll(() => stored(mia), SOON).not.toContain('"undone"');
    await button(mia, `Mark ${chore} as done`).waitFor();
  }
  expect([await count('Dog'), await count('Fish'), (await boardOf(ana)).claims.length]).toEqual([2, 0, 1]);

  // A photo and a step wait too, through a sign-in that has run out and a reload.
  relay.set('cut');
  await tick(mia, 'Desk');
  const chooser = mia.waitForEvent('filechooser');
  await button(mia, 'Choose a photo').click();
  await (await chooser).setFiles({
    name: 'desk.png',
    mimeType: 'image/png',
    buffer: readFileSync('web/public/icon.png'),
  });
  await submit(mia, 'Done, send the photo');
  await isQueued(mia, 'Desk');
  await openRow(mia, 'Bag');
  await mia.getByLabel('Lunch').check();
  await submit(mia, 'Close');
  await mia.context().clearCookies();
  await reconnect(relay, mia);
  await sees(mia, '2 taps on this device are still to be sent');
  await mia.reload();
  await expect.poll(() => stored(mia), SOON).not.toContain('The Parkers');
  await mia.getByLabel('Sign-in name').fill('Mia');
  await mia.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(mia, 'Sign in').click();
  await sees(row(mia, 'Bag'), '1 of 2');
  await hasSentAll(mia);
  expect((await boardOf(ana)).claims.map(({ photo }) => photo !== undefined)).toEqual([false, true]);

  // Whoever signs in after her gets none of what she left.
  const leo = await linkFor('Leo');
  relay.set('cut');
  await tick(mia, 'Fish');
  await isQueued(mia, 'Fish');
  await mia.context().clearCookies();
  await reconnect(relay, mia);
  await sees(mia, 'A tap on this device is still to be sent');
  await mia.goto(leo);
  await join(mia);
  await expect.poll(() => stored(mia), SOON).not.toContain('"attempts"');
  expect(await count('Fish')).toBe(0);

  // An approver's answer waits like any other tap, and her first tap after the storage has failed is not lost either.
  await ana.goto(pitchin.address);
  await button(ana, /^Approve all/).waitFor();
  await ana.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await ana.context().setOffline(true);
  await button(ana, /^Approve all/).click();
  await button(ana, '2 taps to send').waitFor();
  await sees(ana, 'keep this page open');
  await ana.context().setOffline(false);
  await hasSentAll(ana);
  expect((await asAna('board')).claims).toEqual([]);

  // A page that a newer server's answer breaks gives way to the newer app.
  const old = await mia.context().newPage();
  await old.goto(base);
  await sees(old, 'Today');
  const board = await boardOf(old);
  await old.route('**/board', (route) => route.fulfill({ json: { ...board, chores: null } }), { times: 1 });
  relay.upgraded = true;
  await asAna('chores/Dog/complete', { member: 'Mia' });
  await old.locator('script[src$=".new.js"]').waitFor({ state: 'attached' });
  await sees(old, 'Today');
});

test('the wall keeps its board and its taps through a reload with no network', async ({ pitchin, phone }) => {
  const { ana, relay, base, at, instant, asAna } = await household(pitchin, phone, 'localhost');
  const wall = await phone(`${base}#/wall`, { serviceWorkers: 'allow', viewport: { width: 1280, height: 800 } });
  await wall.getByLabel('Pairing code').fill((await asAna('tablets', { name: 'Kitchen' })).code);
  await wall.keyboard.press('Enter');
  const enter = () => wall.locator('.board-column').filter({ hasText: 'Mia' }).click();
  const tile = (name: string) => wall.locator('.job').filter({ hasText: name });
  await enter();
  await isInstalled(wall);

  relay.set('cut');
  for (const name of ['Bins', 'Cat', 'Dog']) await tile(name).locator('.job-tap').click();
  await button(wall, 'Undo “Dog”').click();
  await expect.poll(() => wall.getByRole('img', { name: 'Not sent yet' }).count(), SOON).toBe(2);
  // As its icon on the home screen opens it.
  await wall.goto(base);
  await sees(wall, 'No connection since 07:0');
  await enter();
  await tile('Cat').getByRole('img', { name: 'Not sent yet' }).waitFor();
  await wall.keyboard.press('Escape');

  at(`${FIRST}T11:00`);
  await asAna('chores/Bins/complete', { member: 'Leo' });
  await reconnect(relay, wall);
  await sees(wall, 'Didn’t count: Bins (Mia)');
  await sees(wall, 'Leo has already done this one.');
  const made = async () =>
    (await boardOf(ana)).claims.map(({ made_at }) => Date.parse(made_at) < instant(`${FIRST}T07:05`));
  await expect.poll(made, SOON).toEqual([true]);
  await button(wall, 'Dismiss').click();

  // A tap that outlasts her PIN waits for the next one, and the board says so.
  await asAna('members/Mia/pin', { pin: '2468' }, 'PUT');
  await wall.locator('.board-column').filter({ hasText: 'Mia' }).locator('.board-lock').waitFor();
  async function unlock() {
    await enter();
    await sees(wall, 'Your PIN');
    await wall.keyboard.type('2468');
    await button(wall, 'Unlock').click();
    await tile('Fish').waitFor();
  }
  await unlock();
  relay.set('cut');
  await tile('Dog').locator('.job-tap').click();
  await tile('Dog').getByRole('img', { name: 'Not sent yet' }).waitFor();
  await wall.keyboard.press('Escape');
  at(`${FIRST}T11:30`);
  await reconnect(relay, wall);
  await sees(wall, 'PIN needed to send');
  await unlock();
  await expect.poll(made, SOON).toEqual([true, false]);

  // Leaving does not lock out a tap that is still on its way.
  const asked: string[] = [];
  wall.on('request', (request) => request.url().endsWith('/lock') && asked.push('lock'));
  await wall.route('**/wall/claim', async (route) => {
    await wall.keyboard.press('Escape');
    await wall.locator('.board').waitFor();
    asked.push('claim');
    await route.continue();
  });
  await tile('Fish').locator('.job-tap').click();
  await expect.poll(() => asked, SOON).toEqual(['claim', 'lock']);
  expect(await made()).toHaveLength(3);

  // Unpaired, it keeps nothing of the household.
  const [{ id }] = await asAna('tablets');
  await asAna(`tablets/${id}`, undefined, 'DELETE');
  await expect.poll(() => stored(wall), SOON).not.toMatch(/Parkers|Mia|Fish/);
});
