// Setting the connection up, and keeping it, in a home that counts in Fahrenheit.
import { describe, expect, test } from 'vitest';
import { Supervisor } from '../../src/runtime/supervisor.ts';
import { clusterOn, type Server, soon, timed } from '../support/cluster.ts';
import { withPostgres } from '../support/postgres.ts';
import { testServer } from '../support/server.ts';
import { cableTo } from './support/cable.ts';
import { withHome } from './support/home.ts';
import { runPitchin } from './support/pitchin.ts';
import { type Json, openSocket } from './support/socket.ts';

const { ha, broker } = withHome({ units: 'us_customary' });

test('set-up checks before it saves, and never shows the token', async () => {
  const pitchin = await runPitchin();
  const tried = (body: object) => pitchin.send('PUT', 'home_assistant', body);
  expect(await tried({ url: ha.url, token: 'wrong' })).toMatchObject({
    code: 'home_trouble',
    setting: 'token',
    detail: expect.stringMatching(/does not accept the token/),
  });
  expect((await tried({ url: ha.url.replace('http', 'https'), token: ha.token })).detail).toMatch(/http or https/);
  expect((await tried({ url: `127.0.0.1:${broker.port}`, token: ha.token })).setting).toBe('url');
  expect(await pitchin.get('home_assistant')).toMatchObject({ settings: null, health: { status: 'not_set_up' } });

  await pitchin.connect({ url: `127.0.0.1:${ha.port}/lovelace/0`, token: ha.token });
  await pitchin.connect({ url: ha.url });
  const { version } = await ha.send({ type: 'get_config' });
  expect(await pitchin.get('home_assistant')).toMatchObject({
    settings: { url: ha.url },
    health: { home: { name: 'Test home', version, unit: '°F', admin: true }, last_failure: null },
  });
  expect((await tried({ url: `http://localhost:${ha.port}` })).detail).toMatch(/^A token is needed/);
  const shown = await Promise.all(['home_assistant', 'home', 'export', 'history?detail=all'].map(pitchin.get));
  expect(JSON.stringify([shown, pitchin.logged])).not.toContain(ha.token);

  expect((await pitchin.must('DELETE', 'home_assistant')).health.status).toBe('not_set_up');
  expect((await pitchin.send('GET', 'home/entities')).code).toBe('home_trouble');
});

test('the pickers are filled from the home, even by a token that is no admin’s', async () => {
  await ha.addIntegration('proximity', { zone: 'zone.home', tracked_entities: ['person.pat'], tolerance: 1 });
  const pitchin = await runPitchin();
  await pitchin.connect({ url: ha.url, token: (await ha.addUser('guest')).token });
  expect((await pitchin.get('home')).health.home.admin).toBe(false);
  const home = await pitchin.get('home/entities');
  const entry = (list: string, id: string) => home[list].find(({ entity }: Json) => entity === id);

  expect(home.unit).toBe('°F');
  expect(entry('people', 'person.pat').name).toBe('Pat');
  expect(entry('lights', 'light.bed_light')).toMatchObject({ name: 'Bed Light', area: 'Hallway', tier: 'auto' });
  const tiers = ['whole_house', 'outside', 'porch', 'stuck', 'door_relay'].map((id) => entry('lights', `light.${id}`));
  expect(tiers.map(({ tier }) => tier)).toEqual(['auto', 'confirm', 'confirm', 'confirm', 'confirm']);
  expect(entry('thermostats', 'climate.heatpump')).toMatchObject({ min: 45, max: 95, heats: true, cools: false });
  expect(entry('sensors', 'sensor.power_consumption')).toMatchObject({ unit: 'W', preset: 'washer_plug' });
  expect(entry('sensors', 'sensor.thermostat').options).toContain('eco');
  expect(entry('calendars', 'calendar.family').name).toBe('Family');
  expect(entry('switches', 'input_boolean.guests').state).toBe('off');
  expect(entry('actions', 'script.open_up')).toMatchObject({ tier: 'never', forbidden: { why: 'unlisted' } });
  expect(entry('devices', 'group.hall')).toMatchObject({ tier: 'never', forbidden: { why: 'security' } });
  expect(entry('devices', 'switch.ac')).toMatchObject({
    tier: 'confirm',
    services: ['switch.turn_on', 'switch.turn_off'],
  });
  expect(entry('proximity', 'sensor.test_home_pat_direction_of_travel').distance).toEqual({
    entity: 'sensor.test_home_pat_distance',
    unit: 'ft',
  });
});

test('a setback is in the home’s unit and within the thermostat’s limits, and guests come by a switch', async () => {
  const pitchin = await runPitchin();
  await pitchin.connect(ha);
  await ha.setState('person.sam', 'Work');
  await ha.call('input_boolean.turn_on', { entity_id: 'input_boolean.guests' });
  const thermostats = [
    { entity: 'climate.heatpump', setback: 40 },
    { entity: 'climate.hvac', setback: 60, cool_setback: 81 },
  ];
  await pitchin.keep({ people: ['person.sam'], guests_when: 'input_boolean.guests', thermostats });
  await pitchin.until('home', { house: { status: 'guests' }, held: [] });
  await ha.call('input_boolean.turn_off', { entity_id: 'input_boolean.guests' });
  await pitchin.until('home', { house: { status: 'kept' } });
  for (const { call } of (await pitchin.get('home')).held) await pitchin.must('POST', `calls/${call}/confirm`);
  await pitchin.untilSaid('Done, and checked: set HeatPump to 45°.');
  await pitchin.untilSaid('Done, and checked: set Hvac to 81°.');
});

