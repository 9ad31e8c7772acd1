import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { boardOf, button, FAMILY, goTo, invite, join, openRow, row, section, sees, sheet, submit } from './steps.ts';

function progress(page: Page, name: string): Locator {
  return page.locator('.progress-line summary').filter({ hasText: name });
}

test('a takeover shows its terms, pays the owner, can be returned and handed back, and is reported', async ({
  pitchin,
  phone,
}) => {
  const chores = [
    { name: 'Feed the cat', assignees: ['Mia'], points: 5 },
    { name: 'Bins', assignees: ['Leo'], points: 3 },
  ];
  const ana = await join(await phone(await pitchin.importAndServe({ ...FAMILY, chores })));
  const mia = await join(await phone(await invite(ana, 'Mia')));
  const leo = await join(await phone(await invite(ana, 'Leo')));

  await progress(leo, 'Mia').click();
  await button(leo, /^Feed the cat/).click();
  await button(leo, 'Take it over from Mia').click();
  await sees(sheet(leo), 'Mia gets the 5 points, whenever it is done. Takeovers left this week: Leo 2, Mia 2.');
  await submit(leo, 'I’ll do it');
  await sees(row(section(leo, 'Mine'), 'Feed the cat'), 'For Mia');
  await sees(row(section(mia, 'Mine'), 'Feed the cat'), 'Taken by Leo');
  expect(await button(section(mia, 'Mine'), /^Mark/).count()).toBe(0);

  await button(leo, 'Mark Feed the cat as done for Mia').click();
  await sees(section(ana, 'Needs you'), '5 points to Mia');
  await openRow(section(leo, 'Mine'), 'Feed the cat');
  await submit(leo, 'Not done after all');
  await section(ana, 'Needs you').waitFor({ state: 'hidden' });
  await button(leo, 'Mark Feed the cat as done for Mia').click();
  await button(ana, 'Approve').click();
  await sees(progress(ana, 'Leo'), '1 of 2 done');
  const balances = async (): Promise<number[]> => (await boardOf(ana)).members.map(({ points }) => points);
  expect(await balances()).toEqual([0, 15, 0]);

  await progress(mia, 'Leo').click();
  await button(mia, /^Bins/).click();
  await button(mia, 'Take it over from Leo').click();
  await sees(sheet(mia), /A favour in return is not counted.*Mia 2, Leo 2/);
  await submit(mia, 'I’ll do it');
  await sees(row(section(leo, 'Mine'), 'Bins'), 'Taken by Mia');
  await openRow(section(leo, 'Mine'), 'Bins');
  await submit(leo, 'I’ll do it myself after all');
  await button(leo, 'Mark Bins as done').waitFor();

  await goTo(ana, 'Household');
  await button(ana, /^Helping each other/).click();
  const totals = section(ana, 'Who helps, and who gets help').getByRole('listitem');
  await totals.first().waitFor();
  expect((await totals.allTextContents()).join()).toMatch(
    /Ana0 helped0 got help,.*Mia0 helped1 got help,.*Leo1 helped0 got help/,
  );
  await sees(row(section(ana, 'Lately'), 'Leo for Mia'), 'Done in time');
  await sees(row(section(ana, 'Lately'), 'Mia for Leo, in return'), 'Handed back');
  await ana.getByLabel('Takeovers a week').fill('1');
  await button(ana, 'Save').click();
  await sees(ana, 'take part in 1 takeover a week');

  await goTo(ana, 'Today');
  await progress(ana, 'Leo').click();
  await button(ana, /^Bins/).click();
  await button(ana, 'Take it over from Leo').click();
  await sees(sheet(ana).getByRole('alert'), 'Leo has no takeovers left this week.');
  expect(await button(ana, 'I’ll do it').isDisabled()).toBe(true);

  await goTo(leo, 'Household');
  await openRow(leo, 'Leo');
  await button(leo, /^Takeovers\s*None left this week/).click();
  await sees(row(sheet(leo), 'Feed the cat'), 'Leo for Mia');
});

test('an approver finds a taker, ticks for them and takes it back, with no word of points where they are off', async ({
  pitchin,
  phone,
}) => {
  const household = { ...FAMILY.household, points: false };
  const ana = await join(await phone(await pitchin.importAndServe({ ...FAMILY, household })));
  await openRow(section(ana, 'Mine'), 'Water the plants');
  await button(ana, 'Ask someone to take it over').click();
  await button(sheet(ana), 'Leo').click();
  await sees(sheet(ana), 'Takeovers left this week: Leo 2, Ana 2.');
  expect(await sheet(ana).textContent()).not.toMatch(/point/i);
  await submit(ana, 'Leo will do it');

  await openRow(section(ana, 'Mine'), 'Water the plants');
  await submit(ana, 'Leo did it');
  await sees(progress(ana, 'Leo'), '1 of 2 done');
  await openRow(section(ana, 'Mine'), 'Water the plants');
  await submit(ana, 'Not done after all');
  await sees(progress(ana, 'Leo'), '0 of 2 done');

  for (const [screen, text] of Object.entries({ inbox: 'Leo has taken over', helping: 'Leo for Ana' })) {
    await ana.goto(`${pitchin.address}#/${screen}`);
    await sees(ana, text);
    expect(await ana.getByRole('main').textContent()).not.toMatch(/point/i);
  }
});

test('a member asks for time away, and an approver answers', async ({ pitchin, phone }) => {
  const ana = await join(await phone(await pitchin.importAndServe(FAMILY)));
  const mia = await join(await phone(await invite(ana, 'Mia')));
  const needs = section(ana, 'Needs you');
  const choose = async (label: string): Promise<void> => {
    await openRow(mia, 'Mia');
    await submit(mia, label);
  };
  await goTo(mia, 'Household');

  await choose('For a week');
  await sees(needs, 'Mia asks for time away');
  await choose('Withdraw the request');
  await needs.waitFor({ state: 'hidden' });

  await choose('Until further notice');
  await button(needs, 'Say no').click();
  await needs.waitFor({ state: 'hidden' });
  expect((await boardOf(ana)).members[1]).toMatchObject({ paused: false, pause_request: null });

  await choose('Just today');
  await button(needs, 'Agree').click();
  await sees(row(mia, 'Mia'), 'Away today');
});

test('someone outside a first-come chore takes one share of it, and the others can still get there first', async ({
  pitchin,
  phone,
}) => {
  const chores = [{ name: 'Milk', assignees: ['Mia', 'Leo'], criteria: 'shared_first' as const }];
  const ana = await join(await phone(await pitchin.importAndServe({ ...FAMILY, chores })));
  await openRow(section(ana, 'Anyone'), 'Milk');
  await button(ana, 'Take it over from Mia').click();
  await submit(ana, 'I’ll do it');
  await openRow(section(ana, 'Anyone'), 'Milk');
  await button(sheet(ana), 'Leo did it').waitFor();
  await submit(ana, 'Close');

  await button(section(ana, 'Mine'), 'Mark Milk as done for Mia').click();
  await sees(progress(ana, 'Ana'), '1 of 1 done');
  await section(ana, 'Anyone').waitFor({ state: 'hidden' });
  expect((await boardOf(ana)).members.map(({ completed }) => completed)).toEqual([1, 0, 0]);
});
