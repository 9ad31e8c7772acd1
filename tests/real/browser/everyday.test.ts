import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import {
  boardOf,
  button,
  FAMILY,
  goTo,
  invite,
  join,
  openRow,
  row,
  section,
  sees,
  seesBalance,
  sheet,
  submit,
} from './steps.ts';

test('undo, not yet, why, approve all, and taking an approval back from History', async ({ pitchin, phone }) => {
  const ana = await join(await phone(await pitchin.importAndServe(FAMILY)));
  const mia = await join(await phone(await invite(ana, 'Mia')));
  const queue = section(ana, 'Needs you');
  expect(await button(mia, 'Add a chore').count()).toBe(0);

  await button(mia, 'Mark Feed the cat as done').click();
  await queue.waitFor();
  await button(mia, 'Undo').click();
  await queue.waitFor({ state: 'hidden' });

  await button(mia, 'Mark Feed the cat as done').click();
  await button(queue, 'Not yet').click();
  await ana.getByLabel('A note for Mia').fill('She needs water too');
  await submit(ana, 'Send back');
  await sees(row(mia, 'Feed the cat'), 'Ana says not yet: “She needs water too”');

  await openRow(mia, 'Feed the cat');
  await sees(sheet(mia).locator('.why'), /Ana/);
  await submit(mia, 'I did it');
  await button(mia, 'Mark Tidy room as done').click();
  await button(ana, 'Approve all 2').click();
  await seesBalance(mia, 17.5);

  // Once the chore has changed, the approval can no longer be undone, only revoked.
  await ana.evaluate(
    async (household) => {
      const change = { headers: { 'content-type': 'application/json' }, body: '{"description":"And the desk"}' };
      await fetch(`api/v1/households/${household}/chores/Tidy room`, { method: 'PATCH', ...change });
    },
    (await boardOf(ana)).household.id,
  );
  await goTo(ana, 'History');
  await ana.getByLabel('Which chore').selectOption({ label: 'Tidy room' });
  await ana.getByRole('listitem').filter({ hasText: 'Feed the cat' }).first().waitFor({ state: 'detached' });
  await button(ana, 'Undo this').click();
  await submit(ana, 'Take it back');
  await seesBalance(mia, 15);
  await button(mia, 'Mark Tidy room as done').waitFor();

  await goTo(mia, 'Household');
  await openRow(mia, 'Mia');
  await button(mia, /^15 points/).click();
  await sees(sheet(mia), '−2.5');
  expect(await sheet(mia).locator('.amount').allTextContents()).toEqual(['−2.5', '+2.5', '+5', '+10']);
});

test('an approver’s own tick counts at once, and someone is away in three taps', async ({ pitchin, phone }) => {
  const ana = await join(await phone(await pitchin.importAndServe(FAMILY)));
  await button(ana, 'Mark Water the plants as done').click();
  await sees(row(section(ana, 'Everyone'), 'Ana'), '1 of 1 done');
  await button(ana, 'Undo').click();
  await sees(row(section(ana, 'Everyone'), 'Ana'), '0 of 1 done');
  expect((await boardOf(ana)).claims).toEqual([]);

  await goTo(ana, 'Household');
  await openRow(ana, 'Leo');
  await submit(ana, 'Just today');
  await goTo(ana, 'Today');
  await sees(row(section(ana, 'Everyone'), 'Leo'), 'Away today');

  await goTo(ana, 'Household');
  await openRow(ana, 'Leo');
  await submit(ana, 'Back home');
  await goTo(ana, 'Today');
  await sees(row(section(ana, 'Everyone'), 'Leo'), '0 of 1 done');
});

test('a refusal shows on its row', async ({ pitchin, phone }) => {
  const chores = [{ name: 'Wrap presents', assignees: ['Mia'], due: '2900-12-24T18:00', claim_window_hours: 2 }];
  const ana = await join(await phone(await pitchin.importAndServe({ ...FAMILY, chores })));
  const mia = await join(await phone(await invite(ana, 'Mia')));
  await button(mia, 'Mark Wrap presents as done').click();
  await sees(row(mia, 'Wrap presents').getByRole('alert'), 'too early');
  expect((await boardOf(ana)).claims).toEqual([]);
});

test('a token works until it is revoked, and the export downloads', async ({ pitchin, phone }) => {
  const ana = await join(await phone(await pitchin.importAndServe(FAMILY)));
  await goTo(ana, 'Household');
  await button(ana, /^API tokens/).click();
  await button(ana, 'New token').click();
  await ana.getByLabel('What is it for?').fill('Hall display');
  await button(ana, 'Create token').click();
  const secret = await ana.getByRole('textbox', { name: 'Token', exact: true }).inputValue();
  const household = await ana.getByLabel('Household id').inputValue();
  const read = async (): Promise<number> =>
    (
      await fetch(`${pitchin.address}api/v1/households/${household}`, {
        headers: { authorization: `Bearer ${secret}` },
      })
    ).status;
  expect(await read()).toBe(200);

  await submit(ana, 'Close');
  await button(ana, /^API tokens/).click();
  await button(ana, 'Revoke Hall display').click();
  await submit(ana, 'Revoke');
  expect(await read()).toBe(401);

  const download = ana.waitForEvent('download');
  await button(ana, /^Download everything/).click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toMatchObject({ format: 'pitchin' });
});

test('any name shows as typed and breaks no layout', async ({ pitchin, phone }) => {
  const names = ['<b>Žofie</b>', '李明', '=1+1', '{name}', 'W'.repeat(100)];
  const file = {
    household: { name: 'W'.repeat(100) },
    members: [{ name: 'Ana', admin: true }, ...names.map((name) => ({ name }))],
    chores: names.map((name) => ({ name, assignees: [name, 'Ana'] })),
  };
  const page = await join(await phone(await pitchin.importAndServe(file)));

  for (const tab of ['Today', 'Chores', 'History', 'Household']) {
    await goTo(page, tab);
    for (const name of names) await sees(page.getByRole('main'), name);
    expect(await page.locator('b').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  }
  for (const name of ['Helping each other', 'Message settings']) {
    await goTo(page, 'Household');
    await button(page, new RegExp(`^${name}`)).click();
    await page.getByRole('region', { name: /^(Lately|When and what)$/ }).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  }
  await button(page, 'Add a chore').click();
  for (const name of names) await button(sheet(page), name).click();
  await sees(sheet(page).locator('.preview'), '<b>Žofie</b>');
  expect(
    await sheet(page)
      .locator('.sheet-body')
      .evaluate((body) => body.scrollWidth),
  ).toBeLessThanOrEqual(360);
});
