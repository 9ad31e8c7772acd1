import { readdirSync, readFileSync } from 'node:fs';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { issueSetUpLink } from '../../../src/managers/accounts/links.ts';
import { CHINESE, FORMULA, LONG, MARKUP, ODD_NAMES, UNBROKEN } from '../../support/odd-names.ts';
import { audit, PAPER, PHONE, WALL } from './audit/audit.ts';
import { movingRules } from './audit/motion.ts';
import { OddHousehold } from './audit/odd-household.ts';
import { pretendSmartHome } from './audit/smart-home.ts';
import { type Album, addTo, record, recorded } from './audit/snapshots.ts';
import { crawl } from './crawl.ts';
import { test } from './fixtures.ts';
import { doorsteps, ROUTES, screensOf } from './screens.ts';
import { button, sees } from './steps.ts';

const PATIENT = { timeout: 600_000 };

let home: OddHousehold;
let blank: string;
beforeAll(async () => {
  home = await OddHousehold.start();
  blank = `${home.server.url}/healthz`;
});
afterAll(() => home.stop());

type Phone = (address: string, options?: BrowserContextOptions) => Promise<Page>;

/** Signed in as `page` is, for the photos. */
async function viewer(phone: Phone, page: Page): Promise<Page> {
  return phone(blank, { bypassCSP: true, storageState: await page.context().storageState() });
}

async function loaded(page: Page): Promise<void> {
  await page.locator('h1').first().waitFor({ state: 'attached' });
  await page.locator('.skeleton').first().waitFor({ state: 'detached' });
}

test('every screen and sheet of an admin and of a member', PATIENT, async ({ phone }) => {
  const [admin, member] = await Promise.all([phone(blank), phone(blank)]);
  await pretendSmartHome(admin);
  const board = await home.signIn(admin, MARKUP);
  await home.signIn(member, UNBROKEN);
  await home.claimWithPhoto(admin, LONG, 'Tidy your room');
  await home.call(admin, 'POST', 'tokens', { name: UNBROKEN, member: LONG, scope: 'full' });
  await home.call(admin, 'POST', 'tablets', { name: UNBROKEN });

  const paths = screensOf(board);
  const names = await home.names();
  // Controls that differ only in a name are pressed once, but again for a long one.
  const manner = { names: names.filter((name) => name !== LONG && name !== UNBROKEN) };
  await Promise.all([record(admin, names), record(member, names)]);
  await Promise.all([
    crawl(admin, paths, 3, [], manner),
    crawl(member, ['/', '/rewards', '/household'], 1, [], manner),
  ]);
  const [album, members] = await Promise.all([recorded(admin), recorded(member)]);
  const places = album.snapshots.map(({ place }) => place);
  album.snapshots.push(...members.snapshots.map((it) => ({ ...it, place: `member ${it.place}` })));
  console.info(`${album.snapshots.length} copies of screens and sheets`);
  const printed = {
    ...album,
    snapshots: album.snapshots.filter(({ place }) => /^\/(week|chores\/codes)$/.test(place)),
  };
  // Two pages, for two cores.
  const half = (odd: number) => ({ ...album, snapshots: album.snapshots.filter((_, at) => at % 2 === odd) });
  const faults = await Promise.all([0, 1].map(async (odd) => audit(await viewer(phone, admin), half(odd))));
  expect.soft({ ...faults[0], ...faults[1] }).toEqual({});
  expect.soft(await audit(await viewer(phone, admin), printed, { usual: PHONE.usual, paper: PAPER })).toEqual({});
  expect(places).toEqual(expect.arrayContaining([...paths, '/household > Backups', '/channels > Set up WhatsApp']));
  for (const kind of ['photo-viewer', 'proof', 'editor', 'entity-list'])
    expect
      .soft(
        album.snapshots.some(({ html }) => html.includes(`${kind}"`)),
        kind,
      )
      .toBe(true);
  for (const name of ODD_NAMES)
    expect(printed.snapshots.at(-1)?.html).toContain(name.replace(/</g, '&lt;').replace(/>/g, '&gt;'));
});

test('signing in, setting up and moving in', PATIENT, async ({ phone }) => {
  const page = await phone(blank);
  const album: Album = { snapshots: [], styleSheets: [] };
  const { secret: setUp } = await issueSetUpLink(home.server.households, { firstRun: false });
  for (const path of doorsteps({ setUp, invitation: await home.invitation(LONG) })) {
    await page.goto(`${home.server.url}/?${album.snapshots.length}#${path}`);
    await loaded(page);
    await addTo(album, page, path);
  }
  for (const step of [1, 2, 3]) {
    for (const field of await page.locator('input[required]').all())
      await field.fill(
        /username|password/.test(`${await field.getAttribute('autocomplete')}`) ? '1234567890' : UNBROKEN,
      );
    await page.locator('[type="submit"]').click();
    await page.locator(`progress[value="${step + 1}"]`).waitFor();
    await loaded(page);
    await addTo(album, page, `set-up ${step}`);
  }

  await page.reload();
  const file = {
    household: { name: UNBROKEN },
    members: ODD_NAMES.map((name) => ({ name, admin: true })),
    chores: ODD_NAMES.map((name) => ({ name, assignees: [name] })),
  };
  const buffer = Buffer.from(JSON.stringify(file));
  await page.locator('[type="file"]').setInputFiles({ name: `${UNBROKEN}.json`, mimeType: 'application/json', buffer });
  await page.getByLabel('Time zone').waitFor({ timeout: 60_000 });
  await addTo(album, page, 'what a file holds');
  await button(page, 'Next').click();
  await sees(page, 'Import and sign in');
  await addTo(album, page, 'who moves in');
  expect(await audit(await viewer(phone, page), album)).toEqual({});
});

