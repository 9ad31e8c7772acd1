// Once both are signed in, nothing here touches the mouse.
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { boardOf, button, FAMILY, invite, join, row, section, sees, sheet } from './steps.ts';

const MOST_PRESSES = 60;
const PATIENT = { timeout: 15_000 };
const hasFocus = (control: Locator) => control.evaluate((it) => it === document.activeElement);
const isFocused = (control: Locator) => expect.poll(() => hasFocus(control), PATIENT).toBe(true);

async function tabTo(control: Locator, key = 'Tab'): Promise<void> {
  for (let presses = 0; !(await hasFocus(control)); presses += 1) {
    expect(presses).toBeLessThan(MOST_PRESSES);
    await control.page().keyboard.press(key);
  }
}

async function use(control: Locator, key = 'Enter'): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

const claimsOn = (page: Page, count: number) =>
  expect.poll(async () => (await boardOf(page)).claims.length, PATIENT).toBe(count);

test('claiming, approving, undoing and making a chore need only a keyboard', async ({ pitchin, phone }) => {
  const ana = await join(await phone(await pitchin.importAndServe(FAMILY)));
  const mia = await join(await phone(await invite(ana, 'Mia')));
  const toast = (page: Page) => page.getByRole('status').locator('.toast');

  // The tick goes away, and its row keeps the focus.
  for (const chore of ['Feed the cat', 'Tidy room']) {
    await use(row(mia, chore).locator('button.tick'), 'Space');
    await isFocused(row(mia, chore).locator('.row-main'));
    await sees(toast(mia), chore);
  }
  await claimsOn(mia, 2);

  // The approved row goes away, and the next takes the focus, but not on a button that would approve it too.
  const needs = section(ana, 'Needs you');
  await sees(needs, 'Tidy room');
  await use(button(row(needs, 'Feed the cat'), 'Approve'));
  await isFocused(row(needs, 'Tidy room').locator('.row-main'));
  await sees(toast(ana), 'Feed the cat');
  await ana.keyboard.press('Control+z');
  await sees(toast(ana), 'Undone');
  await claimsOn(ana, 2);

  // Undo waits for as long as it has the focus, and then hands it back.
  await ana.clock.install();
  await use(button(needs, /^Approve all/));
  await toast(ana).getByRole('button').waitFor();
  await tabTo(button(toast(ana), 'Undo'));
  await claimsOn(ana, 0);
  await ana.clock.fastForward(20_000);
  await ana.keyboard.press('Enter');
  await claimsOn(ana, 2);
  expect(await ana.evaluate(() => document.activeElement?.closest('main') !== null)).toBe(true);

  // A sheet keeps the focus from the page behind it, and Escape gives it back.
  const add = button(ana.getByRole('navigation'), 'Add a chore');
  await tabTo(add, 'Shift+Tab');
  await ana.keyboard.press('Enter');
  await isFocused(sheet(ana).getByRole('textbox').first());
  for (let presses = 0; presses < 6; presses += 1) {
    await ana.keyboard.press('Shift+Tab');
    expect(await ana.evaluate(() => document.activeElement?.matches('dialog, dialog *, body'))).toBe(true);
  }
  await ana.keyboard.press('Escape');
  await isFocused(add);

  await ana.keyboard.press('Enter');
  await isFocused(sheet(ana).getByRole('textbox').first());
  await ana.keyboard.type('Sweep');
  await use(sheet(ana).getByRole('button', { name: 'Leo' }), 'Space');
  await tabTo(sheet(ana).getByRole('radio', { checked: true }).last());
  await tabTo(sheet(ana).getByRole('radio', { name: 'Certain days' }), 'ArrowRight');
  await use(button(sheet(ana), 'Save'));
  await isFocused(add);
  const { chores, members } = await boardOf(ana);
  expect(chores.find(({ name }) => name === 'Sweep')).toMatchObject({
    assignees: [members[2]?.id],
    repeat: expect.stringContaining('BYDAY'),
  });

  // A screen that is opened from the tabs starts at its heading.
  await tabTo(ana.getByRole('link', { name: 'History' }), 'Shift+Tab');
  await ana.keyboard.press('Enter');
  await isFocused(ana.getByRole('heading', { name: 'History', level: 1 }));
});
