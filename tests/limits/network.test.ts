import { once } from 'node:events';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { readNetworks } from '../../src/api/client-address.ts';
import { Allowances, MOST_REMEMBERED } from '../../src/api/limits/allowances.ts';
import { REQUEST_LIMITS } from '../../src/schema/limits.ts';
import { pitchin } from '../support/cli.ts';
import { testServer } from '../support/server.ts';
import { pair } from '../support/wall.ts';
import { listening } from './listening.ts';

const SESSION = '/api/v1/session';
const { bodyBytes, formBytes, headerBytes, depth, streamsASignIn, streamsAHousehold } = REQUEST_LIMITS;

async function statuses(count: number, send: (index: number) => Promise<{ status?: number }> | Response) {
  const seen = new Set<number | undefined>();
  for (let index = 0; index < count; index += 1) seen.add((await send(index)).status);
  return [...seen];
}

afterEach(() => vi.useRealTimers());

describe('the request rate', () => {
  it('lets a sign-in send a minute’s requests at once, and says when the next may come', async () => {
    const server = await testServer({ rateLimit: 20 });
    const { ana, ben } = await server.household(undefined, { language: 'de' });
    expect(await statuses(20, () => ana.send('GET', SESSION))).toEqual([200]);
    const claim = () => ana.post('chores/Dishes/claim', { member: 'Ana' }, { 'Idempotency-Key': 'tap' });
    const refused = await claim();
    expect(refused).toMatchObject({ status: 429, body: { code: 'too_many_requests' } });
    expect(refused.body.detail).toContain('Eine Anmeldung kann 20 Anfragen pro Minute');
    expect(refused.headers.get('Retry-After')).toBe('3');
    expect((await ben.get('board')).claims).toEqual([]);

    await server.at('2027-03-01T08:00:02');
    expect((await claim()).headers.get('Retry-After')).toBe('1');
    await server.at('2027-03-01T08:00:03');
    expect([(await claim()).status, (await claim()).status]).toEqual([200, 429]);
  });

  it('counts made-up secrets by their address, and leaves the family on that address alone', async () => {
    const server = await testServer({ rateLimit: 50 });
    const home = await server.household();
    const token = await home.token({ member: 'Sam', scope: 'full' });
    const feed = `/${(await home.sam.post('calendar_links', { member: null })).body.path}`;
    const tablet = await pair(server, home.sam);
    await server.at('2027-03-01T08:01');

    const guess = (index: number) => server.client({ Authorization: `Bearer ${index}` }).send('GET', SESSION);
    expect(await statuses(10, guess)).toEqual([401]);
    expect((await guess(10)).body.detail).toContain('one address can send 10 requests a minute');
    expect((await server.client().open('GET', '/calendar.ics?key=guess')).status).toBe(429);

    expect((await home.ana.send('GET', 'board')).status).toBe(200);
    expect((await token.send('GET', 'board')).status).toBe(200);
    expect((await tablet.send('GET', '/api/v1/wall')).status).toBe(200);
    expect((await server.client().open('GET', feed)).status).toBe(200);
    expect((await server.client().open('GET', '/healthz')).status).toBe(200);
  });

  it('gives each address its own allowance, and a token only one however it is dressed', async () => {
    const server = await testServer({ rateLimit: 5 });
    const { secret } = await (await server.household()).token({ member: 'Sam', scope: 'full' });
    const from = (remoteAddress: string) =>
      server.app.request(SESSION, {}, { incoming: { socket: { remoteAddress } } });
    expect(await statuses(2, () => from('192.0.2.1'))).toEqual([401, 429]);
    expect((await from('192.0.2.2')).status).toBe(401);

    const dressed = (index: number) =>
      server.client({ Authorization: `Bearer ${secret}`, Cookie: `other=${index}` }).send('GET', SESSION);
    expect(await statuses(5, dressed)).toEqual([200]);
    expect((await dressed(5)).status).toBe(429);
  });

  it('forgets the quietest when it remembers too many, and outlasts a clock that is put back', () => {
    const allowances = new Allowances(1);
    expect(['quiet', 'loud', 'quiet'].map((caller) => allowances.take(caller, 0))).toEqual([0, 0, 60]);
    allowances.take('loud', 0);
    for (let index = 1; index < MOST_REMEMBERED; index += 1) allowances.take(String(index), 0);
    expect([allowances.take('loud', 0), allowances.take('quiet', 0)]).toEqual([60, 0]);
    expect([allowances.take('loud', -3_600_000), allowances.take('loud', -3_540_000)]).toEqual([60, 0]);
  });

  it.each(['--rate-limit', '--max-connections'])('refuses a %s that is no usable number', async (flag) => {
    for (const value of ['99', 'many', '1e9']) {
      const { err } = await pitchin(['serve', flag, value]);
      expect(err).toContain(`${flag} must be a whole number of at least 100, not “${value}”`);
    }
  });
});

