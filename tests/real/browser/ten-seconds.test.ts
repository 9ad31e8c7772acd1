import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { boardOf, button, FAMILY, goTo, invite, join, openRow, section, sees, sheet, submit } from './steps.ts';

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

  // One that is answered elsewhere in that very moment holds up neither the rest nor their Undo.
  await ana.route(
    '**/approve',
    async (route) => {
      await ana.request.post(route.request().url(), { data: route.request().postDataJSON() });
      await route.continue();
    },
    { times: 1 },
  );
  await button(ana, 'Approve all 2').click();
  await sees(ana, 'Approved 1 of 2.');
  await button(ana, 'Undo').click();
  await sees(ana, 'Undone');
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
  await button(ana, 'Undo this').click();
  await sees(ana, 'Undone');
  expect(await pointsOf('Leo')).toBe(0);
});
