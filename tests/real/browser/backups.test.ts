import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { boardOf, button, FAMILY, goTo, join, row, sees, sheet } from './steps.ts';

test('an admin restores a backup, and open screens, the wall and a queued tap follow', async ({ pitchin, phone }) => {
  const ana = await join(await phone(await pitchin.importAndServe(FAMILY)));
  expect(await pitchin.run('backup')).toContain('manual.db');

  const { household } = await (await ana.request.get(`${pitchin.address}api/v1/session`)).json();
  const asAna = async (path: string, data: object) =>
    (await ana.request.post(`${pitchin.address}api/v1/households/${household}/${path}`, { data })).json();
  const { secret } = await asAna('members/Mia/invite', {});
  const mia = await join(await phone(`${pitchin.address}#/link/${secret}`));
  const { code } = await asAna('tablets', { name: 'Kitchen' });
  const wall = await phone(pitchin.address, { viewport: { width: 1280, height: 800 } });
  await wall.getByRole('link', { name: 'Use this as a wall tablet' }).click();
  await wall.getByLabel('Pairing code').fill(code);
  await wall.keyboard.press('Enter');
  await asAna('members', { name: 'Newcomer' });
  await asAna('chores', { name: 'Sweep', assignees: ['Mia'] });
  await sees(wall, 'Newcomer');
  await sees(mia, 'Sweep');

  // One of her taps is on a chore that the backup lacks.
  await mia.context().setOffline(true);
  for (const chore of ['Sweep', 'Feed the cat']) {
    await button(mia, `Mark ${chore} as done`).click();
    await sees(row(mia, chore), 'Not sent yet');
  }

  await goTo(ana, 'Household');
  await button(ana, /^Backups/).click();
  await button(sheet(ana), /^Restore the backup of/).click();
  await button(sheet(ana).last(), 'Restore').click();
  await sees(ana, 'The household was restored.');
  await wall.getByText('Newcomer').waitFor({ state: 'hidden' });
  await sees(wall, 'Mia');

  await mia.context().setOffline(false);
  await expect.poll(async () => (await boardOf(ana)).claims.length, { timeout: 15_000 }).toBe(1);
  await button(mia, /to send$/).waitFor({ state: 'hidden' });
  await sees(mia, 'That chore is no longer there');
  expect((await boardOf(mia)).chores.map(({ name }) => name)).not.toContain('Sweep');
});
