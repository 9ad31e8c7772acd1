import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { test as base, expect } from 'vitest';
import { type Build, launchChromium } from './chromium.ts';
import { Pitchin, zoneAtNoon } from './pitchin.ts';

interface Fixtures {
  chromium: Browser;
  pitchin: Pitchin;
  /** Opens an address on a phone with no cookies, and unless asked for no service worker, which fetches the whole app. */
  phone(address: string, options?: BrowserContextOptions): Promise<Page>;
}

const PATIENCE_MS = 30_000;

/** Any test also fails on a script error, a missing translation, a blocked resource or a request to another origin. */
const testIn = (build: Build) =>
  base.extend<Fixtures>({
    chromium: [
      // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
      async ({}, use): Promise<void> => {
        const browser = await launchChromium(build);
        await use(browser);
        await browser.close();
      },
      { scope: 'file' },
    ],
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
    pitchin: async ({}, use): Promise<void> => {
      const pitchin = new Pitchin();
      await use(pitchin);
      await pitchin.remove();
    },
    phone: async ({ chromium }, use): Promise<void> => {
      const contexts: BrowserContext[] = [];
      const faults: string[] = [];
      await use(async (address, options) => {
        const context = await chromium.newContext({
          viewport: { width: 360, height: 740 },
          locale: 'en-GB',
          timezoneId: zoneAtNoon(),
          reducedMotion: 'reduce',
          serviceWorkers: 'block',
          ...options,
        });
        contexts.push(context);
        context.setDefaultTimeout(PATIENCE_MS);
        const page = await context.newPage();
        page.on('pageerror', (error) => faults.push(error.message));
        page.on('console', (message) => {
          // Chromium logs every refusal and every failed reconnection, which the tests cause on purpose.
          if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
            faults.push(message.text());
        });
        page.on('request', (request) => {
          if (new URL(request.url()).origin !== new URL(address).origin) faults.push(request.url());
        });
        await page.goto(address);
        return page;
      });
      for (const context of contexts) await context.close();
      expect(faults).toEqual([]);
    },
  });

export const test = testIn('shell');
export const testInWholeBrowser = testIn('whole');
