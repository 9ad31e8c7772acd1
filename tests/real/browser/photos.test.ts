import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { jpeg, looksOf } from '../../support/images.ts';
import { test } from './fixtures.ts';
import { button, goTo, invite, join, openRow, row, sees, sheet, submit } from './steps.ts';

/** Held sideways, as a phone stores it. */
const SNAPSHOT = await jpeg(1600, 1200, 6);
const UPRIGHT = '960x1280 blue red black green';

async function choose(opener: Locator, buffer: Buffer = SNAPSHOT) {
  const [chooser] = await Promise.all([opener.page().waitForEvent('filechooser'), opener.click()]);
  await chooser.setFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
}

const isDrawn = (image: Locator) =>
  expect.poll(() => image.evaluate((it: HTMLImageElement) => it.naturalWidth), { timeout: 15_000 }).toBeGreaterThan(0);

/** Opens a proof in full, and returns what the server sent for it. */
async function view(page: Page, chore: string) {
  await button(page, `Photo of ${chore}`).click();
  const image = page.getByRole('dialog', { name: `Photo of ${chore}` }).getByRole('img', { name: chore });
  await isDrawn(image);
  const response = await page.request.get(await image.evaluate((it: HTMLImageElement) => it.src));
  return looksOf(await response.body());
}

const call = (page: Page, method: string, path: string, data: object) =>
  page.evaluate(
    async (sent) => {
      const { household } = await (await fetch('api/v1/session')).json();
      return (await fetch(`api/v1/households/${household}/${sent.path}`, sent)).json();
    },
    { method, path, body: JSON.stringify(data), headers: { 'Content-Type': 'application/json' } },
  );

test('a photo goes from a member’s phone to the approver, and into history', async ({ pitchin, phone }) => {
  const link = await pitchin.importAndServe({
    household: { name: 'Home' },
    members: [{ name: 'Ana', admin: true }, { name: 'Mia' }],
    chores: [{ name: 'Tidy room', assignees: ['Mia'] }],
  });
  const ana = await join(await phone(link));
  await goTo(ana, 'Chores');
  await openRow(ana, 'Tidy room');
  await button(sheet(ana), /^Edit/).click();
  await button(sheet(ana), /picture/i).click();
  await choose(button(ana, 'Use a photo'));
  await isDrawn(sheet(ana).locator('.picture-photo').first());
  await sheet(ana).getByRole('heading', { name: 'More' }).click();
  await sheet(ana).getByText('Photo proof').first().click();
  await sheet(ana)
    .getByText(/^Only with a photo/)
    .click();
  await submit(ana);
  await goTo(ana, 'Household');
  await openRow(ana, 'Mia');
  await button(sheet(ana), /^Edit/).click();
  await choose(button(ana, 'Use a photo'));
  await isDrawn(sheet(ana).locator('.face .picture-photo').first());
  await submit(ana);

  const mia = await join(await phone(await invite(ana, 'Mia')));
  await isDrawn(row(mia, 'Tidy room').locator('.picture-photo').first());
  await row(mia, 'Tidy room').getByRole('button').last().click();
  await sees(sheet(mia), 'Needs a photo');
  expect(await button(sheet(mia), /^Done/).count()).toBe(0);
  await choose(button(mia, 'Choose a photo'), Buffer.from('no photo'));
  await sees(mia, 'This file cannot be read as a photo.');
  await choose(button(mia, 'Take a photo'));

  // A phone may drop the page before the photo is sent.
  await isDrawn(mia.getByRole('img', { name: 'Your photo' }));
  await mia.reload();
  await row(mia, 'Tidy room').getByRole('button').last().click();
  await submit(mia, 'Done, send the photo');

  await button(ana, 'Photo of Tidy room').waitFor();
  expect(await view(ana, 'Tidy room')).toBe(UPRIGHT);
  await ana.keyboard.press('Escape');
  await button(ana, /^Approve/).click();
  await ana.goto(`${pitchin.address}#/history`);
  await sees(ana, /Ana approved/);
  expect(await view(ana, 'Tidy room')).toBe(UPRIGHT);
  await button(ana, 'Delete this photo').click();
  await button(ana, 'Delete it for good').click();
  await ana.getByRole('img', { name: 'Photo of Tidy room' }).first().waitFor({ state: 'detached' });
});

