import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { zoneAtNoon } from './pitchin.ts';
import { boardOf, button, goTo, openRow, PASSWORD, sees, sheet, submit } from './steps.ts';

const LINK = /(http:\S+#\/link\/\S+)\s/;

/** Goes as far as the starter chores. */
async function answer(page: Page, kind: string, others: string[]): Promise<void> {
  await page.getByLabel(kind).check();
  await page.getByLabel('Household name').fill('Rose Street');
  await button(page, 'Next').click();
  await page.getByLabel('Your name').fill('Ana');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Next').click();
  for (const name of others) {
    await page.getByLabel('Name').last().fill(name);
    await button(page, 'Add someone').click();
  }
  await button(page, 'Next').click();
  await page.getByRole('checkbox').nth(4).waitFor();
}

async function finish(page: Page): Promise<void> {
  await button(page, 'Start pitching in').click();
  await page.getByRole('heading', { name: 'Today', level: 1 }).waitFor();
}

test('a family sets itself up from the printed link, which works once', async ({ pitchin, phone }) => {
  await pitchin.serve();
  const link = await pitchin.printed(LINK);
  const page = await phone(link);
  await answer(page, 'A family', ['Mia', 'Leo']);
  await page.getByRole('checkbox').first().uncheck();
  await finish(page);

  const board = await boardOf(page);
  expect(board.household).toMatchObject({
    name: 'Rose Street',
    time_zone: zoneAtNoon(),
    points: true,
    approvals: true,
  });
  expect(board.members.map(({ name, role }) => `${name} ${role}`)).toEqual(['Ana admin', 'Mia member', 'Leo member']);
  expect(board.chores).toHaveLength(4);

  await sees(await phone(link), 'This link doesn’t work');

  await goTo(page, 'Household');
  await button(page, 'Sign out').click();
  await page.getByLabel('Sign-in name').fill('Ana');
  await page.getByLabel('Password', { exact: true }).fill('not the password');
  await button(page, 'Sign in').click();
  await sees(page.getByRole('alert'), 'do not match');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Sign in').click();
  await sees(page, 'Rose Street');
});

test('adults see no word of points, streaks or approvals', async ({ pitchin, phone }) => {
  await pitchin.serve();
  const page = await phone(await pitchin.printed(LINK));
  await answer(page, 'Adults only', ['Sam']);
  await finish(page);

  const board = await boardOf(page);
  expect(board.household).toMatchObject({ points: false, approvals: false });
  expect(board.members.map(({ role }) => role)).toEqual(['admin', 'approver']);

  const seen: string[] = [];
  const look = async (): Promise<number> => seen.push(await page.locator('body').ariaSnapshot());
  await goTo(page, 'Chores');
  await openRow(page, board.chores[0]?.name ?? '');
  await button(sheet(page), /^Mark .* as done/)
    .first()
    .click();
  await sees(sheet(page), /^Done/);
  await look();
  await button(page, 'Edit').click();
  await sheet(page).getByText('More', { exact: true }).click();
  await sees(page, 'Starts again');
  await look();
  await submit(page, 'Close');
  await goTo(page, 'History');
  await page.getByRole('listitem').first().waitFor();
  await look();
  await goTo(page, 'Today');
  await look();
  await goTo(page, 'Household');
  await openRow(page, 'Sam');
  await look();
  expect(seen.join('\n')).not.toMatch(/point|streak|approv|checking|checked\b(?!\])/i);
});
