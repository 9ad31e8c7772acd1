import type { Page } from 'playwright-core';
import type { EntitiesView, HomeView } from '../../../../src/schema/home/home-assistant.ts';
import { LONG, MARKUP, UNBROKEN } from '../../../support/odd-names.ts';

const named = (domain: string) =>
  [LONG, UNBROKEN, MARKUP].map((name, index) => ({ entity: `${domain}.e${index}`, name, area: name, state: 'on' }));
const devices = (domain: string) => named(domain).map((it) => ({ ...it, tier: 'confirm' as const, forbidden: null }));

const ENTITIES: EntitiesView = {
  unit: '°C',
  people: named('person'),
  lights: devices('light'),
  thermostats: devices('climate').map((it) => ({ ...it, min: 5, max: 30, step: 1, heats: true, cools: true })),
  sensors: named('sensor').map((it) => ({ ...it, unit: 'W', options: [], preset: null })),
  calendars: named('calendar'),
  proximity: named('sensor').map((it) => ({ ...it, distance: null })),
  switches: named('switch'),
  actions: devices('script'),
  devices: devices('light').map((it) => ({ ...it, services: ['turn_on'] })),
};

const HOME: HomeView = {
  health: {
    ...{ status: 'connected', since: null, sentence: 'Connected.', last_failure: null },
    home: { name: UNBROKEN, version: '2026.12.2', unit: '°C', admin: true },
  },
  house: { status: 'home', sentence: 'Someone is home.', until: null },
  setbacks: [{ entity: 'climate.e0', sentence: `${LONG} is set back.` }],
  appliances: [{ name: UNBROKEN, running: true, sentence: `${UNBROKEN} is running.` }],
  expected: [],
  held: [],
};

/** Some screens show little without Home Assistant and a public address, so the reads that need those are answered here. */
export async function pretendSmartHome(page: Page): Promise<void> {
  await page.addInitScript(
    (answers: Record<string, object>) => {
      const send = window.fetch.bind(window);
      window.fetch = async (address, init) => {
        const answer = answers[String(address).split('/').at(-1) ?? ''];
        if (answer) return Response.json(answer);
        const response = await send(address, init);
        if (!String(address).endsWith('/channels') || String(address).includes('/members/')) return response;
        const channels = await response.json();
        channels.whatsapp.webhook_url = 'https://chores.example/hooks/twilio/demo';
        channels.companion.hindrance = null;
        return Response.json(channels);
      };
    },
    { home: HOME, entities: ENTITIES },
  );
}
