import { gzipSync } from 'node:zlib';
import type { Response } from 'playwright-core';
import { expect } from 'vitest';
import { LANGUAGES } from '../../../src/schema/languages.ts';
import { test } from './fixtures.ts';
import { boardOf, FAMILY, join } from './steps.ts';

const BUDGET = 170_000;
const KINDS = ['script', 'stylesheet', 'font'];

// The fixture fails on any request to another origin.
test('the first screen keeps to its budget in every language, compressed and cacheable', async ({ pitchin, phone }) => {
  const ana = await join(await phone(await pitchin.importAndServe(FAMILY)));
  const { id } = (await boardOf(ana)).household;
  const storageState = { cookies: await ana.context().cookies(), origins: [] };
  const sizes: Record<string, number> = {};

  for (const language of LANGUAGES) {
    const changed = await ana.request.patch(`${pitchin.address}api/v1/households/${id}`, { data: { language } });
    expect(changed.status()).toBe(200);
    // Opened on an address with no scripts, so that the cache is still empty.
    const page = await phone(`${pitchin.address}healthz`, { storageState, locale: language });
    const loaded: Response[] = [];
    page.on('response', (response) => KINDS.includes(response.request().resourceType()) && loaded.push(response));
    await page.goto(pitchin.address);
    await page.locator(`html[lang^=${language}] .task`).first().waitFor();
    await page.evaluate(() => document.fonts.ready);

    expect(new Set(loaded.map((response) => response.request().resourceType()))).toEqual(new Set(KINDS));
    sizes[language] = 0;
    for (const response of loaded) {
      const kind = response.request().resourceType();
      const headers = response.headers();
      expect(headers['cache-control'], response.url()).toBe('public, max-age=31536000, immutable');
      // WOFF2 is compressed in itself.
      if (kind === 'font') expect(headers['content-type']).toBe('font/woff2');
      else expect(headers, response.url()).toMatchObject({ 'content-encoding': 'gzip', vary: 'Accept-Encoding' });
      if (kind === 'script') sizes[language] += gzipSync(await response.body()).length;
    }
    await page.close();
  }

  console.log('Bytes of gzipped JavaScript on the first screen:', sizes);
  expect(Math.max(...Object.values(sizes))).toBeLessThanOrEqual(BUDGET);
  // A browser must ask again for the two files that name the others.
  for (const name of ['', 'sw.js'])
    expect((await fetch(pitchin.address + name)).headers.get('Cache-Control')).toBe('no-cache');
});
