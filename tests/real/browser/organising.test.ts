import { encode } from 'uqr';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { boardOf, button, FAMILY, goTo, invite, join, openRow, PASSWORD, row, sees, sheet, submit } from './steps.ts';

test('a chore gets a room and steps, is opened by its code, and is archived', async ({ pitchin, phone }) => {
  const ana = await join(await phone(await pitchin.importAndServe(FAMILY)));
  await (await join(await phone(await invite(ana, 'Mia')))).close();
  await goTo(ana, 'Chores');
  await openRow(ana, 'Feed the cat');
  await button(sheet(ana), 'Edit').click();
  for (const fold of ['More', 'Room and labels', 'Checklist'])
    await sheet(ana).getByText(fold, { exact: true }).click();
  await ana.getByRole('textbox', { name: 'Room' }).fill('<b>Küche</b>');
  await button(ana, 'Add a step').click();
  await ana.keyboard.type('Food\nWater\n');
  await submit(ana);

  await ana.getByRole('combobox', { name: 'Room' }).selectOption('<b>Küche</b>');
  await sees(ana, '1 chore');
  await openRow(ana, 'Feed the cat');
  await button(ana, 'QR code and NFC link').click();
  const address = await ana.getByRole('textbox', { name: 'Address for an NFC tag' }).inputValue();
  const drawn = await ana
    .getByRole('img', { name: /^QR code that opens/ })
    .locator('path')
    .getAttribute('d');
  const { data } = encode(address, { border: 3, ecc: 'M' });
  expect(drawn?.match(/\d+ \d+/g)).toEqual(data.flatMap((line, y) => line.flatMap((on, x) => (on ? `${x} ${y}` : []))));
  await goTo(ana, 'Chores');
  await openRow(ana, 'Feed the cat');
  await sees(sheet(ana), '0 of 2 steps');

  const mia = await phone(address);
  await mia.getByRole('textbox', { name: /name/i }).fill('Mia');
  await mia.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(mia, 'Sign in').click();
  await mia.getByRole('checkbox', { name: 'Water' }).check();
  await sees(sheet(ana), '1 of 2 steps');
  expect((await boardOf(ana)).claims).toEqual([]);
  await button(mia, 'I did it').click();
  await sees(sheet(ana), 'Waiting');

  await button(sheet(ana), /^Archive/).click();
  await sheet(ana).waitFor({ state: 'hidden' });
  await sees(mia, 'This chore is archived');
  await goTo(ana, 'Today');
  await sees(row(ana, 'Feed the cat'), '1 of 2 steps');
  await goTo(ana, 'Chores');
  await ana.getByRole('heading', { name: 'Archived' }).click();
  await openRow(ana, 'Feed the cat');
  await submit(ana, 'Bring back');
  await sees(ana, '3 chores');
});
