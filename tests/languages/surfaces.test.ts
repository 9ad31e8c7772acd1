// Each surface in another language. The household speaks German, and Ana has chosen French.
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { obey } from '../../src/home-assistant/mqtt/commands.ts';
import type { Message } from '../../src/home-assistant/mqtt/discovery.ts';
import { openNotebook } from '../../src/home-assistant/mqtt/notebook.ts';
import { Publisher } from '../../src/home-assistant/mqtt/publisher.ts';
import { de } from '../../src/locales/de/index.ts';
import { es } from '../../src/locales/es/index.ts';
import { fr } from '../../src/locales/fr/index.ts';
import { languageFor } from '../../src/locales/translate.ts';
import { issueSetUpLink } from '../../src/managers/accounts/links.ts';
import type { MqttSettings } from '../../src/schema/home/mqtt.ts';
import { localeAmong } from '../../src/schema/languages.ts';
import { CHATS, PHONES, wiredHome } from '../channels/home.ts';
import { scratchFile } from '../support/cli.ts';
import { DISHES, testServer } from '../support/server.ts';
import { pair } from '../support/wall.ts';

async function mixedHome() {
  const server = await testServer();
  const home = await server.household([{ ...DISHES, points: 2.5 }], { language: 'de' });
  expect((await home.ana.send('PATCH', 'members/Ana/inbox', { language: 'fr' })).status).toBe(200);
  return { server, ...home };
}

it.each([
  [['de-at'], 'de-AT'],
  [['fr_CA.UTF-8'], 'fr-CA'],
  [['de_DE@euro'], 'de-DE'],
  [['pl', 'es-419', 'en'], 'es-419'],
  [['de-Latn-CH'], 'de-CH'],
  [['C', 'den', '*', ''], undefined],
])('of %j, Pitchin speaks %s', (wishes, locale) => {
  expect(localeAmong(wishes)).toBe(locale);
});

describe('the API', () => {
  it('refuses a member in their own language, or else the household’s, whatever the browser asks for', async () => {
    const { ana, ben } = await mixedHome();
    const asks = { 'Accept-Language': 'es' };
    expect((await ana.post('tokens', { name: 'x', member: 'Ana', scope: 'full' }, asks)).body.detail).toBe(
      fr.refusals.not_admin,
    );
    expect((await ben.send('GET', 'tokens', undefined, asks)).body.detail).toBe(de.refusals.not_admin);
  });

  it('refuses a stranger in the best language that they ask for', async () => {
    const { server } = await mixedHome();
    const detail = async (path: string, wish: string) =>
      (await server.client({ 'Accept-Language': wish }).get(path)).detail;
    expect(await detail('/api/v1/session', 'pl, fr;q=0.5, es-MX;q=0.8, de;q=0')).toBe(es.refusals.not_signed_in);
    expect(await detail('/api/v1/nothing', 'de')).toBe(de.refusals.not_found);
    expect(await detail('/api/v1/session', 'pl;;q=x,')).toBe(languageFor('en').t('refusals.not_signed_in'));
  });

  it('names a language that it does not speak, and lets nobody choose another member’s', async () => {
    const { ana } = await mixedHome();
    const { status, body } = await ana.send('PATCH', 'members/Ana/inbox', { language: 'klingon' });
    expect([status, body.detail]).toEqual([422, expect.stringMatching(/ne parle pas.*klingon/)]);
    expect((await ana.send('PATCH', 'members/Ben/inbox', { language: 'es' })).status).toBe(403);
    expect((await ana.get('board')).language).toBe('fr');
    await ana.send('PATCH', 'members/Ana/inbox', { language: null });
    expect((await ana.get('board')).language).toBe('de');
  });

  it('words one history for each reader, with their own numbers', async () => {
    const { ana, pat, sam } = await mixedHome();
    await sam.send('PATCH', 'members/Sam/inbox', { language: 'de-CH' });
    await ana.post('chores/Dishes/claim', { member: 'Ana' });
    await pat.post('chores/Dishes/approve', { member: 'Ana' });
    const csv = async (reader: typeof ana) => (await reader.open('GET', 'history.csv')).text();
    expect(await csv(ana)).toContain('2,5 points');
    expect(await csv(pat)).toContain('2,5 Punkte');
    expect(await csv(sam)).toContain('2.5 Punkte');
  });

  it('keeps the region’s clock', async () => {
    const { ben } = await mixedHome();
    const summaryIn = async (language: string) => {
      await ben.send('PATCH', 'members/Ben/inbox', { language });
      return (await ben.get('chores/Dishes')).summary;
    };
    expect(await summaryIn('en-US')).toMatch(/6:00\sPM/);
    expect(await summaryIn('en')).toContain('18:00');
  });

  it('sets a household up in the language of its browser', async () => {
    const server = await testServer();
    const { secret } = await issueSetUpLink(server.households, { firstRun: true });
    const { body } = await server.client({ 'Accept-Language': 'es-MX' }).post('/api/v1/links/set_up', {
      ...{ secret, username: 'ana', password: 'correct horse', kind: 'family', name: 'Casa' },
      ...{ time_zone: 'America/Mexico_City', admin: { name: 'Ana' }, members: [], starters: ['dishes'] },
    });
    expect((await server.households.read(body.household))?.household).toMatchObject({
      settings: { language: 'es-MX' },
      chores: [{ settings: { name: es.starters.dishes } }],
    });
  });
});