describe('a request', () => {
  it.each([true, false])('has a largest body (length declared: %s)', async (declared) => {
    const { sam } = await (await testServer()).household();
    const send = (bytes: number) =>
      sam.post('members', '{"name":"Eve"}'.padEnd(bytes), declared ? { 'Content-Length': String(bytes) } : {});
    expect(await send(bodyBytes + 1)).toMatchObject({
      status: 413,
      body: { code: 'too_large', detail: expect.stringContaining('262,144 bytes') },
    });
    expect((await send(bodyBytes)).status).toBe(200);
  });

  it('has a largest form', async () => {
    const twilio = (await testServer({ publicUrl: 'https://chores.example' })).client();
    const codeAt = async (bytes: number) => (await twilio.post('/hooks/twilio/home', 'a'.repeat(bytes))).body.code;
    expect([await codeAt(formBytes), await codeAt(formBytes + 1)]).toEqual(['bad_signature', 'too_large']);
  });

  it('has a deepest body', async () => {
    const { sam } = await (await testServer()).household();
    const nested = (levels: number) => sam.post('members', `${'{"a":'.repeat(levels)}1${'}'.repeat(levels)}`);
    expect((await nested(depth)).body.code).toBe('invalid_settings');
    expect(await nested(depth + 1)).toMatchObject({
      status: 400,
      body: { code: 'too_deep', detail: expect.stringContaining('16 levels') },
    });
  });

  it('has largest headers, and must be HTTP', async () => {
    const { get, raw } = await listening(await testServer());
    expect((await get('/healthz', { Padding: 'a'.repeat(headerBytes - 100) })).status).toBe(200);
    const refused = await get('/healthz', { Padding: 'a'.repeat(headerBytes) });
    expect(await refused.json()).toMatchObject({ status: 431, detail: expect.stringContaining('16,384 bytes') });
    expect(await (await raw('hello\r\n\r\n')).answer).toMatch(/^HTTP\/1.1 400 .*"malformed_request"/s);
  });

  it('is cut off when its body stalls, and is no fault when its sender leaves', async () => {
    const server = await testServer();
    const { raw, server: port } = await listening(server);
    const head = `POST ${SESSION} HTTP/1.1\r\nHost: a\r\nAccept-Language: es\r\nContent-Length: 9\r\n\r\n{`;
    const arrived = once(port, 'request');
    const leaver = await raw(head);
    await arrived;
    await leaver.close();

    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const stalled = await raw(head);
    await once(port, 'request');
    await vi.advanceTimersByTimeAsync(REQUEST_LIMITS.bodySeconds * 1000 - 1);
    expect(vi.getTimerCount()).toBe(1);
    await vi.advanceTimersByTimeAsync(1);
    vi.useRealTimers();
    expect(await stalled.answer).toMatch(/^HTTP\/1.1 408 .*no llegó en 30 segundos/s);
    expect(server.logged).toEqual([]);
  });

  it('is cut off when its headers stall, or never start', async () => {
    const { raw, server } = await listening(await testServer());
    expect([server.headersTimeout, server.requestTimeout]).toEqual([20_000, 900_000]);
    // Node's own clock cannot be moved.
    server.headersTimeout = 1;
    for (const { answer } of [await raw('GET / HTTP/1.1\r\nHo'), await raw()])
      expect(await answer).toMatch(/^HTTP\/1.1 408 .*within 20 seconds/s);
  });
});

describe('connections', () => {
  it.each([
    ['one address', undefined, 2, 'Une adresse peut avoir 2 connexions'],
    ['a trusted proxy', readNetworks('loopback'), 20, 'Ce serveur peut avoir 20 connexions'],
  ])('from %s are limited, until one closes', async (_, trustProxy, most, words) => {
    const { get, raw } = await listening(await testServer(), { maxConnections: 20, trustProxy });
    for (let open = 1; open < most; open += 1) await raw();
    const last = await raw();
    const refused = await get('/healthz', { 'Accept-Language': 'fr' });
    expect(refused).toMatchObject({ status: 429, retryAfter: '5' });
    expect((await refused.json()).detail).toContain(words);
    await last.close();
    expect((await get('/healthz')).status).toBe(200);
  });

  it('are dropped unanswered when too many already wait to be refused', async () => {
    const { raw } = await listening(await testServer(), { maxConnections: 10 });
    await raw();
    await raw();
    expect(await (await raw('GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n')).answer).toBe('');
  });

  it('that are live streams are limited for each sign-in and each household', async () => {
    const server = await testServer();
    const { get } = await listening(server);
    async function signIn(home: Awaited<ReturnType<typeof server.household>>) {
      const { secret } = await home.token({ member: 'Sam', scope: 'full' });
      return () => get(`/api/v1/households/${home.id}/events`, { Authorization: `Bearer ${secret}` });
    }
    const home = await server.household();
    const follow = await signIn(home);
    const first = await follow();
    expect(await statuses(streamsASignIn - 1, follow)).toEqual([200]);
    const refused = await follow();
    expect(refused).toMatchObject({ status: 429, retryAfter: '30' });
    expect((await refused.json()).detail).toContain('One sign-in can have 50 live screens');
    first.close();
    await expect.poll(async () => (await follow()).status).toBe(200);

    for (let open = streamsASignIn; open < streamsAHousehold; open += streamsASignIn)
      expect(await statuses(streamsASignIn, await signIn(home))).toEqual([200]);
    expect((await (await (await signIn(home))()).json()).detail).toContain('A household can have 500 live screens');
    expect((await (await signIn(await server.household()))()).status).toBe(200);
  });

  it('give back the places of streams that were asked for behind another answer', async () => {
    const server = await testServer({ logging: { level: 'debug' } });
    const { get, raw } = await listening(server);
    const home = await server.household();
    const { secret } = await home.token({ member: 'Ana', scope: 'read_only' });
    const path = `/api/v1/households/${home.id}/events`;
    const asking = `GET ${path} HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer ${secret}\r\n\r\n`;
    const pipelined = await raw(asking.repeat(streamsASignIn));
    await expect.poll(() => server.logged.filter((line) => line.includes('/events')).length).toBe(streamsASignIn);
    await pipelined.close();
    expect(await statuses(streamsASignIn, () => get(path, { Authorization: `Bearer ${secret}` }))).toEqual([200]);
  });
});
