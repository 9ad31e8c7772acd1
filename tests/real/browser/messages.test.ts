import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { boardOf, button, FAMILY, goTo, invite, join, openInbox, openRow, row, sees, sheet, submit } from './steps.ts';

test('the inbox says why a message waits, and its settings decide what is sent', async ({ pitchin, phone }) => {
  const ana = await join(await phone(await pitchin.importAndServe(FAMILY)));
  const mia = await join(await phone(await invite(ana, 'Mia')));
  await openInbox(ana);
  await button(ana, '1 hour').click();
  await sees(ana, /^Focusing until/);
  await button(ana, 'Back').click();

  await button(mia, 'Mark Feed the cat as done').click();
  await ana.getByRole('link', { name: 'Inbox and chat, 1 unread' }).click();
  const first = row(ana, 'Mia ticked off Feed the cat.');
  await sees(first, 'Waiting: focusing until');
  await sees(ana, '0 of 12 interruptions used today');
  await button(ana, 'End focus').click();
  await sees(ana, '1 of 12 interruptions used today');
  expect(await first.textContent()).not.toContain('focusing');

  await ana.getByRole('link', { name: 'Message settings' }).click();
  await ana.getByLabel('Interruptions a day').fill('5');
  await ana.getByText('Kinds of message').click();
  await ana.getByLabel('Waiting to be checked').uncheck();
  await button(ana, 'Save').click();
  await sees(ana, 'Saved');
  await goTo(ana, 'Today');
  await ana.getByRole('link', { name: 'Inbox and chat', exact: true }).waitFor();
  await button(mia, 'Mark Tidy room as done').click();
  await openInbox(ana);
  await sees(row(ana, 'Tidy room'), 'Not sent: this kind is switched off.');
  await sees(ana, '1 of 5 interruptions used today');

  await goTo(ana, 'Household');
  await openRow(ana, 'Mia');
  await button(sheet(ana), 'Language').click();
  await sheet(ana).getByRole('combobox', { name: 'Language' }).selectOption('de');
  await submit(ana);
  await openRow(ana, 'Mia');
  await button(sheet(ana), 'Message settings').click();
  await ana.getByLabel('To', { exact: true }).fill('21:00');
  await button(ana, 'Save').click();
  await ana.getByRole('alert').waitFor();
  await ana.getByLabel('From', { exact: true }).fill('06:00');
  await button(ana, 'Save').click();
  await button(ana, 'Save').waitFor({ state: 'hidden' });
  await goTo(ana, 'Today');
  await button(ana, 'Approve').first().click();
  await mia.goto(`${pitchin.address}#/inbox`);
  await sees(row(mia, 'Ana hat'), /Ruhezeit.*21:00/);
});

test('a reminder that is set in the editor reaches the inbox', async ({ pitchin, phone }) => {
  const chores = [{ name: 'Bins', assignees: ['Ana'], due: '2024-01-01T20:00', repeat: 'FREQ=DAILY' }];
  const ana = await join(await phone(await pitchin.importAndServe({ ...FAMILY, chores })));
  await openRow(ana, 'Bins');
  await button(ana, 'Edit chore').click();
  for (const fold of ['More', 'If it’s missed', 'Reminders'])
    await sheet(ana).getByText(fold, { exact: true }).first().click();
  await ana.getByLabel('Can still be taken over after its time').check();
  await ana.getByLabel('Remind before it’s due').check();
  await ana.getByLabel('Unit').selectOption('h');
  await submit(ana);
  expect((await boardOf(ana)).chores[0]).toMatchObject({ remind_before: '30h', late_takeover: true });
  await openInbox(ana);
  await sees(row(ana, 'Reminder'), 'Bins is due by');
});
