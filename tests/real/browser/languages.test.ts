import { expect } from 'vitest';
import { app as de } from '../../../src/locales/de/app.ts';
import { de as deServer } from '../../../src/locales/de/index.ts';
import { app as es } from '../../../src/locales/es/app.ts';
import { test } from './fixtures.ts';
import { boardOf, button, goTo, PASSWORD, sees, sheet, submit } from './steps.ts';

test('a household is set up in its browser’s language, and a member then chooses another', async ({
  pitchin,
  phone,
}) => {
  await pitchin.serve();
  const page = await phone(await pitchin.printed(/(http\S+#\/link\/\S+)/), { locale: 'de-AT' });
  const catalogues = () =>
    page.evaluate(() => performance.getEntriesByType('resource').filter(({ name }) => /\/app-.*js$/.test(name)).length);
  const language = () => page.locator('html').getAttribute('lang');
  await sees(page, de.languages.modelTranslated);
  await button(page, de.setUp.next).click();
  await page.getByLabel(de.setUp.you.name, { exact: true }).fill('Ana');
  await page.locator('[type="password"]').fill(PASSWORD);
  await button(page, de.setUp.next).click();
  await button(page, de.setUp.next).click();
  await sees(page, deServer.starters.dishes);
  await button(page, de.setUp.finish).click();
  await goTo(page, de.tabs.household);
  expect([(await boardOf(page)).household.language, await language(), await catalogues()]).toEqual([
    'de-AT',
    'de-AT',
    1,
  ]);

  await button(page, new RegExp(`^${de.languages.title}`)).click();
  await sheet(page).getByRole('combobox', { name: de.languages.title }).selectOption('es');
  await sheet(page).getByRole('combobox', { name: de.languages.region }).selectOption('US');
  await submit(page, de.common.save);
  await goTo(page, es.tabs.history);
  await sees(page, /\d:\d\d\sp\.\s?m\./);
  expect([(await boardOf(page)).household.language, await language()]).toEqual(['de-AT', 'es-US']);

  await page.reload();
  await page.getByRole('button', { name: es.chores.add }).first().click();
  await sheet(page).getByRole('radio', { name: es.editor.when.days }).check();
  expect(await sheet(page).locator('.weekdays .unseen').first().textContent()).toBe('domingo');
  expect(await catalogues()).toBe(1);
});
