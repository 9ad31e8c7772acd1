import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { DAY, toInstant } from '../../../src/engines/time/zone.ts';
import { test } from './fixtures.ts';
import { MovedClock } from './moved-clock.ts';
import { zoneAtNoon } from './pitchin.ts';
import { boardOf, button, goTo, join, openRow, sees, sheet, submit } from './steps.ts';

const CHILD = '<b>Žofie</b>';
const LONG = 'Wilhelmina '.repeat(10).slice(0, 100);

/** Soon, because the admin's link is made on the real clock. */
const [FIRST, SECOND] = [1, 2].map((days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10));
const weekday = (date = '') => new Date(date).toLocaleDateString('en-GB', { weekday: 'long', timeZone: 'UTC' });

const daily = (name: string, time: string, more = {}) => ({
  name,
  assignees: [CHILD],
  points: 1,
  due: `${FIRST}T${time}`,
  repeat: 'FREQ=DAILY',
  auto_approve: true,
  ...more,
});

const tiles = (wall: Page) => wall.locator('.job-tap').evaluateAll((all) => all.map((tile) => tile.ariaLabel));
const showsTiles = (wall: Page, ...labels: string[]) =>
  expect.poll(() => tiles(wall), { timeout: 15_000 }).toEqual(labels);
const tapFace = (wall: Page, name: string) => wall.locator('.board-column').filter({ hasText: name }).click();
const overflow = (wall: Page) =>
  wall.evaluate(() => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ]);

