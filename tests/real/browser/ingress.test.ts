import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { freePort } from '../../support/ports.ts';
import { INGRESS_PATH, ingressProxy } from '../../support/supervisor.ts';
import { test } from './fixtures.ts';
import { button, FAMILY, goTo, invite, join, PASSWORD, seesBalance } from './steps.ts';

/** The steps use only what a frame has in common with a page. */
const framed = (panel: Page): Page => panel.frames()[1] as unknown as Page;

test("the app works in Home Assistant's frame, beside its ordinary port", async ({ pitchin, phone }) => {
  const ingressPort = await freePort();
  pitchin.env = { PITCHIN_INGRESS_PORT: String(ingressPort), PITCHIN_INGRESS_FROM: '127.0.0.1' };
  const outside = await join(await phone(await pitchin.importAndServe(FAMILY)));
  const mia = await join(await phone(await invite(outside, 'Mia')));
  const home = await ingressProxy(ingressPort);

  const panel = await phone(`${home.url}/panel`);
  await framed(panel).getByLabel('Sign-in name').fill('Ana');
  await framed(panel).getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(framed(panel), 'Sign in').click();
  await framed(panel).getByRole('heading', { name: 'Today', level: 1 }).waitFor();
  await panel.reload();
  const ana = framed(panel);
  await ana.getByRole('heading', { name: 'Today', level: 1 }).waitFor();

  // Only the live stream can bring this claim into the frame.
  await button(mia, 'Mark Feed the cat as done').click();
  await button(ana, 'Approve').click();
  await seesBalance(mia, 15);
  const drawn = (): Promise<boolean> =>
    ana.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0));
  await expect.poll(drawn, { timeout: 10_000 }).toBe(true);

  await panel.evaluate(() => fetch('/api/hassio_ingress/another-app/'));
  expect(home.strays).toEqual([{ url: '/api/hassio_ingress/another-app/', cookie: 'ingress_session=1' }]);

  const ours = async (): Promise<unknown[]> =>
    (await panel.context().cookies()).filter(({ name, path }) => path === INGRESS_PATH && name.includes('session'));
  expect(await ours()).toHaveLength(1);
  await goTo(ana, 'Household');
  await button(ana, 'Sign out').click();
  await ana.getByLabel('Sign-in name').waitFor();
  expect(await ours()).toEqual([]);
});
