import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { boardOf, button, FAMILY, goTo, join, openRow, PASSWORD, row, section, sees, sheet, submit } from './steps.ts';

test('an approver hands on a turn, moves, skips and restarts a chore', async ({ pitchin, phone }) => {
  const daily = { due: '2024-01-01', repeat: 'FREQ=DAILY' };
  const chores = [
    { name: 'Dishes', assignees: ['Ana', 'Mia'], criteria: 'rotation' as const, ...daily },
    { name: 'Sweep', assignees: ['Ana'], ...daily },
    { name: 'Post', assignees: ['Ana'], ...daily },
    { name: 'Filter', assignees: ['Ana'], due: '2024-01-01', repeat_after: '3mo' },
    { name: 'Milk', assignees: ['Mia', 'Leo'], criteria: 'shared_first' as const },
  ];
  const page = await join(await phone(await pitchin.importAndServe({ ...FAMILY, chores })));
  const mine = section(page, 'Mine');
  const coming = section(page, 'Coming up');

  await sees(row(mine, 'Dishes'), 'Your turn · Mia next');
  await openRow(mine, 'Dishes');
  await button(page, 'Change whose turn it is').click();
  await submit(page, 'Mia');
  await row(mine, 'Dishes').waitFor({ state: 'detached' });

  await openRow(mine, 'Sweep');
  await button(page, 'Move to another day').click();
  await submit(page, 'Move it');
  await sees(row(coming, 'Sweep'), 'Tomorrow');

  await openRow(mine, 'Post');
  await submit(page, 'Skip this time');
  await sees(row(coming, 'Post'), 'Tomorrow');

  // Its round closes at once, and it must still show as today's work.
  await button(page, 'Mark Filter as done').click();
  await sees(row(section(page, 'Everyone'), 'Ana'), '1 of 1 done');
  await sees(row(mine, 'Filter'), 'Done');

  await button(page, 'Mark Milk as done').click();
  await submit(page, 'Leo did it');
  await sees(row(section(page, 'Anyone'), 'Milk'), 'Done by Leo');
  await openRow(section(page, 'Anyone'), 'Milk');
  await submit(page, 'Start again');
  await button(page, 'Mark Milk as done').waitFor();
});

test('an admin changes members, one member’s schedule, the settings and their password', async ({ pitchin, phone }) => {
  const page = await join(await phone(await pitchin.importAndServe(FAMILY)));
  await goTo(page, 'Chores');
  await openRow(page, 'Tidy room');
  await button(page, 'Edit').click();
  for (const fold of ['More', 'Own schedules']) await sheet(page).getByText(fold, { exact: true }).click();
  await page.getByLabel('Leo has their own').check();
  await sheet(page).getByRole('group', { name: 'Leo' }).getByLabel('Every day').check();
  await submit(page);
  const { chores, members, today } = await boardOf(page);
  expect(chores[1]?.schedules).toEqual({ [members[2]?.id ?? '']: { due: today, repeat: 'FREQ=DAILY' } });

  await goTo(page, 'Household');
  await button(page, 'Add someone').click();
  await page.getByLabel('Name', { exact: true }).fill('mia');
  await button(page, 'Save').click();
  await sees(page.getByRole('alert'), 'already in use');
  await page.getByLabel('Name', { exact: true }).fill('Gran');
  await button(page, 'Owl').click();
  await page.getByRole('radio', { name: /^Approver/ }).check();
  await submit(page);

  await openRow(page, 'Leo');
  await button(page, 'Edit member').click();
  await button(page, 'Remove from household').click();
  await submit(page, 'Remove');

  await button(page, 'Settings').click();
  await page.getByLabel('Make it a game').uncheck();
  await submit(page);
  const after = await boardOf(page);
  expect(after.household.points).toBe(false);
  expect(after.members.slice(2)).toMatchObject([
    { name: 'Leo', removed: true },
    { name: 'Gran', role: 'approver', picture: '🦉' },
  ]);

  const lost = await phone(pitchin.address, { userAgent: 'Mozilla/5.0 (Android 14; Mobile) Firefox/140.0' });
  await lost.getByLabel('Sign-in name').fill('Ana');
  await lost.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(lost, 'Sign in').click();
  await goTo(lost, 'Household');
  await button(page, 'Signed-in devices').click();
  await sees(sheet(page), 'This device');
  await button(page, 'Sign out Firefox on Android').click();
  await lost.getByLabel('Sign-in name').waitFor();
  await row(sheet(page), 'Firefox').waitFor({ state: 'detached' });
  await page.keyboard.press('Escape');

  await button(page, 'Change password').click();
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill('battery staple');
  await submit(page);
  await button(page, 'Sign out').click();
  await page.getByLabel('Sign-in name').fill('Ana');
  await page.getByLabel('Password', { exact: true }).fill('battery staple');
  await button(page, 'Sign in').click();
  await sees(page, 'The Parkers');
});
