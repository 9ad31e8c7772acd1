import { expect } from 'vitest';
import { readCalendar } from '../../feeds/read-calendar.ts';
import { type Received, receiver, verified } from '../../feeds/receiver.ts';
import { test } from './fixtures.ts';
import { button, FAMILY, goTo, join, sees, sheet, submit } from './steps.ts';

test('an admin subscribes to a calendar, and mends a webhook', async ({ pitchin, phone }) => {
  const far = await receiver();
  const chores = [...(FAMILY.chores ?? []), { name: 'Bins', assignees: ['Mia'], due: '2099-01-05' }];
  const ana = await join(await phone(await pitchin.importAndServe({ ...FAMILY, chores })));

  await goTo(ana, 'Household');
  await button(ana, /^Calendar links/).click();
  await ana.getByLabel('Whose chores').selectOption({ label: 'Mia’s chores' });
  await button(ana, 'Make a link').click();
  const link = await ana.getByRole('textbox', { name: 'Link' }).inputValue();
  const { events } = readCalendar(await (await fetch(link)).text());
  expect(events).toMatchObject([{ summary: 'Bins · Mia', start: '2099-01-05' }]);
  await submit(ana, 'Close');
  await button(ana, /^Calendar links/).click();
  await button(ana, 'Revoke the link to “Mia’s chores”').click();
  await submit(ana, 'Revoke');
  expect((await fetch(link)).status).toBe(404);

  await button(ana, /^Webhooks/).click();
  await button(ana, 'Add a webhook').click();
  await ana.getByLabel('Name').fill('Node-RED');
  await ana.getByLabel('Address').fill(far.url);
  await ana.getByRole('switch', { name: 'Everything else' }).check();
  await button(sheet(ana), 'Add').click();
  const secret = await ana.getByRole('textbox', { name: 'Signing secret' }).inputValue();
  await submit(ana, 'Close');
  far.answer.status = 410;
  await button(ana, 'Pause').click();
  await button(ana, 'Resume').click();
  await sees(ana, 'this address is gone');
  far.answer.status = 200;
  await button(ana, 'Resume').click();
  await sees(ana, 'Working');
  expect(verified(secret, far.got[0] as Received, Date.now())).toMatchObject({
    data: { message: 'Ana paused the webhook “Node-RED”.' },
  });
});