it('gives the wall the household’s language, even if a member with another has paired it', async () => {
  const { server, sam } = await mixedHome();
  await sam.send('PATCH', 'members/Sam/inbox', { language: 'es' });
  const tablet = await pair(server, sam);
  expect((await tablet.wall()).language).toBe('de');
  const { detail } = await tablet.act('approve', { claim: 'none', chore: 'none', member: 'Ana' });
  expect(detail).toBe(de.refusals.pin_needed);
});

it('writes a member’s calendar in their language, and the household’s in its own', async () => {
  const { server, sam } = await mixedHome();
  const feed = async (member: string | null) => {
    const { path } = (await sam.post('calendar_links', { member })).body;
    return (await (await server.client().open('GET', `/${path}`)).text()).replaceAll('\r\n ', '');
  };
  expect(await feed('Ana')).toMatch(/X-WR-CALNAME:.*[tT]âches/);
  expect(await feed(null)).toMatch(/X-WR-CALNAME:.*Aufgaben/);
});

it('answers and writes to each member in their own language, and hears STOP from all', async () => {
  const home = await wiredHome();
  const { telegram, twilio, admin } = home;
  await admin().send('PATCH', '', { language: 'de' });
  await admin().send('PATCH', 'members/Ana/inbox', { language: 'es' });
  await home.onWhatsApp(['Ana']);
  await home.onTelegram(['Pat']);
  await home.write(PHONES.Ana, 'did the dishes');
  expect(twilio.taken.at(-1)?.text).toMatch(/marcado «Dishes»/);
  expect(telegram.chat(CHATS.Pat)[0]?.buttons.map(({ text }) => text)).toEqual([
    de.messages.button.approve,
    de.messages.button.disapprove,
  ]);
  await home.write(PHONES.Ana, 'STOP');
  expect(twilio.taken.at(-1)?.text).toBe(es.channels.replies.stopped);
});

describe('Home Assistant', () => {
  const settings = { discovery_prefix: 'homeassistant', approves_as: null } as MqttSettings;

  it('is given names in the household’s language, under the same topics and entity ids', async () => {
    const { server, id, sam } = await mixedHome();
    const post = { households: server.households, household: id, settings };
    async function connect() {
      const configs = new Map<string, { name: string; default_entity_id: string }>();
      const publisher = new Publisher(post, await openNotebook(post), async (messages: Message[]) => {
        for (const { topic, payload } of messages)
          if (topic.endsWith('/config')) configs.set(topic, JSON.parse(payload));
      });
      await publisher.show();
      const ids = () => [...configs].map(([topic, config]) => [topic, config.default_entity_id]);
      return { publisher, ids, names: () => [...configs.values()].map(({ name }) => name) };
    }
    const { publisher, ids, names } = await connect();
    const before = ids();
    expect(names()).toContain(de.mqtt.names.overdue);
    expect(before.flat().map((text) => text.split('_ana_')[1])).toEqual(
      expect.arrayContaining(['overdue', 'due_today', 'balance']),
    );

    await sam.send('PATCH', '', { language: 'es' });
    await publisher.show();
    expect(names()).toContain(es.mqtt.names.overdue);
    expect(names()).not.toContain(de.mqtt.names.overdue);
    expect(ids()).toEqual(before);
  });

  it('is told in that language why a command was refused', async () => {
    const { server, id } = await mixedHome();
    const post = { households: server.households, household: id, settings };
    const { payload } = await obey(post, { topic: '', payload: '{}', retain: true }, expect.unreachable);
    expect(JSON.parse(payload)).toMatchObject({ code: 'retained_command', detail: de.refusals.retained_command });
  });
});

describe('the command line', () => {
  /** It reads its variables when it is loaded. */
  async function pitchinWith(variables: Record<string, string>) {
    const unset = { PITCHIN_LANGUAGE: '', LC_ALL: '', LC_MESSAGES: '', LANG: '' };
    for (const [name, value] of Object.entries({ ...unset, ...variables })) vi.stubEnv(name, value);
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.resetModules();
    const { runCli } = await import('../../src/cli/program.ts');
    const { rehearse } = await import('../../src/importing/rehearse.ts');
    return async (...args: string[]) => {
      const lines: string[] = [];
      const say = (line: string) => void lines.push(line);
      await runCli(args, { out: say, err: say, clock: { now: Date.now }, stopped: async () => {}, rehearse });
      return lines.join('\n');
    };
  }

  it('helps, complains and reports an import in the language of LANG', async () => {
    const pitchin = await pitchinWith({ LANG: 'de_DE.UTF-8' });
    expect(await pitchin('--help')).toMatch(/^Aufruf: pitchin[\s\S]*Befehle:/);
    expect(await pitchin('serf')).toBe('Den Befehl „serf“ gibt es nicht. Meintest du serve?');
    expect(await pitchin('import')).toBe('Der Befehl braucht file.');
    const file = scratchFile('home.yaml', 'members: [{ name: Ana }]\nrewards: [{ name: Kino, cost: 1 }]');
    const report = await pitchin('import', file, '--dry-run', '--time-zone', 'Europe/Berlin');
    expect(report).toContain('1 Belohnung');
    expect(report).toContain(de.cli.nothing_stored);
  });

  it('lets LC_ALL overrule it, and makes the demo in that language', async () => {
    const pitchin = await pitchinWith({ LANG: 'de_DE.UTF-8', LC_ALL: 'fr_FR.UTF-8' });
    const printed = await pitchin('serve', '--demo', '--port', '0');
    expect(printed).toContain('mot de passe');
    expect(printed).toContain(fr.demo.admin);
  });
});
