import { describe, expect, it } from 'vitest';
import { testServer } from '../support/server.ts';
import { CHATS, PHONES, PUBLIC_URL, until, wiredHome } from './home.ts';
import { BOT_TOKEN } from './stand-ins/telegram.ts';
import { ACCOUNT, TEMPLATES } from './stand-ins/twilio.ts';

describe('setting a channel up', () => {
  it('is for the admin alone, and calls nobody for anyone else', async () => {
    const { pat, token, twilio } = await wiredHome();
    const reader = await token({ member: 'Sam', scope: 'read_only' });
    expect((await pat.get('channels')).code).toBe('not_admin');
    const requests = [
      ['PUT', 'channels/whatsapp', ACCOUNT],
      ['PUT', 'channels/telegram', { bot_token: BOT_TOKEN }],
      ['PUT', 'channels/push', {}],
      ['DELETE', 'channels/push'],
    ] as [string, string, object?][];
    for (const request of requests) {
      expect((await pat.send(...request)).body.code).toBe('not_admin');
      expect((await reader.send(...request)).body.code).toBe('token_too_narrow');
    }
    expect(twilio.calls.lists).toBe(0);
  });

  it('tries credentials before it stores them', async () => {
    const { sam } = await wiredHome();
    const twilio = await sam.send('PUT', 'channels/whatsapp', { ...ACCOUNT, auth_token: 'not-the-token' });
    const telegram = await sam.send('PUT', 'channels/telegram', { bot_token: `${BOT_TOKEN}x` });
    for (const { body } of [twilio, telegram]) expect(body.detail).toMatch(/did not accept the token/);
    expect(await sam.get('channels')).toMatchObject({ whatsapp: { settings: null }, telegram: { settings: null } });
  });

  it('says that WhatsApp needs a public address', async () => {
    const server = await testServer();
    const { id, sam } = await server.household();
    expect((await sam.get('channels')).whatsapp.webhook_url).toBeNull();
    expect((await sam.send('PUT', 'channels/whatsapp', ACCOUNT)).body.detail).toContain('--public-url');
    expect((await server.client().post(`/hooks/twilio/${id}`, 'Body=x')).body.detail).toContain('--public-url');
  });

  it('keeps the token and the links when only the templates change, and drops links with the number', async () => {
    const home = await wiredHome();
    await home.onWhatsApp(['Ana'], {});
    const change = (sender: string) =>
      home.sam.send('PUT', 'channels/whatsapp', { account_sid: ACCOUNT.account_sid, sender, templates: TEMPLATES });
    expect((await change('+1 (555) 000-9999')).body.whatsapp).toMatchObject({
      settings: { sender: ACCOUNT.sender, templates: TEMPLATES },
      webhook_url: `${PUBLIC_URL}/hooks/twilio/${home.id}#rc=2&rp=all`,
    });
    expect((await home.ana.post('members/Ana/channels/whatsapp/test')).body.status).toBe('sent');
    expect(home.twilio.chat(PHONES.Ana)).toMatchObject([{ text: expect.stringContaining('Hello Ana!') }]);

    await change('+15550008888');
    expect((await home.ana.get('members/Ana/channels')).whatsapp).toEqual({ set_up: true, link: null });
    expect(await home.channelOf('Ana')).toBe('app');
  });

  it('gives a bot to one household at a time, and stops listening once it is removed', async () => {
    const home = await wiredHome();
    await home.onTelegram(['Ana']);
    const neighbours = await home.server().household();
    const take = () => neighbours.sam.send('PUT', 'channels/telegram', { bot_token: BOT_TOKEN });
    expect((await take()).body.code).toBe('channel_in_use');

    expect((await home.sam.send('DELETE', 'channels/telegram')).body.telegram.settings).toBeNull();
    await until(() => expect(home.telegram.isPolled()).toBe(false));
    expect(await home.channelOf('Ana')).toBe('app');
    expect((await take()).status).toBe(200);
  });

  it('shows no secret in an answer, an export, the history or the log', async () => {
    const home = await wiredHome();
    const { sam, store } = home;
    await home.onWhatsApp(['Ana']);
    await home.onTelegram(['Ben']);
    const { device } = home.push.browser();
    const seen: unknown[] = [
      await sam.send('PUT', 'channels/push', {}),
      await sam.post('members/Sam/push_devices', device),
    ];
    home.twilio.mishaps.push({ status: 400, code: 12345 });
    home.telegram.refusals.sendMessage?.push({ error_code: 400 });
    seen.push(
      await sam.post('members/Ana/channels/whatsapp/test'),
      await sam.post('members/Ben/channels/telegram/test'),
    );
    seen.push(await sam.send('PUT', 'channels/telegram', { bot_token: `${BOT_TOKEN} !` }));
    seen.push(await sam.send('PUT', 'channels/whatsapp', { ...ACCOUNT, auth_token: `${ACCOUNT.auth_token} !` }));
    const members = ['Ana', 'Ben', 'Sam'].flatMap((name) => [`members/${name}/channels`, `members/${name}/sent`]);
    for (const path of ['channels', 'export', 'history', ...members]) seen.push(await sam.get(path));

    const row = await store.db
      .selectFrom('channels')
      .selectAll()
      .where('channel', '=', 'push')
      .executeTakeFirstOrThrow();
    const secrets = [
      ACCOUNT.auth_token,
      BOT_TOKEN,
      JSON.parse(row.settings).private_key,
      device.endpoint,
      device.keys.auth,
    ];
    const all = JSON.stringify([seen, home.server().logged]);
    expect([...secrets, PHONES.Ana].filter((secret) => all.includes(secret))).toEqual([]);
    expect(all).toContain('Sam set up WhatsApp.');
  });
});

