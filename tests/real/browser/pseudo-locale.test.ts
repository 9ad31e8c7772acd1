// The server and the app both get a pseudo-language in place of German. It exists only here, so none of it is shipped.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, vi } from 'vitest';
import { app } from '../../../src/locales/en/app.ts';
import { languageFor } from '../../../src/locales/translate.ts';
import { issueResetLink, issueSetUpLink } from '../../../src/managers/accounts/links.ts';
import { logTo } from '../../../src/runtime/log.ts';
import { startServer } from '../../../src/runtime/server.ts';
import type { BoardView } from '../../../src/schema/views.ts';
import { DEMO_HOUSEHOLD, liveDemo } from '../../../src/simulate/demo.ts';
import { catalogueModule } from '../../../web/plugins/catalogues.ts';
import { bypassing, disguised, pseudo } from '../../languages/pseudo.ts';
import { crawl, type Readings } from './crawl.ts';
import { test } from './fixtures.ts';
import { zoneAtNoon } from './pitchin.ts';
import { doorsteps, screensOf } from './screens.ts';
import { PASSWORD } from './steps.ts';

vi.mock('../../../src/locales/de/index.ts', async () => {
  const { en } = await import('../../../src/locales/en/index.ts');
  return { de: (await import('../../languages/pseudo.ts')).pseudo(en) };
});

const regions = new Intl.DisplayNames('de', { type: 'region' });
/** The same in every language, or named by the browser. */
const EXEMPT = new RegExp(
  [
    '^Pitchin$',
    '^Chrome |Linux$',
    'https?://\\S+|localhost|^homeassistant$|^FREQ=\\S+$',
    `^(${Intl.supportedValuesOf('currency').join('|')}) · .*`,
    '^(UTC|\\w+/[\\w /+-]+)$',
    `^(${['DE', 'AT', 'CH'].map((code) => regions.of(code)).join('|')})$`,
    // The crawl's own mark for an amount.
    '^points$',
  ].join('|'),
  'g',
);
const leaksIn = bypassing('de', EXEMPT);

function leaks(readings: Readings): Readings {
  const found = Object.entries(readings).map(([place, texts]) => [place, leaksIn(texts)]);
  return Object.fromEntries(found.filter(([, texts]) => texts?.length));
}

const data = mkdtempSync(join(tmpdir(), 'pitchin-pseudo-'));
let server: Awaited<ReturnType<typeof startServer>>;
let manner: Parameters<typeof crawl>[4];

beforeAll(async () => {
  const language = languageFor('de');
  server = await startServer({
    ...{ host: '127.0.0.1', port: 0, data, built: 'dist', publicUrl: undefined, language },
    log: logTo(console.error, language),
    prepare: (store) => liveDemo(store, language, zoneAtNoon(), Date.now()),
  });
  const { members, chores, shop, goals } = await household();
  const named = [...members, ...[...chores, ...shop.rewards, ...goals.list].map(({ settings }) => settings)];
  manner = { worded: disguised, names: named.map(({ name }) => name).sort((a, b) => b.length - a.length) };
});

afterAll(async () => {
  await server.stop();
  rmSync(data, { recursive: true, force: true });
});

async function household() {
  const snapshot = await server.households.read(DEMO_HOUSEHOLD);
  if (!snapshot) throw new Error('The demo has no household');
  return snapshot.household;
}

async function invitation(index: number): Promise<string> {
  const member = (await household()).members[index]?.id ?? '';
  return (await issueResetLink(server.households, DEMO_HOUSEHOLD, member)).secret;
}

async function inPseudo(phone: (address: string) => Promise<Page>, catalogue: object = pseudo(app)): Promise<Page> {
  const page = await phone(`${server.url}/healthz`);
  await page.evaluate(() => localStorage.setItem('pitchin.language', 'de'));
  await page.route('**/assets/app-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: catalogueModule(catalogue) }),
  );
  return page;
}

async function post(page: Page, path: string, data: object) {
  const response = await page.request.post(`${server.url}/api/v1/${path}`, { data });
  expect(response.status()).toBe(200);
  return response.json();
}

