import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { BOT_TOKEN, telegramStandIn } from '../../channels/stand-ins/telegram.ts';
import { ACCOUNT, TEMPLATES, twilioStandIn } from '../../channels/stand-ins/twilio.ts';
import { test } from './fixtures.ts';
import { button, FAMILY, goTo, join, section, sees, sheet, submit } from './steps.ts';

async function openChannel(page: Page, name: string): Promise<Locator> {
  await goTo(page, 'Household');
  await button(page, /^Channels/).click();
  return page.getByRole('listitem', { name });
}

test('Telegram is set up, linked and tested, and its failure is shown on Today', async ({ pitchin, phone }) => {
  const telegram = await telegramStandIn(Date.now);
  pitchin.env = { PITCHIN_TELEGRAM_URL: telegram.url };
  const ana = await join(await phone(await pitchin.importAndServe(FAMILY)));
  const card = await openChannel(ana, 'Telegram');
  await sees(ana.getByRole('listitem', { name: 'WhatsApp' }), 'needs a public HTTPS address');

  await button(card, 'Set up').click();
  await ana.getByLabel('Bot token').fill(`${BOT_TOKEN}x`);
  await button(ana, 'Save').click();
  await sees(sheet(ana).getByRole('alert'), 'did not accept the token');
  await ana.getByLabel('Bot token').fill(BOT_TOKEN);
  await submit(ana);

  await button(card, 'Connect mine').click();
  const code = await ana.getByRole('textbox', { name: 'Code' }).inputValue();
  expect(await ana.getByRole('link', { name: 'Open Telegram' }).getAttribute('href')).toContain('t.me/home_chores_bot');
  telegram.write(7, code);
  await sees(ana, 'Telegram is connected');
  await button(card, 'Send a test').click();
  await sees(card.getByRole('status'), 'Sent.');
  expect(telegram.chat(7).at(-1)?.text).toContain('Hello Ana! Messages from The Parkers reach you here.');

  telegram.refusals.sendMessage?.push({ error_code: 401 });
  await button(card, 'Send a test').click();
  await sees(card, 'Not working');
  await goTo(ana, 'Today');
  await section(ana, 'Needs you')
    .getByRole('link', { name: /^Telegram: something is wrong/ })
    .click();
  await button(card, 'Send a test').click();
  await sees(card, 'Last problem');

  await goTo(ana, 'Household');
  await button(ana, 'Message settings').click();
  expect(await ana.getByRole('radio', { name: 'Telegram' }).isChecked()).toBe(true);
  await button(ana, 'Disconnect').click();
  await ana.getByRole('radio', { name: 'The inbox only', checked: true }).waitFor();
});

test('WhatsApp is set up with a template, and a test is followed until it is delivered', async ({ pitchin, phone }) => {
  const home = 'https://home.example/';
  const twilio = await twilioStandIn(Date.now, (url) => url.replace(home, `http://127.0.0.1:${pitchin.port}/`));
  const link = await pitchin.importAndServe(FAMILY);
  await pitchin.kill();
  pitchin.env = { PITCHIN_TWILIO_URL: twilio.url };
  await pitchin.serve('--public-url', home);
  const ana = await join(await phone(link));
  const card = await openChannel(ana, 'WhatsApp');

  await button(card, 'Set up').click();
  await ana.getByLabel('Account SID').fill(ACCOUNT.account_sid);
  await ana.getByLabel('Auth token').fill(ACCOUNT.auth_token);
  await ana.getByLabel('Sender’s number').fill(ACCOUNT.sender);
  await sheet(ana).getByText('Templates', { exact: true }).click();
  await ana.getByLabel('Notice: Content SID').fill(TEMPLATES.notice ?? '');
  await submit(ana);
  const webhook = await card.getByRole('textbox', { name: 'Webhook address' }).inputValue();

  await button(card, 'Connect mine').click();
  const code = await ana.getByRole('textbox', { name: 'Code' }).inputValue();
  await twilio.post(webhook, twilio.receive('whatsapp:+15550001111', code));
  await sees(ana, 'WhatsApp is connected');
  await button(card, 'Send a test').click();
  await sees(card.getByRole('status'), 'Sent.');
  for (const message of twilio.taken) await twilio.report(message);
  await sees(card.getByRole('status'), 'Delivered.');

  await button(card, 'Change').click();
  await sees(sheet(ana), '1 of 4');
  await button(ana, 'Remove this channel').click();
  await submit(ana, 'Remove');
  await sees(card, 'Not set up');
});
