import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { boardOf, button, FAMILY, invite, join, openInbox, section, sees } from './steps.ts';

test('chat claims a chore, asks when two fit, and keeps the conversation', async ({ pitchin, phone }) => {
  const chores = ['Feed the cat', 'Clean the bath', 'Clean the windows'].map((name) => ({ name, assignees: ['Mia'] }));
  const ana = await join(await phone(await pitchin.importAndServe({ ...FAMILY, chores })));
  const mia = await join(await phone(await invite(ana, 'Mia')));
  await openInbox(mia);
  await mia.getByRole('link', { name: 'Chat', exact: true }).click();
  const log = mia.getByRole('log');
  const composer = mia.getByRole('textbox', { name: 'Message' });

  await button(mia, 'Clean the bath is done').click();
  expect(await composer.inputValue()).toBe('Clean the bath is done');
  await composer.fill('fed the cat');
  await composer.press('Enter');
  await sees(log, /Feed the cat/);
  await sees(section(ana, 'Needs you'), 'Feed the cat');

  await composer.fill('done');
  await button(mia, 'Send').click();
  await button(log, /windows/).click();
  await sees(section(ana, 'Needs you'), 'Clean the windows');
  expect((await boardOf(ana)).claims).toHaveLength(2);

  // A keyboard takes half of the screen.
  await mia.reload();
  await sees(log, 'fed the cat');
  await mia.setViewportSize({ width: 360, height: 380 });
  const gap = async (): Promise<number> => {
    const [reply, field] = [await log.boundingBox(), await composer.boundingBox()];
    return reply && field && field.y + field.height <= 380 ? field.y - reply.y - reply.height : -1;
  };
  await expect.poll(gap).toBeGreaterThanOrEqual(0);
});
