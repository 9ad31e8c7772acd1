// What needs no Home Assistant: bad addresses, wrong servers, and the pages without one. tests/home-assistant has the rest.
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { type WebSocket, WebSocketServer } from 'ws';
import { presetFor } from '../../src/engines/home/presets.ts';
import { isWithinReach } from '../../src/home-assistant/address.ts';
import { Appliance } from '../../src/schema/home/settings.ts';
import { testServer } from '../support/server.ts';

async function somethingElse(answer: RequestListener, greet?: (socket: WebSocket) => void) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  if (greet) new WebSocketServer({ server }).on('connection', greet);
  const seen = { connections: 0, close: () => once(server.close(), 'close') };
  server.on('connection', () => {
    seen.connections += 1;
  });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return Object.assign(seen, { port: (server.address() as AddressInfo).port });
}

const withStatus = (status: number) => somethingElse((_request, response) => response.writeHead(status).end('Private'));

describe('setting up Home Assistant', () => {
  async function refusalOf(body: object, outside = {}) {
    const server = await testServer({ outside });
    const { sam } = await server.household();
    const { status, body: problem } = await sam.send('PUT', 'home_assistant', body);
    expect([status, (await sam.get('home_assistant')).settings, server.logged]).toEqual([409, null, []]);
    return problem.detail;
  }
  const at = ({ port }: { port: number }, host = '127.0.0.1') => ({ url: `http://${host}:${port}`, token: 'secret' });

  it.each([
    [{}, /not running as a Home Assistant app/],
    [{ token: 'secret' }, /^Give the address/],
    [{ url: 'ftp://home.invalid', token: 'secret' }, /^Give the address/],
    [{ url: 'http://me:pw@home.invalid', token: 'secret' }, /^Give the address/],
    [{ url: 'my home', token: 'secret' }, /^Give the address/],
    [{ url: 'home.invalid:8123' }, /^A token is needed/],
  ])('says what is wrong with %j', async (body, detail) => {
    expect(await refusalOf(body)).toMatch(detail);
  });

  it.each([
    [200, /not as Home Assistant/],
    [302, /not as Home Assistant/],
    [403, /turned Pitchin away/],
    [502, /^Nothing answers/],
  ])('tells a web server that answers %i from Home Assistant', async (status, detail) => {
    expect(await refusalOf(at(await withStatus(status)))).toMatch(detail);
  });

  it('names a name that is not found, and a port that is closed', async () => {
    const closed = await withStatus(200);
    await closed.close();
    expect(await refusalOf(at(closed))).toMatch(/^Nothing answers/);
    const resolve = () => Promise.reject(Object.assign(new Error('No such name'), { code: 'ENOTFOUND' }));
    expect(await refusalOf(at(closed, 'home.invalid'), { resolve })).toMatch(/cannot find that name/);
  });

  it('gives its token to no other kind of WebSocket server', async () => {
    const heard: string[] = [];
    const other = await somethingElse(
      () => {},
      (socket) => socket.on('message', (frame) => heard.push(String(frame))).send('hello'),
    );
    expect(await refusalOf(at(other))).toMatch(/not as Home Assistant/);
    expect(heard).toEqual([]);
  });

  it('outlives a server that lets it in and then talks nonsense', async () => {
    const broken = await somethingElse(
      () => {},
      (socket) => socket.on('message', () => socket.send('<html>')).send('{"type":"auth_ok"}'),
    );
    expect(await refusalOf(at(broken))).toMatch(/not as Home Assistant/);
  });

  it('keeps a server with several households off its own network, unless the operator allows that host', async () => {
    const inside = await withStatus(200);
    const resolve = async () => [{ address: '127.0.0.1', family: 4 }];
    const server = await testServer({ outside: { resolve, allowHost: [`allowed.invalid:${inside.port}`] } });
    const [{ sam }] = [await server.household(), await server.household()];
    const detailFor = async (host: string) => (await sam.send('PUT', 'home_assistant', at(inside, host))).body.detail;
    expect(await detailFor('127.0.0.1')).toMatch(/--allow-host/);
    expect(await detailFor('home.invalid')).toMatch(/--allow-host/);
    expect(inside.connections).toBe(0);
    expect(await detailFor('allowed.invalid')).toMatch(/not as Home Assistant/);
  });

  it('counts private ranges as the home’s, and link-local ones never', () => {
    const reach = (address: string) => [isWithinReach(address, true), isWithinReach(address, false)];
    for (const address of ['192.168.1.5', '10.0.0.2', '::1', 'fd12::1', '100.70.0.1', '::ffff:192.168.1.5'])
      expect(reach(address), address).toEqual([true, false]);
    for (const address of ['169.254.7.7', 'fe80::1', '0.0.0.0', '224.0.0.9'])
      expect(reach(address), address).toEqual([false, false]);
  });
});

