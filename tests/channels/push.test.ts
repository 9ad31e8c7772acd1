import { describe, expect, it } from 'vitest';
import { isPublicAddress, mayBeCalled } from '../../src/channels/address-guard.ts';
import { pushPayload } from '../../src/channels/push/client.ts';
import type { OutsideOptions } from '../../src/runtime/outside.ts';
import { wiredHome } from './home.ts';
import { vapidClaims } from './stand-ins/push.ts';

async function withPush(outside?: OutsideOptions) {
  const home = await wiredHome({ outside });
  await home.sam.send('PUT', 'channels/push', { contact: 'sam@chores.example' });
  const subscribe = async (origin?: string) => {
    const browser = home.push.browser(origin);
    return { ...browser, added: (await home.pat.post('members/Pat/push_devices', browser.device)).body };
  };
  const test = async () => (await home.pat.post('members/Pat/channels/push/test')).body;
  const reach = async () => (await home.pat.get('members/Pat/channels')).push;
  return { ...home, subscribe, test, reach };
}

describe('Web Push', () => {
  it('sends each device an encrypted, signed notification whose button approves the claim', async () => {
    const home = await withPush();
    const [phone, laptop] = [await home.subscribe(), await home.subscribe()];
    const { public_key } = await home.reach();
    await home.sam.send('PUT', 'channels/push', {});
    await home.claim();

    const [shown] = phone.shown();
    expect(shown).toEqual({
      title: 'Waiting to be checked',
      text: expect.stringContaining('Dishes'),
      household: home.id,
      language: 'en',
      buttons: ['Approve', 'Not yet'].map((label) => ({ label, id: expect.any(String) })),
      url: `#/chores/${(await home.pat.get('chores/Dishes')).id}`,
    });
    expect(laptop.shown()).toEqual([shown]);
    const headers = phone.pushes[0]?.headers;
    expect(headers).toMatchObject({ ttl: '14400', 'content-encoding': 'aes128gcm' });
    expect(vapidClaims(headers?.authorization, public_key)).toMatchObject({
      aud: home.push.url,
      sub: 'https://chores.example',
    });

    await home.pat.post('chat', { button: shown.buttons[0].id });
    expect((await home.sam.get('members/Ana')).points).toBe(5);
  });

  it.each([404, 410])('deletes a subscription on %i, and still reaches the other device', async (status) => {
    const home = await withPush();
    const [old, current] = [await home.subscribe(), await home.subscribe()];
    old.answers.push(status);
    expect((await home.test()).status).toBe('sent');
    expect((await home.reach()).devices).toEqual([current.added]);
  });

  it('tries again after a 429, but not if another device may have the message', async () => {
    const home = await withPush();
    const [phone, laptop] = [await home.subscribe(), await home.subscribe()];
    phone.answers.push(429, 429);
    laptop.answers.push(429, 503);
    await home.claim();
    await home.pass(2);
    await home.pass(600);
    expect([home.push.counts.requests, (await home.latest('Pat')).status]).toEqual([4, 'unknown']);
  });

  it('gives up on a service that never answers', async () => {
    const home = await withPush({ timeout: 1000 });
    (await home.subscribe()).answers.push('silence');
    expect(await home.test()).toMatchObject({ status: 'unknown', trouble: { code: 'no_answer' } });
  });

  it('keeps a device for one member, and goes back to the app without any', async () => {
    const home = await withPush();
    const { device, added } = await home.subscribe();
    expect((await home.pat.post('members/Pat/push_devices', device)).body).toEqual(added);
    expect((await home.sam.post('members/Pat/push_devices', device)).body.code).toBe('not_yourself');
    expect((await home.ana.send('DELETE', `members/Ana/push_devices/${added.id}`)).status).toBe(404);
    const offCurve = { ...device, keys: { ...device.keys, p256dh: `B${'A'.repeat(86)}` } };
    expect((await home.pat.post('members/Pat/push_devices', offCurve)).body.setting).toBe('keys.p256dh');

    await home.ana.post('members/Ana/push_devices', device);
    expect([await home.channelOf('Pat'), await home.channelOf('Ana')]).toEqual(['app', 'push']);
    await home.ana.send('DELETE', `members/Ana/push_devices/${added.id}`);
    expect(await home.channelOf('Ana')).toBe('app');
  });

  it('keeps the payload under 3 kB, in whole characters', () => {
    const payload = pushPayload('home', { title: '🧹'.repeat(200), text: '🧹"'.repeat(2000), buttons: [] });
    expect(Buffer.byteLength(payload)).toBeLessThan(3000);
    expect(JSON.parse(payload).text).toMatch(/^(🧹"){300,}(🧹)?…$/u);
  });
});

describe('the address guard, on a server with several households', () => {
  const resolve = async () => [{ address: '127.0.0.1', family: 4 }];

  it('refuses plain HTTP and a private address when a device is added', async () => {
    const home = await withPush({ allowHost: [], resolve });
    await home.server().household();
    const { port } = home.push;
    for (const origin of [
      'http://push.example',
      'https://127.0.0.1',
      'https://2130706433',
      'https://[::ffff:127.0.0.1]',
    ]) {
      expect((await home.subscribe(`${origin}:${port}`)).added.detail).toContain('public HTTPS');
    }
    expect((await home.reach()).devices).toEqual([]);
  });

  it('does not connect to a name that turns out to be private', async () => {
    const home = await withPush({ resolve });
    await home.server().household();
    await home.subscribe(`https://push.example:${home.push.port}`);
    expect(await home.test()).toMatchObject({ status: 'failed', trouble: { code: 'forbidden_address' } });
    expect(home.push.counts.connections).toBe(0);
  });

  it('connects to a host that the operator allows, and follows no redirect', async () => {
    const home = await withPush({ allowHost: ['push.example'], resolve });
    const phone = await home.subscribe(`http://push.example:${home.push.port}`);
    expect((await home.test()).status).toBe('sent');
    phone.answers.push(307);
    expect([(await home.test()).status, home.push.counts.requests]).toEqual(['failed', 2]);
  });

  it('tells public addresses from the rest', () => {
    const v4 = [
      '0.0.0.0',
      '10.0.0.1',
      '100.64.0.1',
      '127.0.0.2',
      '169.254.0.1',
      '172.16.0.1',
      '192.168.1.1',
      '224.0.0.1',
    ];
    const v6 = ['::', '::1', '::10.0.0.1', '::ffff:10.0.0.1', '64:ff9b::a00:1', '2002:a00:1::', 'fd00::1', 'fe80::1'];
    expect([...v4, ...v6, 'nonsense'].filter(isPublicAddress)).toEqual([]);
    expect(['93.184.216.34', '2a00:1450::1'].every(isPublicAddress)).toBe(true);
  });

  it('allows a host on the given port alone', () => {
    const allowed = (url: string) => mayBeCalled(new URL(url), { allowedHosts: ['127.0.0.1:80'] });
    expect(['http://127.0.0.1/a', 'http://127.0.0.1:81/a', 'ftp://127.0.0.1:80'].map(allowed)).toEqual([
      true,
      false,
      false,
    ]);
  });
});
