import { expect } from 'vitest';
import { databaseOf, donetick } from '../../formats/databases/files.ts';
import { test } from './fixtures.ts';
import { boardOf, button, PASSWORD, sees, sheet } from './steps.ts';

test('a household moves in from a file on the set-up screen', async ({ pitchin, phone }) => {
  await pitchin.serve();
  const page = await phone(await pitchin.printed(/(http:\S+#\/link\/\S+)\s/));
  const chooser = page.getByLabel('Or start from a file');
  await chooser.setInputFiles({ name: 'cut.json', mimeType: 'application/json', buffer: Buffer.from('{"members": [') });
  await sees(page.getByRole('alert'), 'probably cut short');

  const bytes = [...databaseOf(donetick([{ name: 'Bins' }, { circle_id: 2 }]))];
  const dataTransfer = await page.evaluateHandle(`{
    const dragged = new DataTransfer();
    dragged.items.add(new File([new Uint8Array(${JSON.stringify(bytes)})], 'donetick.db'));
    dragged;
  }`);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.getByLabel('The Lees').check();
  await button(page, 'Next').click();

  await sees(page, 'Helper · 25 points');
  await sees(page, 'Left out: passwords');
  await page.getByText('Chores', { exact: true }).click();
  await sees(page, 'Bins');
  expect(await page.getByLabel('Time zone').inputValue()).toBe('Europe/Berlin');
  await page.getByLabel('Time zone').selectOption('Europe/Lisbon');
  await sees(page, 'Europe/Lisbon was used instead');
  await button(page, 'Next').click();

  await page.getByLabel('Ana').check();
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Import and sign in').click();
  await button(page, 'Invite Pat').click();
  await sees(sheet(page), 'A link for Pat');

  const { household, members } = await boardOf(page);
  expect(household).toMatchObject({ name: 'The Lees', time_zone: 'Europe/Lisbon' });
  expect(members.map(({ name, role }) => `${name} ${role}`)).toEqual(['Pat admin', 'ben approver', 'Ana admin']);
});
