// The built program in Chromium, with a real Mosquitto.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { test } from '../real/browser/fixtures.ts';
import { button, FAMILY, join, sees, sheet, submit } from '../real/browser/steps.ts';
import { eventually } from './support/eventually.ts';
import { Mosquitto } from './support/mosquitto.ts';
import { reservePort } from './support/network.ts';

test('an admin connects a broker, allows approvals, takes the dashboard and removes it all', async ({
  pitchin,
  phone,
}) => {
  const folder = mkdtempSync(joinPath(tmpdir(), 'pitchin-broker-'));
  const broker = new Mosquitto(folder);
  onTestFinished(() => broker.remove().then(() => rmSync(folder, { recursive: true })));
  await broker.start();
  const configs = await broker.record('homeassistant/#');
  const ana = await join(await phone(await pitchin.importAndServe(FAMILY)));
  await ana.goto(`${pitchin.address}#/mqtt`);

  await button(ana, 'Set up').click();
  await ana.getByLabel('Address').fill(`127.0.0.1:${reservePort()}`);
  await button(ana, 'Connect').click();
  await sees(sheet(ana).getByRole('alert'), 'Nothing answers at that address');
  await ana.getByLabel('Address').fill(`127.0.0.1:${broker.port}`);
  await submit(ana, 'Connect');
  await sees(ana, /\d+ sensors, buttons and events are on the broker/);

  await sees(ana, 'MQTT does not say who pressed');
  expect(JSON.stringify(configs)).not.toContain('Approve Feed the cat');
  await ana.getByRole('switch', { name: /^Allow approver commands/ }).click();
  await eventually(() => expect(JSON.stringify(configs)).toContain('Approve Feed the cat'));

  const card = ana.getByRole('article', { name: 'A dashboard for The Parkers' });
  await expect.poll(() => card.locator('textarea').inputValue()).toContain('Approve Mia’s Feed the cat');
  const [download] = await Promise.all([ana.waitForEvent('download'), button(card, 'Download').click()]);
  const text = readFileSync(await download.path(), 'utf8');
  expect(parse(text).title).toBe('The Parkers');
  // As on a plain-HTTP address.
  await ana.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(card, 'Copy').click();
  await button(ana, 'Change').click();
  await ana.getByLabel('Address').fill('');
  await ana.keyboard.press('ControlOrMeta+V');
  expect(await ana.getByLabel('Address').inputValue()).toContain('title: "The Parkers"');

  await button(ana, 'Remove the connection').click();
  await submit(ana, 'Remove');
  await sees(ana, 'Not set up');
  await eventually(() => expect(configs.at(-1)?.payload).toBe(''));
});
