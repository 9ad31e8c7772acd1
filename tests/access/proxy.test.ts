import { describe, expect, it } from 'vitest';
import { clientAddress } from '../../src/api/client-address.ts';
import { readProxies } from '../../src/cli/proxy-options.ts';
import { pitchin } from '../support/cli.ts';
import { testServer } from '../support/server.ts';
import { browserAt, onLoopback, proxyFor } from './front.ts';
import { givePassword, PASSWORD } from './passwords.ts';

const ORIGIN = 'https://home.example';

async function behindProxy(trusted: string) {
  const server = await testServer({ publicUrl: `${ORIGIN}/chores`, trustProxy: readProxies(trusted) });
  const home = await server.household();
  await givePassword(server.households, home.id, home.idOf('Ana'), 'ana');
  const direct = await onLoopback(server);
  const visitor = async (address: string) => browserAt(await proxyFor(direct, address), { Origin: ORIGIN });
  return { home, direct, visitor };
}

const attributesOf = ({ headers }: { headers: Headers }) =>
  headers.getSetCookie().map((cookie) => cookie.replace(/=[^;]*/, ''));

describe('behind a proxy', () => {
  it.each([
    ['127.0.0.1', 'in'],
    ['', 'too_many_attempts'],
  ])('trusting “%s”, a guesser cannot pose as others, and a new visitor gets %s', async (trusted, outcome) => {
    const { visitor } = await behindProxy(trusted);
    const [guesser, known] = [await visitor('192.0.2.1'), await visitor('192.0.2.2')];
    await known.signIn('ana');
    const codes: string[] = [];
    while (codes.length < 11)
      codes.push(await guesser.signIn('ana', 'guess', { 'X-Forwarded-For': `198.51.100.${codes.length}` }));
    expect(codes.slice(9)).toEqual(['wrong_password', 'too_many_attempts']);
    expect([await (await visitor('192.0.2.3')).signIn('ana'), await known.signIn('ana')]).toEqual([outcome, 'in']);
  });

  it('keeps cookies secure and to the app’s own path, but lets the home’s plain address work too', async () => {
    const { visitor, direct } = await behindProxy('loopback');
    const login = { username: 'ana', password: PASSWORD };
    const both = (rest: string) => ['session', 'known'].map((name) => `pitchin_${name}; Max-Age=34560000; ${rest}`);
    const browser = await visitor('192.0.2.1');
    expect(attributesOf(await browser.send('POST', 'session', login))).toEqual(
      both('Path=/chores; HttpOnly; Secure; SameSite=Lax'),
    );
    expect(attributesOf(await browser.send('DELETE', 'session'))).toEqual([
      'pitchin_session; Max-Age=0; Path=/chores; HttpOnly; Secure; SameSite=Lax',
    ]);
    expect(attributesOf(await browserAt(direct, { Origin: direct }).send('POST', 'session', login))).toEqual(
      both('Path=/; HttpOnly; SameSite=Lax'),
    );
  });

  it('takes a change only from the app’s own pages, and lets no other site read, frame or script them', async () => {
    const { home, visitor } = await behindProxy('loopback');
    const browser = await visitor('192.0.2.1');
    await browser.signIn('ana');
    const claim = (headers: Record<string, string>) =>
      browser.send('POST', `households/${home.id}/chores/Dishes/claim`, { member: 'Ana' }, headers);
    for (const headers of [
      { 'Sec-Fetch-Site': 'cross-site' },
      { 'Sec-Fetch-Site': 'same-site' },
      ...['null', 'https://elsewhere.example', `${ORIGIN}.elsewhere.example`, `${ORIGIN}:8123`].map((Origin) => ({
        Origin,
      })),
      { Origin: 'https://elsewhere.example', 'X-Forwarded-Host': 'elsewhere.example' },
    ])
      expect((await claim(headers)).body.code, JSON.stringify(headers)).toBe('cross_site');

    const preflight = { Origin: 'https://elsewhere.example', 'Access-Control-Request-Method': 'POST' };
    const answers = [await claim({}), await browser.send('OPTIONS', 'session', undefined, preflight)];
    expect(answers.map(({ status }) => status)).toEqual([200, 404]);
    for (const { headers } of answers) {
      expect([...headers.keys()].filter((name) => name.startsWith('access-control'))).toEqual([]);
      expect(Object.fromEntries(headers)).toMatchObject({
        'content-security-policy':
          "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'self'",
        'cross-origin-resource-policy': 'same-origin',
        'x-content-type-options': 'nosniff',
        'referrer-policy': 'no-referrer',
        'cache-control': 'no-store',
      });
    }
  });
});

describe('the visitor’s address', () => {
  it.each([
    ['', '192.0.2.1', '192.0.2.9', '192.0.2.1'],
    ['', '::ffff:192.0.2.1', undefined, '192.0.2.1'],
    ['', '2001:db8:1:2:3:4:5:6', undefined, '2001:db8:1:2::/64'],
    ['loopback', '192.0.2.1', '192.0.2.9', '192.0.2.1'],
    ['loopback', '::ffff:127.0.0.1', '192.0.2.8, 192.0.2.9', '192.0.2.9'],
    ['loopback', '::1', '[2001:DB8::7]:4711', '2001:db8::/64'],
    ['loopback', '127.0.0.1', '192.0.2.9:4711', '192.0.2.9'],
    ['loopback', '127.0.0.1', '192.0.2.9, unknown', '127.0.0.1'],
    ['loopback', '127.0.0.1', undefined, '127.0.0.1'],
    ['private, 198.51.100.0/24', '10.0.0.2', '192.0.2.8,192.0.2.9,198.51.100.7', '192.0.2.9'],
  ])('trusting “%s”, from %s for %s, is %s', (trusted, remoteAddress, forwarded, address) => {
    const http = { env: { incoming: { socket: { remoteAddress } } }, req: { header: () => forwarded } };
    expect(clientAddress(http, { trustProxy: readProxies(trusted) })).toBe(address);
  });

  it.each(['true', '1', 'proxy.example', '10.0.0.0/33', 'constructor'])('is not trusted to “%s”', async (value) => {
    expect(JSON.stringify(await pitchin(['serve', '--trust-proxy', value]))).toContain(`not “${value}”`);
  });
});
