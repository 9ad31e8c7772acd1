import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { boardOf, button, FAMILY, goTo, invite, join, row, section, sees } from './steps.ts';

test('an approver switches fair shares on and evens them with one tap, and a member only looks', async ({
  pitchin,
  phone,
}) => {
  const chores = [
    { name: 'Walk the dog', assignees: ['Leo'], effort: 20 },
    { name: 'Dishes', assignees: ['Mia', 'Leo'], effort: 30, criteria: 'rotation' as const },
  ];
  const ana = await join(await phone(await pitchin.importAndServe({ ...FAMILY, chores })));
  const mia = await join(await phone(await invite(ana, 'Mia')));
  await button(mia, 'Mark Dishes as done').click();
  for (const page of [ana, mia]) {
    await goTo(page, 'History');
    await goTo(page, 'Fair shares');
  }
  await sees(mia, 'This is switched off.');
  expect(await mia.getByRole('switch').count()).toBe(0);

  await ana.getByRole('switch', { name: /^Show how the work is split/ }).click();
  const planned = section(mia, 'As planned');
  await sees(mia, 'Give each turn at Dishes to whoever has had the least work.');
  await sees(mia, 'In minutes a day, that takes Mia from 15 to 25 and Leo from 35 to 25.');
  await sees(row(section(mia, 'Lately'), 'Mia'), '30 min a day');
  expect(await planned.locator('.row-title').allTextContents()).toEqual(['Mia', 'Leo']);
  expect(await button(mia, 'Make this change').count()).toBe(0);
  expect(await mia.getByRole('main').innerText()).not.toMatch(/point/i);

  await button(ana, 'Make this change').click();
  await button(ana, 'Undo').click();
  await sees(ana, 'Undone');
  expect((await boardOf(ana)).chores[1]?.rotation_pick).toBe('order');

  await button(ana, 'Make this change').click();
  await sees(mia, 'The chores are planned evenly.');
  await sees(row(planned, 'Leo'), '25 min a day');
  expect(await section(mia, 'One change').count()).toBe(0);
});