test('at the wall a child ticks steps, takes a photo and spends a full jar', async ({ pitchin, phone }) => {
  const mine = { assignees: ['Mia'], points: 1 };
  const link = await pitchin.importAndServe({
    household: { name: 'Home' },
    members: [
      { name: 'Ana', admin: true },
      { name: 'Mia', points: 10 },
    ],
    chores: [
      { name: 'Get ready', ...mine, auto_approve: true, checklist: ['Brush teeth', '🧦 Socks on', 'Say goodbye'] },
      { name: 'Make your bed', ...mine, photo_proof: 'required' },
      { name: 'Feed the cat', ...mine, photo_proof: 'optional' },
    ],
    rewards: [{ name: 'Ice cream', cost: 10 }],
  });
  const ana = await join(await phone(link));
  await call(ana, 'POST', 'members/Mia/save_for', { reward: 'Ice cream' });
  await call(ana, 'PUT', 'members/Ana/pin', { pin: '2468' });
  const { code } = await call(ana, 'POST', 'tablets', { name: 'Kitchen' });
  const wall = await phone(`${pitchin.address}#/wall`);
  await wall.setViewportSize({ width: 1280, height: 800 });
  await wall.getByLabel('Pairing code').fill(code);
  await wall.keyboard.press('Enter');
  await wall.locator('.board-column').filter({ hasText: 'Mia' }).click();
  // This machine has no voice, so the words are caught on their way to one.
  const said: string[] = [];
  await wall.exposeFunction('hear', (text: string) => said.push(text));
  await wall.evaluate('void (speechSynthesis.speak = ({ text }) => hear(text))');

  // Neither double tap counts twice.
  await button(wall, 'Get ready').dblclick();
  await isDrawn(button(wall, 'Brush teeth').locator('img'));
  expect(await wall.getByRole('button', { name: 'Brush teeth', pressed: true }).count()).toBe(0);
  await button(wall, 'Brush teeth').dblclick();
  await wall.getByRole('button', { name: 'Brush teeth', pressed: true }).waitFor();
  await wall.setViewportSize({ width: 1024, height: 600 });
  const [tile, bar] = [await wall.locator('.job').last().boundingBox(), await wall.locator('.steps-bar').boundingBox()];
  expect(Number(tile?.y) + Number(tile?.height)).toBeLessThan(Number(bar?.y));
  await wall.setViewportSize({ width: 1280, height: 800 });
  for (const name of ['Socks on', 'Say goodbye', 'Finish Get ready']) await button(wall, name).click();
  await button(wall, 'Undo “Get ready”').waitFor();
  expect(said).toEqual(['Brush teeth', 'Socks on', 'Say goodbye', expect.stringContaining('big green button')]);

  await choose(button(wall, 'Make your bed'));
  await button(wall, 'Undo “Make your bed”').waitFor();
  await button(wall, 'Spend the jar on Ice cream').click();
  await button(wall, 'Yes, spend it').click();
  await wall.getByRole('img', { name: /^You asked for Ice cream/ }).waitFor();

  await wall.keyboard.press('Escape');
  await wall.locator('.board-column').filter({ hasText: '2 to check' }).click();
  await sees(wall, 'Your PIN');
  await wall.keyboard.type('2468');
  await button(wall, 'Unlock').click();
  await button(wall, 'Photo of Make your bed').waitFor();
  expect(await view(wall, 'Make your bed')).toBe(UPRIGHT);
  await wall.keyboard.press('Escape');
  // A double tap leaves alone the row that moves up under it.
  await button(row(wall, 'Make your bed'), 'Approve').click();
  await row(wall, 'Make your bed').waitFor({ state: 'hidden' });
  await button(wall, 'Approve').dispatchEvent('click', { detail: 2 });
  await wall.waitForResponse(/\/wall$/);
  await button(row(wall, 'Ice cream'), 'Approve').click();
  await sees(wall, 'Nothing to check');
});
