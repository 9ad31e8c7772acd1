import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { boardOf, button, FAMILY, goTo, join, sees, sheet, submit } from './steps.ts';

test('a chore typed in plain words can be corrected, and comes out on the printed week', async ({ pitchin, phone }) => {
  const page = await join(await phone(await pitchin.importAndServe(FAMILY)));
  const name = page.getByLabel('Name', { exact: true });
  const stored = async (called: string) => (await boardOf(page)).chores.find((chore) => chore.name === called);

  await button(page, 'Add a chore').click();
  await name.fill('bins every thursday 7pm, Mia and Leo take turns');
  await sees(sheet(page), /Mia and Leo take turns on Thursdays by 19:00/);
  // An answer given by hand outlasts more typing.
  await page.getByLabel('No, it’s missed').check();
  await name.press('End');
  await name.pressSequentially(' 2 points');
  await name.press('Enter');
  await sheet(page).waitFor({ state: 'hidden' });
  expect(await stored('Bins')).toMatchObject({ repeat: 'FREQ=WEEKLY;BYDAY=TH', late_claims: false, points: 2 });

  await button(page, 'Add a chore').click();
  await button(sheet(page), 'Ana').click();
  await name.fill('present for Mia last friday of the month');
  await button(page, 'Who: for Mia').click();
  await sees(sheet(page), 'Name: Present for Mia');
  await page.getByLabel('On which day of the month?').selectOption('The last day');
  for (const label of ['More', 'Season'])
    await sheet(page).locator('summary').getByText(label, { exact: true }).click();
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
  expect(await stored('Present for Mia')).toMatchObject({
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
