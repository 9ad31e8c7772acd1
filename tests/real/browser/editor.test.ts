import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { ChoreView } from '../../../src/schema/views.ts';
import { test } from './fixtures.ts';
import { boardOf, button, FAMILY, goTo, join, openRow, sees, sheet, submit } from './steps.ts';

async function stored(page: Page, name: string): Promise<ChoreView | undefined> {
  return (await boardOf(page)).chores.find((chore) => chore.name === name);
}

async function unfold(page: Page, ...labels: string[]): Promise<void> {
  for (const label of labels) await sheet(page).locator('summary').getByText(label, { exact: true }).click();
}

function turns(page: Page): Promise<string[]> {
  return page.getByRole('list', { name: 'The next turns' }).getByRole('listitem').allTextContents();
}

test('three questions make a rota, with its sentence and next turns', async ({ pitchin, phone }) => {
  const page = await join(await phone(await pitchin.importAndServe(FAMILY)));
  await button(page, 'Add a chore').click();
  await page.getByLabel('Name', { exact: true }).fill('Bins out');
  await button(sheet(page), 'Mia').click();
  await button(sheet(page), 'Leo').click();
  await page.getByLabel('Take turns').check();
  await page.getByRole('radio', { name: 'Certain days' }).check();
  // Today's weekday is ticked to begin with.
  const today = await page.locator('.weekdays [aria-pressed="true"] .unseen').textContent();
  if (today !== 'Monday') for (const day of ['Monday', today ?? '']) await button(page, day).click();
  await page.getByLabel('By (optional)').fill('19:00');
  await page.getByLabel('No, it’s missed').check();

  await sees(sheet(page), /Mia and Leo take turns.*Monday.*19:00/);
  expect(await turns(page)).toEqual([/19:00Mia$/, /19:00Leo$/, /19:00Mia$/].map((turn) => expect.stringMatching(turn)));

  await unfold(page, 'More', 'Points');
  await page.getByLabel('Points each time').fill('7.5');
  await submit(page);
  expect(await stored(page, 'Bins out')).toMatchObject({
    picture: '🗑️',
    criteria: 'rotation',
    repeat: 'FREQ=WEEKLY;BYDAY=MO',
    overdue: 'clear_and_mark_missed',
    late_claims: false,
    points: 7.5,
  });
});

test('a chore can come twice a day, and an impossible rule is explained', async ({ pitchin, phone }) => {
  const page = await join(await phone(await pitchin.importAndServe(FAMILY)));
  await button(page, 'Add a chore').click();
  await page.getByLabel('Name', { exact: true }).fill('Walk the dog');
  await button(sheet(page), 'Leo').click();
  await page.getByLabel('Every day').check();
  await page.getByLabel('By (optional)').fill('07:30');
  await button(page, 'Another time').click();
  await page.getByLabel('And again by').fill('18:00');
  const times = async (): Promise<unknown[]> => (await turns(page)).map((turn) => /\d\d:\d\d/.exec(turn)?.[0]);
  await expect.poll(times, { timeout: 10_000 }).toEqual(['18:00', '07:30', '18:00']);

  await unfold(page, 'More', 'First day, custom repeat');
  await button(page, 'Write a custom rule').click();
  await page.getByLabel('Repeat rule').fill('FREQ=MINUTELY');
  await sees(page.getByRole('alert'), 'finer than hourly');
  await button(page, 'Save').click();
  await sees(page.getByRole('alert'), 'finer than hourly');
  expect(await stored(page, 'Walk the dog')).toBeUndefined();
});

test('an edit sends only what was changed, and a chore can be deleted', async ({ pitchin, phone }) => {
  const chore = { name: 'Meter', assignees: ['Ana'], due: '2024-01-01T18:00', repeat: 'FREQ=MONTHLY;BYDAY=-1FR' };
  const page = await join(await phone(await pitchin.importAndServe({ ...FAMILY, chores: [chore] })));
  await goTo(page, 'Chores');
  await openRow(page, 'Meter');
  await button(page, 'Edit').click();
  expect(await page.getByLabel('Repeat rule').inputValue()).toBe(chore.repeat);
  await page.getByLabel('Name', { exact: true }).fill('Read the meter');
  const sent = page.waitForRequest((request) => request.method() === 'PATCH');
  await submit(page);
  expect((await sent).postDataJSON()).toEqual({ name: 'Read the meter' });

  await openRow(page, 'Read the meter');
  await button(page, 'Edit').click();
  await button(page, 'Delete chore').click();
  await submit(page, 'Delete');
  await sees(page, 'No chores yet');
});

test('a chore typed in plain words can be corrected, and comes out on the printed week', async ({ pitchin, phone }) => {
  const page = await join(await phone(await pitchin.importAndServe(FAMILY)));
  const name = page.getByLabel('Name', { exact: true });

  await button(page, 'Add a chore').click();
  await name.fill('bins every thursday 7pm, Mia and Leo take turns');
  await sees(sheet(page), /Mia and Leo take turns on Thursdays by 19:00/);
  // An answer given by hand outlasts more typing.
  await page.getByLabel('No, it’s missed').check();
  await name.press('End');
  await name.pressSequentially(' 2 points');
  await name.press('Enter');
  await sheet(page).waitFor({ state: 'hidden' });
  expect(await stored(page, 'Bins')).toMatchObject({ repeat: 'FREQ=WEEKLY;BYDAY=TH', late_claims: false, points: 2 });

  await button(page, 'Add a chore').click();
  await button(sheet(page), 'Ana').click();
  await name.fill('present for Mia last friday of the month');
  await button(page, 'Who: for Mia').click();
  await sees(sheet(page), 'Name: Present for Mia');
  await page.getByLabel('On which day of the month?').selectOption('The last day');
  await unfold(page, 'More', 'Season');
  await button(page, 'Add dates').click();
  for (const [end, month, day] of [
    ['From', 'November', '15'],
    ['Until', 'February', '29'],
  ] as const) {
    const fields = page.getByRole('group', { name: end, exact: true }).getByRole('combobox');
    await fields.first().selectOption(month);
    await fields.last().selectOption({ label: day });
  }
  await submit(page);
  expect(await stored(page, 'Present for Mia')).toMatchObject({
    assignees: [(await boardOf(page)).members[0]?.id],
    repeat: 'FREQ=MONTHLY;BYMONTHDAY=-1',
    season: [{ from: '11-15', until: '02-29' }],
  });

  await goTo(page, 'Chores');
  await page.getByRole('link', { name: 'Print the week' }).click();
  await button(page, 'The week after').click();
  const boxes = (chore: string) => page.getByRole('row', { name: chore }).getByRole('img', { name: 'To do' }).count();
  await expect.poll(async () => [await boxes('Bins'), await boxes('Tidy room')], { timeout: 10_000 }).toEqual([1, 14]);
  await button(page, 'Leo').click();
  await expect.poll(() => boxes('Tidy room'), { timeout: 10_000 }).toBe(7);

  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  expect(await page.getByRole('button').count()).toBe(0);
  expect(await page.getByRole('table').evaluate((table) => getComputedStyle(table).backgroundColor)).toBe(
    'rgb(255, 255, 255)',
  );
  const pdf = await page.pdf({ format: 'Letter' });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});
