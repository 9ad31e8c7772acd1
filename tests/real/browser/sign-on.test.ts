import { expect } from 'vitest';
import { startProvider } from '../../support/provider.ts';
import { test } from './fixtures.ts';
import { button, FAMILY, goTo, sees } from './steps.ts';

test('a member joins and signs in through an OpenID Connect provider', async ({ pitchin, chromium }) => {
  const link = await pitchin.importAndServe(FAMILY);
  await pitchin.kill();
  const { settings } = await startProvider(pitchin.address.slice(0, -1));
  pitchin.env = {
    PITCHIN_PUBLIC_URL: settings.address,
    PITCHIN_OIDC_ISSUER: settings.issuer,
    PITCHIN_OIDC_CLIENT_ID: settings.clientId,
    PITCHIN_OIDC_CLIENT_SECRET: settings.clientSecret ?? '',
    PITCHIN_OIDC_NAME: settings.name,
  };
  await pitchin.serve();

  // Not the `phone` fixture, which allows no other origin.
  const context = await chromium.newContext({ viewport: { width: 360, height: 740 } });
  const page = await context.newPage();
  async function signOn(account: string) {
    await button(page, 'Continue with Home ID').click();
    await page.getByLabel('Account').fill(account);
    await button(page, 'Let me in').click();
  }

  await page.goto(link);
  await signOn('<b>ana</b>');
  await goTo(page, 'Household');
  await sees(page, 'Connected as <b>ana</b>');
  expect([page.url(), await button(page, 'Change password').count()]).toEqual([`${pitchin.address}#/household`, 0]);

  await context.clearCookies();
  await page.goto(`${pitchin.address}#/rota`);
  await page.reload();
  await signOn('stranger');
  await sees(page, 'That account is not connected to anyone here.');
  await button(page, 'Go back').click();

  await context.clearCookies();
  await signOn('<b>ana</b>');
  await page.getByRole('heading', { name: 'Rota' }).waitFor();
  await context.close();
});
