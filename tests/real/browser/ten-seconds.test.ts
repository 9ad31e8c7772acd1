import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { boardOf, button, FAMILY, goTo, invite, join, openRow, row, section, sees, sheet, submit } from './steps.ts';

test('the approver with ten seconds approves in one tap, and undoes instead of confirming', async ({
  pitchin,
  phone,
}) => {
  const ana = await join(await phone(await pitchin.importAndServe(FAMILY)));
  const mia = await join(await phone(await invite(ana, 'Mia')));
  const queue = section(ana, 'Needs you');
  const pointsOf = async (name: string) => (await boardOf(ana)).members.find((member) => member.name === name)?.points;
  await button(mia, 'Mark Feed the cat as done').click();
  await button(mia, 'Mark Tidy room as done').click();
  await button(ana, 'Approve all 2').waitFor();

  await ana.reload();
  await button(queue, 'Approve').first().click();
  await button(ana, 'Undo').click();
  await sees(ana, 'Undone');
  await button(ana, 'Approve all 2').click();
  await sees(ana, 'Approved 2 chores');
  await button(ana, 'Undo').click();
  await sees(ana, 'Undone');
  await button(ana, 'Approve all 2').waitFor();
  expect(await pointsOf('Mia')).toBe(10);

  // One that has been answered behind the screen's back holds up neither the rest nor their Undo.
  const { household, claims } = await boardOf(ana);
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await ana.route('**/board', (route) => released.then(() => route.continue()));
  await ana.request.post(`${pitchin.address}api/v1/households/${household.id}/chores/${claims[0]?.chore}/approve`, {
    data: { member: 'Mia' },
  });
  await button(ana, 'Approve all 2').click();
  await sees(ana, 'Approved 1 of 2.');
  await button(ana, 'Undo').click();
  await sees(ana, 'Undone');
  release();
  expect(await pointsOf('Mia')).toBe(15);

  await goTo(ana, 'Chores');
  await openRow(ana, 'Tidy room');
  await openRow(sheet(ana), 'Leo');
  await button(sheet(ana), 'Someone else did it').click();
  await button(sheet(ana), 'Mia').click();
  await submit(ana, 'Mark as done');
  expect(await pointsOf('Leo')).toBe(2.5);

  await goTo(ana, 'History');
  await sees(ana, 'Ana noted that Mia did Tidy room for Leo');
  await button(row(ana, 'Ana noted that Mia'), 'Undo this').click();
  await sees(ana, 'Undone');
  expect(await pointsOf('Leo')).toBe(0);
});
