import { describe, expect, it, onTestFinished } from 'vitest';
import { openPostgres } from '../../src/store/postgres.ts';
import { CHATS, chore, PHONES, until, wiredHome } from '../channels/home.ts';
import { pushStandIn } from '../channels/stand-ins/push.ts';
import { BOT_TOKEN, telegramStandIn } from '../channels/stand-ins/telegram.ts';
import { ACCOUNT, twilioStandIn } from '../channels/stand-ins/twilio.ts';
import { scratch } from '../support/cli.ts';
import { withPostgres } from '../support/postgres.ts';
import { serving } from '../support/serving.ts';

describe('channels on PostgreSQL', () => {
  const postgres = withPostgres();

  it('link, send, retry, hear once and count', async () => {
    const home = await wiredHome({ store: await openPostgres(await postgres.newDatabase()) });
    const { twilio, sam } = home;
    await home.onWhatsApp(['Pat']);
    twilio.mishaps.push({ status: 429, code: 20429 });
    await home.claim();
    await home.pass(2);
    for (const message of twilio.taken) await twilio.report(message);
    expect((await home.latest('Pat')).status).toBe('delivered');

    await twilio.post(home.webhook, await home.write(PHONES.Pat, 'STOP'));
    await home.write(PHONES.Ben, '0000-0000-0000');
    await home.pat.post('members/Pat/channels/whatsapp/test');
    expect(await home.health('whatsapp')).toMatchObject({ failing: false, queued: 0, sent: 4, unreachable: 1 });

    const phone = home.push.browser();
    await sam.send('PUT', 'channels/push', {});
    for (const _ of [1, 2]) await sam.post('members/Sam/push_devices', phone.device);
    await sam.post('members/Sam/channels/push/test');
    expect(phone.shown()).toHaveLength(1);
    for (const path of ['members/Pat', 'channels/push']) expect((await sam.send('DELETE', path)).status).toBe(200);
    expect(home.server().logged).toEqual([]);
  });

  it('let two servers send each message once, and one of them at a time read the bot', async () => {
    const url = await postgres.newDatabase();
    const names = ['A', 'B', 'C', 'D', 'E', 'F'];
    const home = await wiredHome({ store: await openPostgres(url), chores: names.map((name) => chore(name, 'Ana')) });
    const { telegram } = home;
    await home.onTelegram(['Pat']);
    const { polls } = telegram.state;
    const store = await openPostgres(url);
    onTestFinished(() => store.close());
    const second = await home.another(store);
    home.server().households.onCommit(() => second.channels.outbox.wake());

    for (const name of names) await home.claim(name);
    await home.pass(30);
    await second.channels.outbox.idle();
    expect([telegram.sent.length, telegram.state.polls]).toEqual([names.length, polls]);

    await home.server().stop();
    telegram.write(CHATS.Pat, 'stop');
    await home.pass(5);
    await until(() => expect(telegram.sent).toHaveLength(names.length + 1));
    expect(second.logged).toEqual([]);
  });
});

it('records a SIGKILL in mid-send as unknown, and goes on with every channel', async () => {
  const twilio = await twilioStandIn(Date.now, (url) => url.replace('localhost', '127.0.0.1'));
  const [telegram, push] = [await telegramStandIn(Date.now), await pushStandIn()];
  const services = [
    '--twilio-url',
    twilio.url,
    '--telegram-url',
    telegram.url,
    '--allow-host',
    `127.0.0.1:${push.port}`,
  ];
  const flags = ['--data', scratch(), ...services];
  // With a public address the program prints that one, so the port is found on a first run without it.
  let server = await serving('bin/pitchin.js', flags);
  const { url } = server;
  const restart = async () => {
    await server.stop('SIGKILL');
    server = await serving('bin/pitchin.js', [
      ...flags,
      '--port',
      new URL(url).port,
      '--public-url',
      url.replace('127.0.0.1', 'localhost'),
    ]);
  };
  let cookie = '';
  const call = async (method: string, path: string, body?: object) => {
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { cookie, connection: 'close' },
      body: JSON.stringify(body),
    });
    cookie ||= response.headers.get('set-cookie')?.split(';')[0] ?? '';
    const text = await response.text();
    expect(response.ok, text).toBe(true);
    return JSON.parse(text);
  };
  const signIn = { secret: /#\/link\/(\S+)/.exec(server.output)?.[1], username: 'pat', password: 'correct horse' };
  const flat = { kind: 'adults', name: 'Flat', time_zone: 'UTC', admin: { name: 'Pat' }, members: [], starters: [] };
  const home = `/households/${(await call('POST', '/links/set_up', { ...signIn, ...flat })).household}`;
  const pat = `${home}/members/Pat`;
  await restart();

  const { whatsapp } = await call('PUT', `${home}/channels/whatsapp`, ACCOUNT);
  await call('PUT', `${home}/channels/telegram`, { bot_token: BOT_TOKEN });
  await call('PUT', `${home}/channels/push`, { contact: 'pat@chores.example' });
  const phone = push.browser();
  await call('POST', `${pat}/push_devices`, phone.device);
  twilio.mishaps.push('silence');
  const { code } = await call('POST', `${pat}/channels/whatsapp/code`);
  await twilio.post(whatsapp.webhook_url, twilio.receive(PHONES.Pat, code));
  await until(() => expect(twilio.taken).toHaveLength(1));
  await restart();

  expect(await call('GET', `${pat}/sent`)).toMatchObject([{ status: 'unknown', trouble: { code: 'interrupted' } }]);
  telegram.write(CHATS.Pat, `/start ${(await call('POST', `${pat}/channels/telegram/code`)).code}`);
  await until(() => expect(telegram.sent).toHaveLength(1));
  for (const channel of ['whatsapp', 'telegram', 'push']) await call('POST', `${pat}/channels/${channel}/test`);
  expect([twilio.taken.length, telegram.sent.length, phone.shown().length]).toEqual([2, 2, 1]);
  await server.stop('SIGTERM');
});
