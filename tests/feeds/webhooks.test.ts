import { describe, expect, it, vi } from 'vitest';
import { ForbiddenAddress } from '../../src/channels/address-guard.ts';
import { webhookLookup } from '../../src/channels/webhooks/address.ts';
import type { OutsideOptions } from '../../src/runtime/outside.ts';
import { DISHES, testServer } from '../support/server.ts';
import { type Received, receiver, verified } from './receiver.ts';

const HOUR = 3_600_000;

async function hooked({ events = ['work'], outside = {} as OutsideOptions, settings = {}, chores = [DISHES] } = {}) {
  const far = await receiver();
  const server = await testServer({ outside });
  const home = await server.household(chores, settings);
  const { id, secret } = (await home.sam.post('webhooks', { name: 'Hub', url: `${far.url}/in?k=1`, events })).body;
  const sent = () => server.channels.webhooks.idle();
  return {
    ...home,
    server,
    far,
    secret,
    sent,
    path: `webhooks/${id}`,
    async health() {
      await sent();
      return (await home.sam.get('webhooks'))[0];
    },
    /** Resolves to how many requests have arrived by then. */
    async wait(length: number) {
      await sent();
      await server.clock.advanceTo(server.clock.now() + length);
      await sent();
      return far.got.length;
    },
    claim: () => home.ana.post('chores/Dishes/claim', { member: 'Ana' }),
    approve: () => home.pat.post('chores/Dishes/approve', { member: 'Ana' }),
    check: (key: string, index = -1) => verified(key, far.got.at(index) as Received, server.clock.now()),
  };
}

