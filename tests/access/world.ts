// Two households with something of everything, and every kind of caller.
import { expect, onTestFinished, vi } from 'vitest';
import { issueSetUpLink } from '../../src/managers/accounts/links.ts';
import { Darkroom } from '../../src/photos/darkroom.ts';
import { Channels } from '../../src/runtime/channels.ts';
import { SimulatedClock } from '../../src/runtime/clock.ts';
import type { ProviderSettings } from '../../src/runtime/provider.ts';
import { pushStandIn } from '../channels/stand-ins/push.ts';
import { BOT_TOKEN, telegramStandIn } from '../channels/stand-ins/telegram.ts';
import { ACCOUNT, TEMPLATES, twilioStandIn } from '../channels/stand-ins/twilio.ts';
import { receiver } from '../feeds/receiver.ts';
import { scratch } from '../support/cli.ts';
import { keepPhoto, prints } from '../support/photos.ts';
import { berlin, DISHES, testServer } from '../support/server.ts';
import { givePassword, givePin, PASSWORD, PIN } from './passwords.ts';
import { brokerStandIn, HOME_TOKEN, homeStandIn } from './stand-ins.ts';

export const PUBLIC_URL = 'https://chores.example';
export const BROKER_PASSWORD = 'broker-password-0123456789';

export type Server = Awaited<ReturnType<typeof testServer>>;
export type Client = ReturnType<Server['client']>;
export type World = Awaited<ReturnType<typeof newWorld>>;

export const cookieOf = ({ headers }: { headers: Headers }) =>
  headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');

export async function must(sending: ReturnType<Client['send']>) {
  const { status, body } = await sending;
  if (status !== 200) expect.fail(`While preparing: ${JSON.stringify(body)}`);
  return body;
}