test('the heartbeat finds a dead link, and a call made meanwhile waits for the next', async () => {
  const cable = await cableTo(ha.port);
  const pitchin = await runPitchin({ homeTimings: { heartbeat: 100, answer: 4000 } });
  await pitchin.connect({ url: cable.url, token: ha.token });
  cable.isCut = true;
  await pitchin.untilLink('down', 'no_answer');
  await pitchin.must('POST', 'calls', { service: 'light.turn_off', entity: 'light.ceiling_lights' });
  cable.isCut = false;
  await pitchin.untilLink('connected');
  await pitchin.untilSaid('Done, and checked: switch off Ceiling Lights.');
});

test('a grace period that ends on a dead link starts again', async () => {
  const cable = await cableTo(ha.port);
  const server = await testServer({ outside: { homeTimings: { answer: 4000, retry: 200 } } });
  const { sam } = await server.household([]);
  await ha.setState('person.sam', 'Work');
  await sam.send('PATCH', '', { housekeeping: { enabled: true, people: ['person.sam'], lights: ['light.porch'] } });
  await sam.send('PUT', 'home_assistant', { url: cable.url, token: ha.token });
  const house = async () => (await sam.get('home')).house;
  await expect.poll(house).toMatchObject({ status: 'grace', until: '2027-03-01T07:30:00.000Z' });
  cable.isCut = true;
  await server.at('2027-03-01T08:30');
  cable.isCut = false;
  await expect.poll(house).toMatchObject({ status: 'grace', until: '2027-03-01T08:00:00.000Z' });
});

test('a revoked token shows in the health, is not tried again, and a new one mends it', async () => {
  const { token } = await ha.addUser('leaver');
  const pitchin = await runPitchin();
  const cable = await cableTo(ha.port);
  await pitchin.connect({ url: cable.url, token });
  const own = await openSocket(ha.url, token);
  const { id } = (await own.send({ type: 'auth/refresh_tokens' })).find(({ is_current }: Json) => is_current);
  // Home Assistant hangs up on that token's sockets, this one too.
  await own.send({ type: 'auth/delete_refresh_token', refresh_token_id: id }).catch(() => {});
  await pitchin.untilLink('down', 'bad_token');
  expect((await pitchin.get('home')).health.sentence).toMatch(/does not accept the token.*Chores work as usual/);
  const { connections } = cable;
  expect((await pitchin.send('GET', 'home/entities')).detail).toMatch(/does not accept the token/);
  expect(cable.connections).toBe(connections);
  await pitchin.connect(ha);
});

test('a Home Assistant app needs neither address nor token', async () => {
  const pitchin = await runPitchin({ supervisor: new Supervisor((await cableTo(ha.port)).url, ha.token) });
  await pitchin.connect({});
  expect(await pitchin.get('home_assistant')).toMatchObject({ settings: { url: null }, supervised: true });
});

describe('three servers on PostgreSQL', () => {
  const postgres = withPostgres();

  test('hold one link and one broker connection, which move when their holder freezes or is killed', async () => {
    const cluster = await clusterOn(await postgres.newDatabase());
    const home = await cluster.household([{ name: 'Tidy', assignees: ['Ana'], reset: 'upon_completion' }]);
    const cables = [await cableTo(ha.port), await cableTo(broker.port)];
    const [link, mqtt] = cables;
    const first = await cluster.start();
    await first.as(home).must('PUT', 'home_assistant', { url: link.url, token: ha.token });
    await first.as(home).must('PUT', 'mqtt', { url: mqtt.url.replace('http', 'mqtt') });
    const others = await Promise.all([cluster.start(), cluster.start()]);
    const [calls, published] = [await ha.record('call_service'), await broker.record(`pitchin/${home.id}/#`)];
    const payloads = (topic: string) =>
      published.filter((one) => one.topic.endsWith(topic)).map(({ payload }) => payload);
    let rounds = 0;

    async function expectOneOfEach(asked: Server) {
      const { get, must } = asked.as(home);
      await soon(async () => {
        const healths = [(await get('home')).health.status, (await get('mqtt')).health.status];
        expect([healths, cables.map(({ stillOpen }) => stillOpen)]).toEqual([
          ['connected', 'connected'],
          [1, 1],
        ]);
      });
      rounds += 1;
      await must('POST', 'calls', {
        service: `light.turn_${rounds % 2 ? 'off' : 'on'}`,
        entity: 'light.kitchen_lights',
      });
      await must('POST', 'chores/Tidy/complete', { member: 'Ana' });
      await soon(async () => {
        const done = (await get('home/log')).entries.filter(({ sentence }: Json) =>
          /^Done, and checked/.test(sentence),
        );
        const approvals = payloads('/events').filter((payload) => payload.includes('claim_approved'));
        expect([done.length, calls.length, approvals.length]).toEqual([rounds, rounds, rounds]);
        expect(payloads('/status').at(-1)).toBe('online');
      });
    }

    async function expectMove(after: string, fail: () => unknown) {
      const before = cables.map(({ connections }) => connections);
      await fail();
      await timed(after, {
        'Home Assistant': () => expect(link.connections).toBeGreaterThan(before[0]),
        MQTT: () => expect(mqtt.connections).toBeGreaterThan(before[1]),
      });
    }

    expect((await others[0].as(home).get('home/entities')).unit).toBe('°F');
    await expectOneOfEach(others[0]);
    await expectMove('SIGSTOP', first.freeze);
    first.thaw();
    await expectOneOfEach(first);
    await expectMove('SIGKILL', () => Promise.all(others.map(({ stop }) => stop('SIGKILL'))));
    await expectOneOfEach(first);
  });
});