describe('a webhook', () => {
  it('is told in the household’s language, whatever the member’s own, under the same type', async () => {
    const { ana, claim, sent, check, secret } = await hooked({ settings: { language: 'de' } });
    await ana.send('PATCH', 'members/Ana/inbox', { language: 'fr' });
    await claim();
    await sent();
    expect(check(secret)).toMatchObject({ type: 'claim_made', data: { message: 'Ana hat „Dishes“ abgehakt.' } });
  });

  it('gets the chosen events in order, signed as the standard’s own library expects', async () => {
    const { far, id, idOf, sam, secret, claim, approve, check, health, server } = await hooked();
    expect(await health()).toMatchObject({ status: 'ready', waiting: 0 });
    await sam.send('PATCH', 'members/Ben', { name: 'Benny' });
    await claim();
    await sam.send('PATCH', 'chores/Dishes', { name: '李明 "<b>Žofie</b>"' });
    await sam.post(`chores/${(await sam.get('board')).chores[0].id}/approve`, { member: 'Ana' });
    expect((await approve()).status).toBe(404);
    expect(await health()).toMatchObject({ status: 'working', waiting: 0, failure: null });
    expect(far.types()).toEqual(['claim_made', 'claim_approved']);
    expect(far.got[0]).toMatchObject({ path: '/in?k=1', headers: { 'content-type': 'application/json' } });
    expect(check(secret)).toMatchObject({
      type: 'claim_approved',
      timestamp: '2027-03-01T07:00:00.000Z',
      data: {
        household_id: id,
        chore: '李明 "<b>Žofie</b>"',
        member: 'Ana',
        member_id: idOf('Ana'),
        by: 'Sam',
        points: 5,
      },
    });
    const last = far.got[1] as Received;
    expect(() => verified(secret, { ...last, body: last.body.replace('Ana', 'Ben') }, server.clock.now())).toThrow();
    const shown = [await sam.get('webhooks'), await sam.get('export'), await sam.get('history?detail=all')];
    expect(JSON.stringify([shown, server.logged])).not.toContain(secret.slice(6));
  });

  it('takes single types, hears what time does, and hears nothing of a refused command', async () => {
    const { far, ben, wait } = await hooked({ events: ['share_fell_overdue', 'claim_made'] });
    expect((await ben.post('chores/Dishes/claim', { member: 'Ana' })).status).toBe(403);
    await wait(11 * HOUR);
    expect(far.types()).toEqual(['share_fell_overdue']);
  });

  it('shows no trace of points with them off', async () => {
    const events = ['work', 'points', 'goals', 'changes'];
    const { far, claim, approve, sent } = await hooked({ events, settings: { points: false } });
    await claim();
    await approve();
    await sent();
    expect(far.types()).toContain('claim_approved');
    expect(far.got.map(({ body }) => body).join()).not.toMatch(/point|streak/i);
  });

  it('backs off, repeats an event under its id with a fresh signature, and keeps the rest behind it', async () => {
    const { far, secret, claim, approve, check, health, wait } = await hooked();
    far.answer.status = 500;
    await claim();
    await approve();
    expect(await health()).toMatchObject({
      status: 'failing',
      waiting: 2,
      failure: {
        sentence: 'The receiver answered with status 500.',
        attempts: 1,
        retry_at: '2027-03-01T07:00:05.000Z',
      },
    });
    expect([await wait(4999), await wait(1), await wait(9999), await wait(1)]).toEqual([1, 2, 2, 3]);
    Object.assign(far.answer, { status: 429, headers: { 'Retry-After': '900' } });
    await wait(20_000);
    far.answer.status = 200;
    await wait(899_000);
    expect(far.got).toHaveLength(4);
    await wait(1000);
    expect(far.types()).toEqual([...Array(5).fill('claim_made'), 'claim_approved']);
    expect(new Set(far.got.map(({ id }) => id)).size).toBe(2);
    expect(check(secret, 4)).toMatchObject({ type: 'claim_made' });
    expect(await health()).toMatchObject({ status: 'working', waiting: 0, failure: null });
  });

  it('holds up neither a command nor another webhook while its receiver hangs', async () => {
    const { far, sam, claim, approve, health } = await hooked();
    const other = await receiver();
    await sam.post('webhooks', { name: 'Other', url: other.url, events: ['work'] });
    far.answer.status = null;
    await claim();
    await vi.waitUntil(() => far.got.length > 0, 15_000);
    expect((await approve()).status).toBe(200);
    await vi.waitUntil(() => other.got.length === 2, 15_000);
    expect((await sam.get('webhooks')).map(({ failure }: { failure: unknown }) => failure)).toEqual([null, null]);
    await far.close();
    await health();
    expect(far.got).toHaveLength(1);
  });

  it('names what went wrong with a test, and follows no redirect', async () => {
    const { far, sam, path, health } = await hooked();
    const trouble = async () => (await sam.post(`${path}/test`)).body.trouble.code;
    Object.assign(far.answer, { status: 307, headers: { Location: `${far.url}/else` } });
    expect([await trouble(), far.got.length]).toEqual(['redirected', 1]);
    await far.close();
    expect(await trouble()).toBe('no_connection');
    expect((await health()).status).toBe('ready');

    const slow = await hooked({ outside: { timeout: 50 } });
    slow.far.answer.status = null;
    expect((await slow.sam.post(`${slow.path}/test`)).body.trouble.code).toBe('no_answer');
  });

  it('tries what waits as soon as a test gets through', async () => {
    const { far, sam, path, secret, claim, check, sent } = await hooked();
    await far.close();
    await claim();
    await sent();
    await far.reopen();
    expect((await sam.post(`${path}/test`)).body).toEqual({ delivered: true, trouble: null });
    await sent();
    expect([check(secret, 0), check(secret, 1)]).toMatchObject([{ type: 'test' }, { type: 'claim_made' }]);
  });

  it('keeps events through a pause, unless they are skipped, and ends when it is removed', async () => {
    const { far, sam, path, claim, approve, health, sent } = await hooked();
    await sam.send('PATCH', path, { paused: true });
    await claim();
    await sam.post(`${path}/skip`);
    await approve();
    expect([await health(), far.got]).toMatchObject([{ status: 'paused', waiting: 1 }, []]);
    await sam.send('PATCH', path, { paused: false });
    await sent();
    await sam.send('DELETE', path);
    expect((await sam.post('chores/Dishes/revoke', { member: 'Ana' })).status).toBe(200);
    expect([await health(), far.types()]).toEqual([undefined, ['claim_approved']]);
  });

  it.each([
    [410, 0],
    [503, 72],
  ])('stops after status %i for %i hours, says so in History, and loses nothing', async (status, hours) => {
    const { far, sam, path, claim, health, wait, sent } = await hooked({ events: ['claim_made'] });
    far.answer.status = status;
    await claim();
    for (let hour = 0; hour < hours; hour += 24) {
      expect((await health()).status).toBe('failing');
      await wait(24 * HOUR);
    }
    expect(await health()).toMatchObject({ status: 'stopped', waiting: 1, failure: { retry_at: null } });
    expect((await sam.get('history')).entries[0].sentence).toContain('“Hub” was stopped');
    far.answer.status = 200;
    await sam.send('PATCH', path, { paused: false });
    await sent();
    expect(await health()).toMatchObject({ status: 'working', waiting: 0 });
  });

  it('signs with both secrets for a day after a new one is made', async () => {
    const { sam, path, secret: old, check, wait } = await hooked();
    const { secret } = (await sam.post(`${path}/secret`)).body;
    await sam.post(`${path}/test`);
    expect([check(old), check(secret)]).toMatchObject([{ type: 'test' }, { type: 'test' }]);
    await wait(24 * HOUR);
    await sam.post(`${path}/test`);
    expect(check(secret)).toMatchObject({ type: 'test' });
    expect(() => check(old)).toThrow('No matching signature');
  });

  it('refuses bad input by name, and an eleventh webhook', async () => {
    const { far, sam, path } = await hooked();
    const add = async (changes: object) =>
      (await sam.post('webhooks', { name: 'W', url: far.url, events: ['late'], ...changes })).body;
    const host = `127.0.0.1:${far.port}`;
    for (const url of [host, `ftp://${host}`, `http://me:pw@${host}`, `${far.url}/a\r\nb`, 'http://'])
      expect(await add({ url })).toMatchObject({
        status: 422,
        setting: 'url',
        detail: expect.stringContaining('https'),
      });
    expect((await sam.send('PATCH', path, { url: host })).status).toBe(422);
    expect([await add({ events: [] }), await add({ events: ['nope'] })]).toMatchObject([
      { setting: 'events' },
      { setting: 'events.0' },
    ]);
    for (let count = 1; count < 10; count += 1) await add({});
    expect((await add({})).code).toBe('too_many_webhooks');
  });
});

