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

test('an approver changes one approval, gives a bonus, pays out pocket money and reverses that', async ({
  pitchin,
  phone,
}) => {
  const bonuses = [{ name: 'Being kind', points: 3 }];
  const ana = await join(await phone(await pitchin.importAndServe({ ...FAMILY, bonuses })));
  const mia = await join(await phone(await invite(ana, 'Mia')));
  await button(mia, 'Mark Feed the cat as done').click();

  await openRow(section(ana, 'Needs you'), 'Feed the cat');
  await button(ana, 'Approve for another amount').click();
  await ana.getByLabel('Points this time').fill('7.5');
  await submit(ana, 'Approve');
  await seesBalance(mia, 17.5);
  expect((await boardOf(ana)).chores[0]?.points).toBe(5);

  await goTo(ana, 'Rewards');
  await button(ana, 'Give or take').click();
  await submit(ana, 'Being kind');
  await seesBalance(mia, 20.5);

  await button(ana, 'Currency and pocket money').click();
  await ana.getByRole('switch', { name: /^Pocket money/ }).click();
  await submit(ana);
  await goTo(mia, 'Rewards');
  await sees(mia, 'Worth €2.05');
  await button(ana, 'Pay out').click();
  await ana.getByLabel('Points to pay out').fill('21');
  await button(ana, 'I’ve paid €2.10').click();
  await sees(sheet(ana), 'Mia has not saved enough for that.');
  await ana.getByLabel('Points to pay out').fill('20');
  await submit(ana, 'I’ve paid €2.00');
  await button(mia, 'Ins and outs').click();
  await sees(row(sheet(mia), 'Paid out as €2.00'), 'Balance 0.5');
  expect(await button(mia, /^Reverse/).count()).toBe(0);

  await button(ana, 'Ins and outs').click();
  await button(ana, /^Paid out as €2.00.*Reverse$/).click();
  await button(ana, 'Reverse it').click();
  await sees(row(sheet(mia), 'Paid out as €2.00, undone'), 'Balance 20.5');

  await ana.keyboard.press('Escape');
  await button(ana, 'Add a reward').click();
  await ana.getByLabel('Name', { exact: true }).fill('Kite');
  await ana.getByText('Own prices').click();
  await ana.getByLabel('Price for Mia').pressSequentially('1.05');
  await submit(ana);
  await seesBalance(row(ana, 'Kite'), 1.05);
});

test('with approvals off, spending takes a second tap, a free gift is undone, and money is paid at its face', async ({
  pitchin,
  phone,
}) => {
  const household = { approvals: false, currency: 'EUR', pocket_money: { rate: 0.1, currency: 'EUR' } };
  const rewards = [
    { name: 'Comic', cost: 4 },
    { name: 'Hug', cost: 0, stock: 1 },
  ];
  const ana = await join(await phone(await pitchin.importAndServe({ ...FAMILY, household, rewards })));
  const mia = await join(await phone(await invite(ana, 'Mia')));
  for (const page of [ana, mia]) await goTo(page, 'Rewards');

  await button(mia, 'Get it: Comic').click();
  await sees(sheet(mia), 'This costs €4.00, and it’s yours straight away.');
  await submit(mia, 'Close');
  expect((await boardOf(mia)).members[1]?.points).toBe(10);
  await button(mia, 'Get it: Comic').click();
  await submit(mia, 'Get it');
  await sees(section(mia, 'To spend'), '€6.00');

  await button(ana, 'Give Hug to Mia').click();
  await submit(ana, 'Give it to Mia');
  await sees(row(mia, 'Hug'), 'None left');
  await button(ana, 'Undo').click();
  await sees(row(mia, 'Hug'), '1 left');

  await button(ana, 'Pay out').click();
  await submit(ana, 'I’ve paid €6.00');
  await button(mia, 'Ins and outs').click();
  await sees(row(sheet(mia), 'Paid out as €6.00'), 'Balance €0.00');
});