async function signIn(page: Page, index: number): Promise<BoardView> {
  await post(page, 'links/join', {
    secret: await invitation(index),
    username: `${index}${index}${index}`,
    password: PASSWORD,
  });
  await page.goto(`${server.url}/#/`);
  await page.getByRole('navigation').first().waitFor();
  return (await page.request.get(`${server.url}/api/v1/households/${DEMO_HOUSEHOLD}/board`)).json();
}

/** For screens that the crawl cannot come back to by their address. */
async function shownOn(page: Page): Promise<string[]> {
  await page.locator('h1, h2').first().waitFor({ state: 'attached' });
  return page.evaluate(() =>
    [...document.body.querySelectorAll('*')].flatMap((element) =>
      [
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : null)),
        ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)),
      ].flatMap((text) => text || []),
    ),
  );
}

test('no screen or sheet has text that bypasses the catalogues', { timeout: 240_000 }, async ({ phone }) => {
  const [admin, child] = await Promise.all([inPseudo(phone), inPseudo(phone)]);
  const paths = screensOf(await signIn(admin, 0));
  await signIn(child, 2);
  // While any route is set, every request is slow.
  await Promise.all([admin.unrouteAll(), child.unrouteAll()]);
  const [asAdmin, asChild] = await Promise.all([
    crawl(admin, paths, 3, [], manner),
    crawl(child, ['/', '/rewards', '/goals', '/helping', '/household'], 1, [], manner),
  ]);
  const sheets = ['Edit chore', 'Language', 'Which days?'].map((title) => expect.stringContaining(disguised(title)));
  expect(Object.keys(asAdmin)).toEqual(expect.arrayContaining([...paths, ...sheets]));
  console.info(`${Object.keys(asAdmin).length} screens and sheets as an admin`);
  expect({ asAdmin: leaks(asAdmin), asChild: leaks(asChild) }).toEqual({ asAdmin: {}, asChild: {} });
});

test('nor has signing in, setting up, or the wall', async ({ phone }) => {
  const page = await inPseudo(phone);
  const readings: Readings = {};
  const { secret: setUp } = await issueSetUpLink(server.households, { firstRun: false });
  for (const path of doorsteps({ setUp, invitation: await invitation(1) })) {
    await page.goto(`${server.url}/?${Object.keys(readings).length}#${path}`);
    readings[path] = await shownOn(page);
  }
  for (const step of [1, 2, 3]) {
    for (const field of await page.locator('input[required]').all()) await field.fill('1234567890');
    await page.locator('[type="submit"]').click();
    await page.locator(`progress[value="${step + 1}"]`).waitFor();
    await page.locator('.skeleton').first().waitFor({ state: 'detached' });
    readings[`set-up ${step}`] = await shownOn(page);
  }

  const { members } = await signIn(page, 0);
  const { code } = await post(page, `households/${DEMO_HOUSEHOLD}/tablets`, { name: '1' });
  await post(page, 'wall/pair', { code });
  await page.setViewportSize({ width: 1280, height: 800 });
  const columns = page.locator('.board-column');
  for (const at of members.keys()) {
    await page.goto(`${server.url}/?wall${at}#/wall`);
    await columns.first().waitFor();
    readings.wall = await shownOn(page);
    if (at >= (await columns.count())) break;
    await columns.nth(at).click();
    await columns.first().waitFor({ state: 'detached' });
    readings[`wall ${at}`] = await shownOn(page);
  }
  expect(readings['wall 0']).not.toEqual(readings.wall);
  expect(leaks(readings)).toEqual({});
});

test('the crawl finds a word that bypasses them, on a screen and in a sheet', async ({ phone }) => {
  const planted = pseudo(app) as { tabs: object; languages: object };
  Object.assign(planted.tabs, { today: 'Today' });
  Object.assign(planted.languages, { ownHint: `${disguised('For the')} app` });
  const page = await inPseudo(phone, planted);
  await signIn(page, 3);
  expect(leaks(await crawl(page, ['/household'], 1, [], manner))).toMatchObject({
    '/household': ['Today'],
    [`/household > ${disguised('Language')}`]: [expect.stringContaining(' app')],
  });
});