test('the wall, gone through by keyboard', PATIENT, async ({ phone }) => {
  const page = await phone(blank, { viewport: WALL.usual });
  await home.signIn(page, MARKUP);
  await home.call(page, 'PUT', `members/${MARKUP.replace('/', '%2F')}/pin`, { pin: '2468' });
  const { code } = await home.call(page, 'POST', 'tablets', { name: LONG });
  await home.call(page, 'POST', '/wall/pair', { code });
  await page.goto(`${home.server.url}/?wall#/wall`);

  const album: Album = { snapshots: [], styleSheets: [] };
  const columns = page.locator('.board-column');
  async function visit(name: string, place: string): Promise<void> {
    await page.keyboard.press('Escape');
    await columns.filter({ has: page.locator('.board-name', { hasText: name }) }).press('Enter');
    await page.locator('.wall-visit').waitFor();
    await addTo(album, page, place);
  }
  await columns.first().waitFor();
  await addTo(album, page, 'board');
  await visit(FORMULA, 'no jobs');
  await visit(CHINESE, 'no PIN');
  await visit(LONG, 'jobs');
  await visit(UNBROKEN, 'other jobs');
  await page.locator('.job-tap:has(.job-pips)').first().press('Enter');
  await page.locator('.steps-bar').waitFor();
  await addTo(album, page, 'steps');
  await page.keyboard.press('Escape');
  await visit(MARKUP, 'PIN pad');
  await page.keyboard.type('2468');
  await page.keyboard.press('Enter');
  await button(page, 'Not yet').first().press('Enter');
  await addTo(album, page, 'checking');
  expect(await audit(await viewer(phone, page), album, WALL)).toEqual({});
});

test('the tabs and Today fit in every language', PATIENT, async ({ phone }) => {
  const page = await phone(blank);
  await home.signIn(page, CHINESE);
  const album: Album = { snapshots: [], styleSheets: [] };
  for (const language of ['de', 'es', 'fr']) {
    await home.call(page, 'PATCH', `members/${CHINESE}/inbox`, { language });
    await page.locator(`html[lang="${language}"] .tabs`).waitFor();
    await addTo(album, page, `Today in ${language}`);
  }
  expect(await audit(await viewer(phone, page), album)).toEqual({});
});

test('no route is left out', () => {
  const files = readdirSync('web/src', { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  const source = files.map((file) => readFileSync(`web/src/${file}`, 'utf8')).join();
  expect(ROUTES).toHaveLength(source.split(/<Route\s/).length - 1);
  const others = [...source.matchAll(/useRoute\((.*?)\)/g)].map(([, path]) => path?.slice(1, -1));
  expect([...ROUTES, ...doorsteps({ setUp: ':secret', invitation: '' })]).toEqual(expect.arrayContaining(others));
});

test('nothing moves for someone who asks for reduced motion', async ({ phone }) => {
  const files = readdirSync('dist/web/assets').filter((file) => file.endsWith('.css'));
  const sheets = files.map((file) => readFileSync(`dist/web/assets/${file}`, 'utf8'));
  const page = await phone(blank);
  expect(await page.evaluate(movingRules, sheets)).toEqual([]);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await page.evaluate(movingRules, sheets)).toEqual(expect.arrayContaining(['.sheet[open]', '.chevron']));
});

test('each check finds a fault that is planted for it', async ({ phone }) => {
  const page = await phone(blank, { bypassCSP: true });
  await page.setContent(`<title>Planted</title><div id="root"><main><h1>Planted</h1>
    <style>.dim { color: #000 } @media (prefers-color-scheme: dark) { .dim { color: #ddd } }</style>
    <p class="dim">Pale in the dark</p> <button></button> <p>${MARKUP}</p> <span id="tap">Tap</span>
    <p style="width: 340px">Too wide for 320</p> <p style="width: 20em">Too wide for large text</p>
    <p style="height: 4px; overflow: hidden">Cut</p> <p style="width: 9px; overflow-wrap: anywhere">Word</p>
    <p style="width: 40px; overflow: hidden; text-overflow: ellipsis">Shortened</p>
    <p style="height: 0; margin: 0">One</p> <p style="margin: 0">Two</p>
    <button style="width: 30px; height: 30px">Spilling</button> <button tabindex="-1">Skipped</button>
    <button style="outline: none">Plain</button> <button style="position: fixed; top: -99px">Hidden</button>
  </main></div>`);
  await page.locator('#tap').evaluate((span) => Object.assign(span, { __reactProps$: { onClick() {} } }));
  const album: Album = { snapshots: [], styleSheets: [] };
  await addTo(album, page, 'planted');
  const faults = Object.keys(await audit(page, album)).join('\n');
  const planted = [
    ...['light, button-name', 'dark, color-contrast', 'names, not as typed', 'needs a pointer'],
    ...['narrow', 'large text'].map((size) => `${size}, the page scrolls sideways`),
    ...['cut off', 'squeezed', 'shortened', 'overlaps', 'spills out'].map((fault) => `usual, ${fault}`),
    ...['not reached by Tab', 'shows no focus', 'focused out of sight'].map((fault) => `keyboard, ${fault}`),
  ];
  expect(planted.filter((fault) => !faults.includes(fault))).toEqual([]);
  expect(faults).not.toMatch(/light, color-contrast|usual, the page scrolls/);
});