describe('linking a chat', () => {
  async function withWhatsApp() {
    const home = await wiredHome();
    await home.onWhatsApp([]);
    const linkOf = async (name: string) => (await home.sam.get(`members/${name}/channels`)).whatsapp.link;
    return { ...home, linkOf };
  }

  it('is a member’s own business, and an admin’s', async () => {
    const { ana, pat, twilio, write, linkOf, channelOf } = await withWhatsApp();
    for (const [method, path] of [
      ['POST', 'channels/whatsapp/code'],
      ['POST', 'channels/whatsapp/test'],
      ['DELETE', 'channels/whatsapp'],
      ['GET', 'channels'],
      ['GET', 'sent'],
    ] as const) {
      expect((await pat.send(method, `members/Ana/${path}`)).body.code).toBe('not_admin');
    }
    const { code, url } = (await ana.post('members/Ana/channels/whatsapp/code')).body;
    expect(url).toBe(`https://wa.me/15550009999?text=${code}`);
    await write(PHONES.Ana, ` ${code.replaceAll('-', ' ')} `);
    expect(twilio.chat(PHONES.Ana)).toMatchObject([{ text: expect.stringContaining('linked to Home') }]);
    expect([await linkOf('Ana'), await channelOf('Ana')]).toMatchObject([{ label: '…0001' }, 'whatsapp']);

    await ana.send('DELETE', 'members/Ana/channels/whatsapp');
    expect([await linkOf('Ana'), await channelOf('Ana')]).toEqual([null, 'app']);
  });

  it('takes a code once, for a quarter of an hour, on its own channel, until there is a newer one', async () => {
    const home = await withWhatsApp();
    await home.onTelegram([]);
    const expired = await home.code('Ana', 'whatsapp');
    await home.pass(15 * 60);
    await home.write(PHONES.Ana, expired);
    const [replaced, good] = [await home.code('Ana', 'whatsapp'), await home.code('Ana', 'whatsapp')];
    await home.write(PHONES.Ana, replaced);
    home.telegram.write(CHATS.Ana, good);
    await home.polled();
    expect(await home.channelOf('Ana')).toBe('app');

    await home.write(PHONES.Ana, good);
    await home.write(PHONES.Ben, good);
    expect((await home.linkOf('Ana')).label).toBe('…0001');
    expect(home.twilio.chat(PHONES.Ben)).toMatchObject([
      { text: 'That code is wrong or has expired. Ask for a new one.' },
    ]);
  });

  it('stops listening to someone who guesses, and to nobody else', async () => {
    const home = await withWhatsApp();
    const code = await home.code('Ana', 'whatsapp');
    for (let guess = 0; guess < 7; guess += 1) await home.write(PHONES.Ben, `0000-0000-000${guess}`);
    await home.write(PHONES.Ben, code);
    expect([home.twilio.chat(PHONES.Ben).length, await home.linkOf('Ana')]).toEqual([5, null]);
    await home.write(PHONES.Ana, code);
    expect((await home.linkOf('Ana')).label).toBe('…0001');
  });

  it('limits codes and tests', async () => {
    const { ana } = await withWhatsApp();
    const statuses = async (action: string, times: number) => {
      const answers = Array.from({ length: times }, () => ana.post(`members/Ana/channels/whatsapp/${action}`));
      return (await Promise.all(answers)).map(({ status }) => status).filter((status) => status !== 200);
    };
    expect([await statuses('code', 11), await statuses('test', 21)]).toEqual([[429], [429]]);
  });

  it('moves a phone to whoever linked it last, and forgets a member who leaves', async () => {
    const home = await withWhatsApp();
    await home.write(PHONES.Ana, await home.code('Ana', 'whatsapp'));
    await home.write(PHONES.Ana, await home.code('Ben', 'whatsapp'));
    expect([await home.channelOf('Ana'), await home.channelOf('Ben')]).toEqual(['app', 'whatsapp']);

    await home.sam.send('DELETE', 'members/Ben');
    await home.write(PHONES.Ana, 'help');
    expect(home.twilio.taken).toHaveLength(2);
    expect(await home.store.db.selectFrom('channel_links').selectAll().execute()).toEqual([]);
  });
});