describe('with no Home Assistant', () => {
  it('holds a call on the board, and says in the log that it could not be made', async () => {
    const server = await testServer();
    const { ana, pat } = await server.household();
    await pat.send('PATCH', '', { housekeeping: { enabled: true } });
    await ana.post('members/Ana/expect_back', { at: '2027-03-01T18:00' });
    const { call } = (await pat.post('calls', { service: 'switch.turn_on', entity: 'switch.tv' })).body;
    expect((await pat.get('board')).held_calls).toMatchObject([{ call, lapses_at: '2027-03-02T07:00:00.000Z' }]);
    expect(await ana.get('home')).toMatchObject({
      health: { status: 'not_set_up' },
      house: { status: 'no_connection' },
      expected: [{ sentence: 'Ana expects to be back by 18:00.' }],
    });

    await pat.post(`calls/${call}/confirm`);
    await ana.post('chores/Dishes/claim', { member: 'Ana' });
    await server.at('2027-03-01T18:30');
    const { entries, next } = await pat.get('home/log?limit=2');
    expect(entries).toMatchObject([
      { sentence: 'Pitchin tried to switch on switch.tv, but could not reach Home Assistant.', trouble: true },
      { sentence: 'Pat said yes to switch on switch.tv.', trouble: false },
    ]);
    const older = await pat.get(`home/log?before=${next}`);
    expect(older).toMatchObject({ entries: [{ type: 'calls_held' }, { type: 'back_expected' }], next: null });
    expect((await ana.get('home')).expected).toEqual([]);
  });

  it('offers presets that an appliance accepts', async () => {
    const { pat } = await (await testServer()).household();
    const presets: { name: string; settings: object }[] = await pat.get('home/appliance_presets');
    const appliances = presets.map(({ name, settings }) => Appliance.parse({ name, entity: 'sensor.x', ...settings }));
    expect(appliances.length).toBeGreaterThan(5);
    expect((await pat.send('PATCH', '', { housekeeping: { appliances } })).status).toBe(200);
  });

  it.each([
    ['sensor.laundry_power', 'Laundry', 'washer_plug'],
    ['sensor.washer_dryer_power', '', 'washer_plug'],
    ['sensor.plug_3_power', 'Tumble drier', 'dryer_plug'],
    ['sensor.plug_4_power', 'Dishwasher', 'dishwasher_plug'],
  ])('takes the meter %s, named “%s”, for a %s', (entity, friendly_name, preset) => {
    const attributes = { friendly_name, unit_of_measurement: 'W' };
    expect(presetFor(entity, { state: '0', attributes }, 'shelly')).toBe(preset);
  });

  it('keeps the connection for admins, the home’s devices and log for approvers, and a time back for oneself', async () => {
    const { ana, pat } = await (await testServer()).household();
    for (const method of ['GET', 'PUT', 'DELETE'])
      expect((await pat.send(method, 'home_assistant')).body.code).toBe('not_admin');
    for (const path of ['home/entities', 'home/log', 'home/appliance_presets'])
      expect((await ana.get(path)).code).toBe('not_approver');
    expect((await ana.post('members/Ben/expect_back', { at: null })).body.code).toBe('not_yourself');
    expect((await pat.send('PATCH', '', { allowed_actions: ['script.open_up'] })).body.code).toBe('not_admin');
  });
});
