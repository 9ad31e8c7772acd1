import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { boardOf, button, goTo, invite, join, section, sees, sheet, submit } from './steps.ts';

const FLAT = {
  household: { name: 'The flat', approvals: false, points: false },
  members: [
    { name: 'Ana', admin: true },
    { name: 'Sam', approver: true },
  ],
};

test('flatmates set up a rota, swap two turns, skip one, and plan time away', async ({ pitchin, phone }) => {
  const ana = await join(await phone(await pitchin.importAndServe(FLAT)));
  const sam = await join(await phone(await invite(ana, 'Sam')));

  await goTo(ana, 'Rota');
  await button(ana, /^Set up a rota/).click();
  await sheet(ana).getByLabel('Jobs, one on each line').fill('Kitchen\nBathroom');
  await submit(ana, 'Start the rota');
  await button(ana, /^Bathroom, .*: Sam$/).waitFor();
  await button(ana, /^Kitchen, .*: Ana$/).click();
  await button(sheet(ana), 'Swap').click();
  await submit(ana, 'Ask Sam');

  await goTo(sam, 'Rota');
  await sees(section(sam, 'Swaps'), /Sam does Kitchen .*, and Ana does Bathroom/);
  await button(sam, 'Agree').click();
  await button(ana, /^Kitchen, .*: Sam$/).waitFor();
  await button(ana, /^Bathroom, .*: Ana$/).click();
  await submit(ana, 'Skip this one');
  await button(ana, /^Bathroom, .*: Skipped$/).waitFor();
  await button(ana, 'Undo').click();
  await button(ana, /^Bathroom, .*: Ana$/).click();
  await submit(ana, 'Skip this one');
  await button(ana, /^Bathroom, .*: Skipped$/).click();
  await submit(ana, 'Back as scheduled');
  await button(ana, /^Bathroom, .*: Sam$/).waitFor();

  // A holiday that has begun is ended for everyone at once.
  await button(ana, /^Holiday for everyone/).click();
  await sheet(ana)
    .getByLabel('First day')
    .fill((await boardOf(ana)).today);
  await submit(ana, 'Book it');
  await ana.goto(ana.url().replace('/rota', '/away'));
  await button(ana, /^Cancel Everyone/).click();
  await button(ana, /^Cancel Everyone/).waitFor({ state: 'hidden' });
  expect((await boardOf(ana)).members.filter(({ paused }) => paused)).toEqual([]);
  await ana.goBack();

  await button(ana, 'I’m away').click();
  await button(sheet(ana), 'Plan ahead…').click();
  await button(ana, /^Book time away/).click();
  await sheet(ana).getByLabel('Only some').check();
  await button(sheet(ana), 'Kitchen').click();
  await submit(ana, 'Book it');
  await sees(ana, 'Only Kitchen');
  await button(ana, /^Away regularly/).click();
  await submit(ana);
  await sees(ana, 'Next from tomorrow');
  await button(ana, /^Cancel Ana’s time away/).click();
  await ana.getByText('Only Kitchen').waitFor({ state: 'hidden' });
  expect((await boardOf(ana)).members[0]).toMatchObject({ bookings: [], away: { for: '7d' } });

  await ana.locator('.tabs .add').click();
  await sheet(ana).getByLabel('Name', { exact: true }).fill('Mow');
  await button(sheet(ana), 'Anyone').click();
  await sheet(ana).getByLabel('When needed', { exact: true }).check();
  await sheet(ana).getByText('More', { exact: true }).click();
  await sheet(ana).getByText('Season', { exact: true }).click();
  for (const month of ['May', 'June']) await button(sheet(ana), month).click();
  await sees(sheet(ana), 'Anyone does this when it is needed. Only in season: May to June.');
  await submit(ana);
  expect((await boardOf(ana)).chores.at(-1)).toMatchObject({ anyone: true, on_demand: true, season: [5, 6] });
});
