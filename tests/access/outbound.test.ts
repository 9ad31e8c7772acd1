// Every address here leads to a listener of this test's on loopback, and every name goes to its own resolver.
import { describe, expect, it } from 'vitest';
import { guardedLookup } from '../../src/channels/address-guard.ts';
import { homeLookup } from '../../src/home-assistant/address.ts';
import { listen } from '../channels/stand-ins/loopback.ts';
import { pushStandIn } from '../channels/stand-ins/push.ts';
import { testServer } from '../support/server.ts';

const LOOPBACK = [{ address: '127.0.0.1', family: 4 }];
const SPELLINGS = [
  ...['127.0.0.1', '127.1', '2130706433', '0x7f.0.0.1', '0177.0.0.1', '127.0.0.1.', '%31%32%37.0.0.1', '①②⑦.0.0.1'],
  ...['[::ffff:127.0.0.1]', '[0:0:0:0:0:ffff:7f00:1]', 'localhost', 'LOCALHOST.', 'inner.example'],
  ...['allowed.example@127.0.0.1', 'allowed.example.inner.example', 'notallowed.example', 'allowed.example'],
];

/** A listener that counts who comes, and sends them on to `next`. */
async function target(next?: string) {
  const listener = await listen((_, response) =>
    response.writeHead(next ? 307 : 204, next ? { Location: next } : {}).end(),
  );
  const seen = { ...listener, connections: 0 };
  listener.server.on('connection', (socket) => {
    seen.connections += 1;
    // What is not HTTP would otherwise wait for its timeout.
    socket.once('data', (chunk) => /^(GET|POST) /.test(String(chunk)) || socket.destroy());
  });
  return seen;
}

async function withGuard(households: 1 | 2, allowHost: string[] = [], answers = () => LOOPBACK) {
  const asked: string[] = [];
  const resolve = async (host: string) => asked.push(host) && answers();
  const server = await testServer({ outside: { allowHost, resolve }, publicUrl: 'https://chores.example' });
  const { sam } = await server.household();
  if (households === 2) await server.household();
  await sam.send('PUT', 'channels/push', {});
  const { keys } = (await pushStandIn()).browser().device;

  /** Each gives the address and has it used once. `secure` is `s` for TLS. */
  const ways = {
    async webhook(address: string, secure = '') {
      const { id } = (
        await sam.post('webhooks', { name: 'Hook', url: `http${secure}://${address}`, events: ['goals'] })
      ).body;
      if (!id) return;
      await sam.post(`webhooks/${id}/test`);
      await sam.send('DELETE', `webhooks/${id}`);
    },
    async push(address: string, secure = '') {
      const device = { name: 'Phone', endpoint: `http${secure}://${address}/1`, keys };
      const { id } = (await sam.post('members/Sam/push_devices', device)).body;
      if (!id) return;
      await sam.post('members/Sam/channels/push/test');
      await sam.send('DELETE', `members/Sam/push_devices/${id}`);
    },
    home: (address: string, secure = '') =>
      sam.send('PUT', 'home_assistant', { url: `http${secure}://${address}`, token: 'token' }),
    broker: (address: string, secure = '') => sam.send('PUT', 'mqtt', { url: `mqtt${secure}://${address}` }),
  };
  /** The ways by which it was reached. */
  async function reach(listener: Awaited<ReturnType<typeof target>>, host: string, secure = '') {
    const reached: string[] = [];
    for (const [way, use] of Object.entries(ways)) {
      const before = listener.connections;
      await use(`${host}:${listener.port}`, secure);
      if (listener.connections > before) reached.push(way);
    }
    return reached;
  }
  return { server, sam, reach, asked };
}

const ALL = ['webhook', 'push', 'home', 'broker'];

describe('an address that a user gives', () => {
  it('does not reach the server’s own network among several households, however it is spelt', async () => {
    const [inner, allowed] = [await target(), await target()];
    const { reach, server } = await withGuard(2, [`allowed.example:${allowed.port}`]);
    for (const host of SPELLINGS)
      expect([host, await reach(inner, host), await reach(inner, host, 's')]).toEqual([host, [], []]);
    expect([await reach(allowed, 'allowed.example'), await reach(allowed, 'allowed.example', 's')]).toEqual([ALL, ALL]);
    expect([await reach(allowed, '127.0.0.1'), inner.connections, server.logged]).toEqual([[], 0, []]);
  });

  it('reaches it for a single household, by push only over TLS, until a second one comes', async () => {
    const inner = await target();
    const { reach, server } = await withGuard(1);
    for (const host of ['127.0.0.1', 'inner.example'])
      expect([await reach(inner, host), await reach(inner, host, 's')]).toEqual([['webhook', 'home', 'broker'], ALL]);
    await server.household();
    expect(await reach(inner, '127.0.0.1', 's')).toEqual([]);
  });

  it('follows no redirect', async () => {
    const inner = await target();
    const allowed = await target(inner.url);
    const { reach } = await withGuard(2, [`allowed.example:${allowed.port}`]);
    expect([await reach(allowed, 'allowed.example'), inner.connections]).toEqual([ALL, 0]);
  });

  it('asks for a name once for each connection, so that it cannot change between the check and the call', async () => {
    const inner = await target();
    const { reach, asked } = await withGuard(1);
    await reach(inner, 'inner.example', 's');
    expect([asked.length, inner.connections]).toEqual([4, 4]);
  });

  it('is checked when it is used, and not only when it is saved', async () => {
    const inner = await target();
    let answer: typeof LOOPBACK = [];
    const { sam } = await withGuard(2, [], () => answer);
    const hook = { name: 'Hook', url: `https://rebinding.example:${inner.port}`, events: ['goals'] };
    const { id } = (await sam.post('webhooks', hook)).body;
    answer = LOOPBACK;
    expect([(await sam.post(`webhooks/${id}/test`)).body.trouble.code, inner.connections]).toEqual([
      'forbidden_address',
      0,
    ]);
  });

  it('is not handed a forbidden address that hides among others', async () => {
    const url = new URL('https://mixed.example');
    const rules = { allowedHosts: [], resolve: async () => [...LOOPBACK, { address: '::', family: 6 }] };
    const given = [guardedLookup(url, rules), homeLookup(url, false, rules), homeLookup(url, true, rules)].map(
      (lookup) =>
        new Promise((done) => lookup(url.hostname, { all: true }, (error, found) => done(error ? [] : found))),
    );
    expect(await Promise.all(given)).toEqual([[], [], LOOPBACK]);
  });
});