/** Nothing is sent or polled in the background, so whatever is written, a call wrote. */
export async function newWorld(provider?: ProviderSettings) {
  const clock = new SimulatedClock(berlin('2027-03-01T08:00'));
  const now = () => clock.now();
  const [twilio, telegram] = [await twilioStandIn(now, (url) => url), await telegramStandIn(now)];
  const [push, hook, home, broker] = [
    await pushStandIn(),
    await receiver(),
    await homeStandIn(),
    await brokerStandIn(),
  ];
  const quiet = vi.spyOn(Channels.prototype, 'start').mockResolvedValue();
  const develop = vi.spyOn(Darkroom.prototype, 'develop').mockResolvedValue({ ok: true, result: prints() });
  onTestFinished(() => develop.mockRestore());
  const server = await testServer({
    clock,
    provider,
    publicUrl: PUBLIC_URL,
    backups: scratch(),
    logging: { level: 'debug', format: 'json' },
    outside: {
      twilioUrl: twilio.url,
      telegramUrl: telegram.url,
      allowHost: [push, hook, home, broker].map(({ port }) => `127.0.0.1:${port}`),
    },
  }).finally(() => quiet.mockRestore());
  const { households, client } = server;
  const secrets: Record<string, string> = {
    password: PASSWORD,
    pin: PIN,
    'Twilio token': ACCOUNT.auth_token,
    'Telegram token': BOT_TOKEN.split(':')[1],
    'Home Assistant token': HOME_TOKEN,
    'broker password': BROKER_PASSWORD,
    ...(provider?.clientSecret && { 'provider secret': provider.clientSecret }),
  };
  const plant = (kind: string, secret: string) => {
    secrets[`${kind} ${Object.keys(secrets).length}`] = secret;
    return secret;
  };

  async function furnish(prefix: string, sender: string) {
    const { id, idOf, sam, pat, link, ...rest } = await server.household([
      { ...DISHES, checklist: ['Dry'] },
      { ...DISHES, name: 'Bins' },
    ]);
    const withCookie = (answer: { headers: Headers }) => {
      for (const pair of cookieOf(answer).split('; ')) plant('cookie', pair.split('=')[1]);
      return { Cookie: cookieOf(answer) };
    };
    const signIn = async (name: string) =>
      withCookie(await client().post('/api/v1/session', { username: prefix + name, password: PASSWORD }));
    const tablet = async (unlocked?: string) => {
      const { code } = await must(sam.post('tablets', { name: 'Kitchen' }));
      const headers = withCookie(await client().post('/api/v1/wall/pair', { code }));
      if (unlocked) await must(client(headers).post('/api/v1/wall/unlock', { member: unlocked, pin: PIN }));
      return headers;
    };
    const token = async (body: object) => ({
      Authorization: `Bearer ${plant('token', (await rest.token(body)).secret)}`,
    });
    for (const name of ['Ana', 'Ben', 'Pat', 'Sam']) {
      await givePassword(households, id, idOf(name), prefix + name);
      await givePin(households, id, idOf(name));
    }

    await must(sam.send('PUT', 'channels/whatsapp', { ...ACCOUNT, sender, templates: TEMPLATES }));
    await must(sam.send('PUT', 'channels/push', {}));
    await must(sam.send('PUT', 'home_assistant', { url: home.url, token: HOME_TOKEN }));
    await must(sam.send('PUT', 'channels/companion'));
    await must(sam.send('PUT', 'mqtt', { url: broker.url, username: 'pitchin', password: BROKER_PASSWORD }));
    const browser = push.browser().device;
    plant('push secret', browser.keys.auth);
    const webhook = await must(sam.post('webhooks', { name: 'Hook', url: hook.url, events: ['work'] }));
    plant('webhook secret', webhook.secret);
    const calendar = await must(rest.ana.post('calendar_links', { member: 'Ana' }));
    await tablet();
    const made = async (path: string, body: object) => Object.values(await must(pat.post(path, body)))[0] as string;
    await must(pat.post('members/Ana/adjust', { points: 20 }));

    const ids = {
      member: idOf('Ana'),
      chore: (await sam.get('chores/Dishes')).id,
      reward: await made('rewards', { name: 'Film', cost: 1 }),
      preset: await made('presets', { name: 'Kind', points: 1, kind: 'bonus' }),
      goal: await made('goals', { name: 'Weekly', every: 'week' }),
      photo: await keepPhoto(households, id, idOf('Ana')),
      device: (await must(rest.ana.post('members/Ana/push_devices', browser))).id,
      token: (await rest.token({ member: 'Ben', scope: 'full' })).id,
      sign_in: (await rest.ana.get('members/Ana/sign_ins'))[0].id,
      webhook: webhook.id,
      link: calendar.id,
      tablet: (await sam.get('tablets'))[0].id,
    };
    return {
      ...{ id, idOf, ids, signIn, tablet, token, link },
      pat: client(await signIn('Pat'), id),
      sam: client(await signIn('Sam'), id),
      ana: client(await signIn('Ana'), id),
      bins: (await sam.get('chores/Bins')).id,
      calendarKey: plant('calendar key', new URL(calendar.url).searchParams.get('key') ?? ''),
      invitation: plant('invitation', await link('Ben')),
      linkCode: plant('link code', (await must(sam.post('members/Ben/channels/whatsapp/code'))).code),
    };
  }

  const [ours, theirs] = [await furnish('', ACCOUNT.sender), await furnish('Other ', '+15550008888')];
  await must(ours.sam.send('PUT', 'channels/telegram', { bot_token: BOT_TOKEN }));
  const signedOut = await ours.signIn('Sam');
  await must(client(signedOut).send('DELETE', '/api/v1/session'));
  const theirAdmin = await theirs.signIn('Sam');
  const callers = {
    nobody: {},
    'a sign-in that has ended': signedOut,
    'the admin’s browser, sent by another site': { ...(await ours.signIn('Sam')), 'Sec-Fetch-Site': 'cross-site' },
    'the member': await ours.signIn('Ana'),
    'another member': await ours.signIn('Ben'),
    'an approver': await ours.signIn('Pat'),
    'an admin': await ours.signIn('Sam'),
    'a tablet': await ours.tablet(),
    'a tablet with the member’s PIN': await ours.tablet('Ana'),
    'a tablet with another member’s PIN': await ours.tablet('Ben'),
    'a tablet with an approver’s PIN': await ours.tablet('Pat'),
    'the member’s token': await ours.token({ member: 'Ana', scope: 'full' }),
    'the member’s token for this chore': await ours.token({ member: 'Ana', scope: 'one_chore', chore: ours.ids.chore }),
    'an admin’s read-only token': await ours.token({ member: 'Sam', scope: 'read_only' }),
    'an admin’s token for this chore': await ours.token({ member: 'Sam', scope: 'one_chore', chore: ours.ids.chore }),
    'an admin’s token for another chore': await ours.token({ member: 'Sam', scope: 'one_chore', chore: ours.bins }),
    'another household’s admin': theirAdmin,
    'another household’s admin, at their own address': theirAdmin,
    'another household’s tablet, with an approver’s PIN': await theirs.tablet('Pat'),
  };
  const pairingCode = plant('pairing code', (await must(ours.sam.post('tablets', { name: 'Hall' }))).code);
  const setUpLink = plant('set-up link', (await issueSetUpLink(households, { firstRun: false })).secret);
  const backup = await server.shelf.add({ at: now(), reason: 'nightly', household: ours.id }, (file) =>
    server.store.backUp(file, ours.id),
  );

  // What the server made up by itself, and what it keeps in place of a secret.
  for (const table of ['accounts', 'credentials', 'links', 'pins', 'tablets', 'calendar_links', 'channels']) {
    const rows = JSON.stringify(await server.store.db.selectFrom(table).selectAll().execute());
    const found = [...rows.matchAll(/"(\w+_hash|private_key)\\?":\\?"([^"\\]+)/g)];
    expect(found, table).not.toEqual([]);
    for (const [, kind, secret] of found) plant(kind, secret.split('$').at(-1) ?? '');
  }
  const spellings = Object.entries(secrets).flatMap(([kind, secret]) =>
    [...new Set([secret, encodeURIComponent(secret), btoa(secret).replace(/=+$/, '')])].map((text) => ({ kind, text })),
  );
  const anySecret = new RegExp(spellings.map(({ text }) => text.replace(/\W/g, '\\$&')).join('|'));
  /** The kinds of the planted secrets that it holds. */
  const secretsIn = (whole: string) =>
    anySecret.test(whole) ? spellings.filter(({ text }) => whole.includes(text)).map(({ kind }) => kind) : [];

  const standIns = { twilio, telegram, push, hook, home, broker };
  return { server, ours, theirs, callers, pairingCode, setUpLink, backup: backup.id, secrets, secretsIn, ...standIns };
}