test('a five-year-old gets through the morning at the wall, and the next', async ({
  pitchin,
  phone,
  onTestFinished,
}) => {
  const zone = zoneAtNoon();
  const clock = new MovedClock();
  onTestFinished(() => clock.remove());
  const at = (time: string) => clock.set(toInstant(zone, Date.parse(`${time}Z`)));
  pitchin.env = clock.env;
  at(`${FIRST}T07:00`);
  const printed = await pitchin.importAndServe({
    household: { name: 'Home' },
    members: [{ name: 'Ana', admin: true }, { name: CHILD }, { name: '李明' }, { name: LONG }],
    chores: [
      daily('Make your bed', '08:00', { auto_approve: false }),
      daily('=1+1', '08:00'),
      daily('Brush teeth', '08:00', { reset: 'at_midnight_multi' }),
      daily('Bath', '19:00'),
      { name: 'Wash the car', assignees: 'anyone' },
    ],
  });
  const base = `${pitchin.address}chores/`;
  await pitchin.kill();
  await pitchin.serve('--public-url', base);

  // The admin orders the routine, sets a PIN and gets a code.
  const ana = await join(await phone(base + new URL(printed).hash));
  await goTo(ana, 'Chores');
  await openRow(ana, 'Brush teeth');
  await button(sheet(ana), /^Edit/).click();
  await sheet(ana).getByRole('heading', { name: 'More' }).click();
  await sheet(ana).getByText('On the wall tablet', { exact: true }).click();
  await ana.getByLabel('Step in the routine').fill('1');
  await submit(ana);
  await goTo(ana, 'Household');
  await openRow(ana, 'Ana');
  await button(ana, /^Wall tablet PIN/).click();
  await ana.getByLabel('New PIN').fill('2468');
  await submit(ana);
  for (const name of [/^Wall tablets/, 'Pair a tablet', 'Get a code']) await button(ana, name).click();

  const wall = await phone(base);
  const strays: string[] = [];
  wall.on('request', (request) => request.url().startsWith(base) || strays.push(request.url()));
  await wall.setViewportSize({ width: 1280, height: 800 });
  await wall.clock.install();
  await wall.getByRole('link', { name: 'Use this as a wall tablet' }).click();
  await wall.getByLabel('Pairing code').fill(await ana.locator('.pairing-code').innerText());
  await wall.keyboard.press('Enter');
  await sees(ana, 'It is paired');
  await sees(wall, weekday(FIRST));
  expect(await overflow(wall)).toEqual([0, 0]);
  // This machine has no voice, so the words are caught on their way to one. A reload would lose them.
  await wall.evaluate(() => {
    const said: string[] = [];
    Object.assign(window, { said });
    speechSynthesis.speak = ({ text }) => void said.push(text);
  });
  const said = () => wall.evaluate(() => (window as { said?: string[] }).said);

  // One tap finishes a job, a second does nothing, and the arrow takes it back.
  await tapFace(wall, CHILD);
  await showsTiles(wall, 'Brush teeth', 'Make your bed', '=1+1');
  await button(wall, 'Say “Brush teeth”').click();
  const place = await wall.locator('.job').first().boundingBox();
  await wall.locator('.job').first().dblclick();
  await showsTiles(wall, 'Brush teeth, done', 'Make your bed', '=1+1');
  expect(await wall.locator('.job').first().boundingBox()).toEqual(place);
  await button(wall, 'Undo “Brush teeth”').click();
  await showsTiles(wall, 'Brush teeth', 'Make your bed', '=1+1');
  await button(wall, 'Brush teeth').click();
  await button(wall, '=1+1').click();
  await button(wall, 'Make your bed').press('Enter');
  await button(wall, 'Undo “Make your bed”').waitFor();
  expect(await said()).toEqual(['Brush teeth', `Well done, ${CHILD}!`]);
  await wall.clock.fastForward(11_000);
  await wall.getByRole('heading', { name: 'All done' }).waitFor();
  await button(wall, 'Extra jobs').click();
  await showsTiles(wall, 'Wash the car');
  await wall.clock.fastForward(30_000);

  // The approver sends the bed back, and their PIN lapses.
  await tapFace(wall, '1 to check');
  for (const key of ['1', '1', '1', '1', 'Unlock']) await button(wall, key).click();
  await sees(wall, 'That is not the PIN.');
  await wall.keyboard.type('2468');
  await button(wall, 'Unlock').click();
  await button(wall, 'Approve').click();
  await sees(wall, 'Nothing to check');
  await button(wall, 'Undo').click();
  await button(wall, 'Not yet').click();
  await wall.getByRole('textbox').fill('The pillow');
  await button(wall, 'Send back').click();
  await sees(wall, 'Nothing to check');
  await button(wall, CHILD).click();
  await wall.getByRole('button', { name: CHILD, pressed: true }).waitFor();
  at(`${FIRST}T07:30`);
  await sees(wall, 'Your PIN');
  await wall.keyboard.press('Escape');

  // It comes back as one big card, with a spoken note. A tap while the server is down lands once it is back.
  await wall.setViewportSize({ width: 800, height: 1280 });
  expect(await overflow(wall)).toEqual([0, 0]);
  await tapFace(wall, CHILD);
  await showsTiles(wall, 'Make your bed, sent back');
  expect(await said()).toContain('Make your bed. Ana says: The pillow');
  await pitchin.kill();
  await button(wall, 'Make your bed, sent back').click();
  await wall.getByRole('img', { name: 'Not sent yet' }).waitFor();
  await pitchin.serve('--public-url', base);
  await wall.getByRole('img', { name: 'Not sent yet' }).waitFor({ state: 'hidden' });
  const { claims, members } = await boardOf(ana);
  expect([claims.length, members[1]?.points]).toEqual([1, 2]);

  // Midnight, in the dark, and with the same page.
  at(`${SECOND}T00:00`);
  await showsTiles(wall, 'Brush teeth');
  await wall.clock.fastForward(31_000);
  await button(wall, /^Wake the screen/).click();
  await sees(wall, weekday(SECOND));
  await sees(wall, '0 of 4');
  expect(await said()).toBeDefined();

  // A page that names another script is an upgrade.
  await wall.route(base, (route) => route.fulfill({ body: '<script type="module" src="newer.js"></script>' }), {
    times: 1,
  });
  await Promise.all([wall.waitForEvent('load'), wall.clock.fastForward(61_000)]);
  await sees(wall, weekday(SECOND));

  // Eight faces need no scrolling, and on a phone the day keeps to one line.
  await ana.evaluate(async () => {
    const { household } = await (await fetch('api/v1/session')).json();
    const headers = { 'Content-Type': 'application/json' };
    for (const name of ['Tom', 'Uma', 'Vic', 'Wim'])
      await fetch(`api/v1/households/${household}/members`, {
        method: 'POST',
        headers,
        body: JSON.stringify({ name }),
      });
  });
  await sees(wall, 'Wim');
  for (const [width = 0, height = 0] of [
    [1280, 800],
    [800, 1280],
  ]) {
    await wall.setViewportSize({ width, height });
    expect(await overflow(wall)).toEqual([0, 0]);
  }
  await wall.setViewportSize({ width: 360, height: 740 });
  expect((await wall.locator('h1').boundingBox())?.height).toBeLessThan(60);

  await submit(ana, 'Close');
  for (const name of [/^Wall tablets/, /^Kitchen/, 'Unpair']) await button(ana, name).click();
  await submit(ana, 'Unpair');
  await sees(wall, 'Pair this tablet');
  expect(strays).toEqual([]);
});
