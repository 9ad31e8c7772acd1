import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import {
  boardOf,
  button,
  FAMILY,
  goTo,
  invite,
  join,
  row,
  section,
  sees,
  seesBalance,
  sheet,
  submit,
} from './steps.ts';

/** Notes each celebration as it appears, since a busy machine could miss one that lasts under two seconds. */
function watchCelebrations(): void {
  const seen: string[] = [];
  Object.assign(window, { seen });
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      if (node instanceof HTMLElement && node.matches('.celebration:popover-open')) seen.push(node.textContent);
  }).observe(document, { childList: true, subtree: true });
}

function celebrations(page: Page): Promise<string[]> {
  return page.evaluate(() => Reflect.get(window, 'seen'));
}

async function choose(page: Page, choice: string): Promise<void> {
  await button(page, 'Add a goal').click();
  await button(sheet(page), new RegExp(`^${choice}`)).click();
}

function unfold(page: Page, label: string): Promise<void> {
  return sheet(page).locator('summary').filter({ hasText: label }).first().click();
}

const PATIENTLY = { timeout: 15_000 };

test('a member saves for a reward, earns it, wins a goal on the way, and redeems it', async ({ pitchin, phone }) => {
  const rewards = [{ name: 'Cinema', cost: 20 }];
  const ana = await join(await phone(await pitchin.importAndServe({ ...FAMILY, rewards })));
  const mia = await join(await phone(await invite(ana, 'Mia')));
  for (const page of [ana, mia]) {
    await page.addInitScript(watchCelebrations);
    await page.reload();
  }

  await goTo(ana, 'Rewards');
  await goTo(ana, 'Goals');
  await button(ana, /^Busy day/).click();
  await sheet(ana).getByLabel('Chores to do').fill('2');
  await sheet(ana).getByLabel('Prize, in points').fill('4');
  await sees(sheet(ana), /^Do 2 chores in .*day\. Wins 4 points\.$/);
  await submit(ana);
  await goTo(ana, 'Today');

  await goTo(mia, 'Rewards');
  await button(mia, 'Save up for Cinema').click();
  await sees(mia, '10 points to go');

  await goTo(mia, 'Today');
  await button(mia, 'Mark Feed the cat as done').click();
  await button(row(section(ana, 'Needs you'), 'Feed the cat'), 'Approve').click();
  await seesBalance(mia, 15);
  await button(mia, 'Mark Tidy room as done').click();
  await goTo(mia, 'Rewards');
  await sees(mia, '5 points to go');
  await goTo(mia, 'Goals');
  const bar = mia.getByRole('progressbar', { name: 'Mia: Busy day' });
  expect(await bar.getAttribute('aria-valuetext')).toBe('1 of 2 chores');
  expect(await button(mia, 'Add a goal').count()).toBe(0);
  expect(await celebrations(mia)).toEqual([]);

  await button(row(section(ana, 'Needs you'), 'Tidy room'), 'Approve').click();
  await sees(section(mia, 'Won'), 'Busy day');
  expect(await bar.getAttribute('aria-valuetext')).toBe('Won');
  for (const page of [mia, ana])
    await expect.poll(() => celebrations(page), PATIENTLY).toEqual(['Busy dayWell done, Mia!+4']);
  await mia.locator('.celebration').waitFor({ state: 'detached' });

  await mia.reload();
  await sees(section(mia, 'Won'), 'Busy day');
  await goTo(mia, 'Shop');
  await sees(mia, 'Enough saved!');
  await button(mia, 'Ask for Cinema').click();
  await button(row(section(ana, 'Needs you'), 'Cinema'), 'Approve').click();
  await expect
    .poll(async () => (await boardOf(mia)).members[1], PATIENTLY)
    .toMatchObject({ points: 1.5, available: 1.5 });
  await seesBalance(mia, 1.5);
  expect(await celebrations(mia)).toEqual([]);
  expect(await celebrations(ana)).toHaveLength(1);
});

test('an approver adds a ladder, a birthday and a goal of their own, and changes them', async ({ pitchin, phone }) => {
  const ana = await join(await phone(await pitchin.importAndServe(FAMILY)));
  const form = sheet(ana);
  await goTo(ana, 'Rewards');
  await goTo(ana, 'Goals');

  await button(ana, /^Rank ladder/).click();
  await button(form, 'Mia').click();
  await unfold(ana, 'Bronze');
  await form.getByLabel('Points to earn').first().fill('10');
  await submit(ana);
  await sees(row(section(ana, 'Ranks'), 'Mia'), 'Chores pay ×1.05');

  await button(section(ana, 'Ranks'), /^Bronze/).click();
  await button(form, /^Take it away from Mia/).click();
  await section(ana, 'Won').waitFor({ state: 'detached' });
  await button(ana, 'Undo').click();
  await sees(section(ana, 'Won'), 'Bronze');

  await choose(ana, 'Birthday');
  await button(form, 'Leo').click();
  await button(form, 'Save').click();
  expect(await form.locator('select:invalid').count()).toBe(1);
  await form.getByLabel('Month').selectOption('January');
  await form.getByLabel('Day', { exact: true }).selectOption('31');
  await form.getByLabel('Month').selectOption('February');
  await submit(ana);
  await sees(row(ana, 'Leo’s birthday'), /29 February/);

  await choose(ana, 'Make your own');
  await form.getByLabel('Name', { exact: true }).fill('Silver');
  await form.getByRole('alert').waitFor();
  await form.getByLabel('Name', { exact: true }).fill('<b>Cat club</b>');
  await unfold(ana, 'What counts');
  await form.getByLabel(/^Good days in a row/).check();
  await unfold(ana, 'Which chores');
  await button(form, 'Feed the cat').click();
  await unfold(ana, 'A good day');
  await form.getByLabel('Nothing may be late').check();
  await unfold(ana, 'When');
  await form.getByLabel(/^Again and again/).check();
  await form.getByLabel('How often').selectOption('Every month');
  await sees(form.locator('footer'), /Feed the cat.*nothing late.*10 days in a row.*month/);
  await submit(ana);

  await button(ana, /^<b>Cat club<\/b>/).click();
  await button(form, 'Edit').click();
  await form.getByLabel('Days in a row', { exact: true }).fill('7');
  await submit(ana);
  await sees(row(ana, 'Cat club'), /Feed the cat.*nothing late.*7 days in a row.*month/);

  await button(ana, /^<b>Cat club<\/b>/).click();
  await button(form, 'Edit').click();
  await button(form, 'Delete goal').click();
  await submit(ana, 'Delete');
  await row(ana, 'Cat club').waitFor({ state: 'detached' });
});