describe('where a webhook may lead', () => {
  const resolve = async () => [{ address: '127.0.0.1', family: 4 }];

  it('is not into the network of a server with several households, unless its operator allows the host', async () => {
    const [far, allowed] = [await receiver(), await receiver()];
    const server = await testServer({ outside: { resolve, allowHost: [`127.0.0.1:${allowed.port}`] } });
    const [{ sam }, other] = [await server.household(), await server.household()];
    const add = async (url: string) => (await sam.post('webhooks', { name: 'W', url, events: ['work'] })).body;
    const test = async (url: string) => (await sam.post(`webhooks/${(await add(url)).id}/test`)).body;
    expect((await add(far.url)).detail).toContain('may not call');
    expect((await test(`https://hub.test:${far.port}`)).trouble.code).toBe('forbidden_address');
    expect((await test(allowed.url)).delivered).toBe(true);
    await other.ana.post('chores/Dishes/claim', { member: 'Ana' });
    await server.channels.webhooks.idle();
    expect([far.got, allowed.types(), await other.sam.get('webhooks')]).toEqual([[], ['test'], []]);
  });

  it('is in plain HTTP only within the home', async () => {
    // Only the look-up runs, on a made-up answer: nothing is connected to.
    const lookUp = (url: string, address: string) =>
      new Promise((done) => {
        const rules = { allowedHosts: [], resolve: async () => [{ address, family: 4 }] };
        webhookLookup(new URL(url), true, rules)('hub.test', {}, (error, found) => done(error ?? found));
      });
    expect(await lookUp('http://hub.test', '192.168.1.9')).toBe('192.168.1.9');
    expect(await lookUp('https://hub.test', '11.22.33.44')).toBe('11.22.33.44');
    expect(await lookUp('http://hub.test', '11.22.33.44')).toBeInstanceOf(ForbiddenAddress);
  });
});
