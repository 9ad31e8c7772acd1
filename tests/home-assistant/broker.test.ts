// What goes over a real Mosquitto. These need no Home Assistant.
import { pbkdf2Sync, randomBytes } from 'node:crypto';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connectAsync } from 'mqtt';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { Supervisor } from '../../src/runtime/supervisor.ts';
import { openPostgres } from '../../src/store/postgres.ts';
import { CHORES, MEMBERS } from '../mqtt/family.ts';
import { withPostgres } from '../support/postgres.ts';
import { testServer } from '../support/server.ts';
import { SUPERVISOR_TOKEN, supervisorApi } from '../support/supervisor.ts';
import { eventually } from './support/eventually.ts';
import { Mosquitto } from './support/mosquitto.ts';
import { reservePort } from './support/network.ts';

const PASSWORD = 'only-for-tests';
const folder = mkdtempSync(join(tmpdir(), 'pitchin-broker-'));
const broker = new Mosquitto(folder);
beforeAll(async () => {
  const salt = randomBytes(12);
  const hash = `$7$101$${salt.toString('base64')}$${pbkdf2Sync(PASSWORD, salt, 101, 64, 'sha512').toString('base64')}`;
  writeFileSync(join(folder, 'users'), `writer:${hash}\nreader:${hash}\n`, { mode: 0o600 });
  writeFileSync(join(folder, 'rights'), 'topic #\nuser writer\ntopic #\nuser reader\ntopic read #\n', { mode: 0o600 });
  appendFileSync(join(folder, 'mosquitto.conf'), `password_file ${folder}/users\nacl_file ${folder}/rights\n`);
  await broker.start();
});
afterAll(async () => {
  await broker.remove();
  rmSync(folder, { recursive: true });
});

type Server = Awaited<ReturnType<typeof testServer>>;

async function family(server: Server) {
  const home = await server.household(CHORES, {}, MEMBERS);
  const base = `pitchin/${home.id}`;
  const own = await broker.record(`${base}/#`);
  const configs = await broker.record(`+/+/pitchin_${home.id}/+/config`);
  const under = (part: string) => own.filter(({ topic }) => topic.startsWith(`${base}/${part}`));
  const read = (part: string) => under(part).map(({ payload }) => payload && JSON.parse(payload));
  const health = (expected: object) =>
    eventually(async () => expect((await home.sam.get('mqtt')).health).toMatchObject(expected));

  /** An answer comes after all that its command caused. */
  async function send(command: unknown, options = {}, topic = `${base}/command`) {
    const count = under('answer').length;
    await broker.publish(topic, command, options);
    await eventually(() => expect(under('answer').length).toBeGreaterThan(count));
    return read('answer')[count];
  }
  return {
    ...home,
    base,
    own,
    configs,
    under,
    read,
    send,
    health,
    setUp: (settings: object) => home.sam.send('PUT', 'mqtt', settings),
    async connect(settings: object = { url: broker.url }) {
      expect((await home.sam.send('PUT', 'mqtt', settings)).body.health).toBeDefined();
      await health({ status: 'connected' });
    },
    async allow() {
      const count = under('status').length;
      await home.sam.send('PUT', 'mqtt/approver_commands', { allowed: true });
      await eventually(() => expect(under('status').length).toBeGreaterThan(count));
    },
    /** The button as Home Assistant knows it now. */
    button(name: string, member = 'Ana') {
      const all = configs.filter(({ payload }) => payload).map(({ payload }) => JSON.parse(payload));
      const config = all.findLast((other) => other.name === name && other.device.name === member);
      return { topic: config.command_topic, payload: config.payload_press };
    },
    /** What a Home Assistant that connected now would be given. */
    async retained() {
      const all = await broker.record('#');
      const end = `end/${randomBytes(4).toString('hex')}`;
      await broker.publish(end, 'end');
      await eventually(() => expect(all.map(({ topic }) => topic)).toContain(end));
      return all.filter(({ topic, retained }) => retained && topic.includes(home.id)).map(({ topic }) => topic);
    },
  };
}

async function connected() {
  const server = await testServer({ outside: {} });
  const home = await family(server);
  await home.connect();
  await home.send('{}');
  return { ...server, ...home };
}

const CLAIM = { command: 'claim', chore: 'Dishes', member: 'Ana' };

describe('publishing', () => {
  it('sends only what has changed, states before events, and also when time alone changes it', async () => {
    const home = await connected();
    const { id: dishes } = await home.sam.get('chores/Dishes');
    const ana = home.idOf('Ana');
    const configs = home.configs.length;
    home.own.length = 0;
    await home.send(CLAIM);
    expect(home.own.map(({ topic }) => topic.slice(home.base.length + 1))).toEqual([
      'command',
      ...['due_today', 'waiting', `due_today_${ana}`, `waiting_${ana}`].map((key) => `state/${key}`),
      ...[`state/chore_${dishes}`, `state/share_${ana}_${dishes}`],
      ...['event/events', `event/events_${ana}`, 'answer'],
    ]);
    expect(home.configs).toHaveLength(configs);

    // The due window opens with no commit.
    const { sequence } = await home.sam.get('board');
    await home.at('2027-03-01T17:30');
    await eventually(() => expect(home.read('state/share').map(({ state }) => state)).toContain('due'));
    expect((await home.sam.get('board')).sequence).toBe(sequence);
  });

  it('keeps two households on one broker apart', async () => {
    const server = await testServer({ outside: { allowHost: [`127.0.0.1:${broker.port}`] } });
    const [ours, theirs] = [await family(server), await family(server)];
    await ours.connect();
    await theirs.connect();
    await ours.send(CLAIM);
    await theirs.send('{}');
    expect((await theirs.sam.get('board')).claims).toEqual([]);
    const configs = [...ours.configs, ...theirs.configs].map(({ payload }) => JSON.parse(payload));
    for (const field of ['unique_id', 'default_entity_id'])
      expect(new Set(configs.map((config) => config[field])).size).toBe(configs.length);
  });

  it('says that it is offline when it stops', async () => {
    const home = await connected();
    await home.stop();
    await eventually(() => expect(home.under('status').map(({ payload }) => payload)).toEqual(['online', 'offline']));
  });

  it('says so when a copy of the household takes its place', async () => {
    const home = await connected();
    const rival = await connectAsync(broker.url, { clientId: `pitchin_${home.id}`, reconnectPeriod: 0 });
    onTestFinished(() => rival.endAsync(true));
    await home.health({ status: 'failing', trouble: { code: 'taken_over' } });
  });

  it('passes over what else lies on its discovery topics', async () => {
    const home = await family(await testServer({ outside: {} }));
    const device = { identifiers: [`pitchin_${home.id}_household`] };
    const strays = { overdue: '{', due_today: { default_entity_id: "sensor.a') }}{{ ('", device } };
    for (const [key, payload] of Object.entries(strays))
      await broker.publish(`homeassistant/sensor/pitchin_${home.id}/${key}/config`, payload, { retain: true });
    await home.connect();
    expect((await home.sam.get('mqtt/examples')).automations[2].yaml).toMatch(/'sensor.pitchin_\w+_due_today'/);
    expect([await home.send('{}')]).toEqual(home.read('answer'));
  });

  it('moves to another discovery prefix, and leaves nothing behind when it is removed', async () => {
    const home = await connected();
    const before = await home.retained();
    await home.setUp({ url: broker.url, discovery_prefix: 'other' });
    const moved = before.map((topic) => topic.replace(/^homeassistant/, 'other')).sort();
    await eventually(async () => expect((await home.retained()).sort()).toEqual(moved));
    await home.sam.send('DELETE', 'mqtt');
    await home.health({ status: 'not_set_up' });
    expect(await home.retained()).toEqual([]);
  });

  it('finishes a removal when the broker is back, unless told to forget it', async () => {
    const [patient, hasty] = [await connected(), await connected()];
    await broker.stop();
    for (const home of [patient, hasty]) {
      await home.sam.send('DELETE', 'mqtt');
      await home.health({ status: 'leaving', trouble: { code: 'no_connection' } });
    }
    expect((await hasty.sam.post('mqtt/forget')).body.health.status).toBe('not_set_up');
    await broker.start();
    await patient.health({ status: 'leaving', trouble: null });

    const heard = await broker.record(`homeassistant/+/pitchin_${patient.id}/#`);
    await broker.publish('homeassistant/status', 'online');
    await patient.health({ status: 'not_set_up' });
    await eventually(() => expect(heard.at(-1)?.payload).toBe(''));
    expect(await patient.retained()).toEqual([]);
  });
});

describe('commands', () => {
  it('get a clear answer when they cannot be read', async () => {
    const { send, logged } = await connected();
    const refusals: [unknown, string, string][] = [
      ['{"command": ', 'malformed_json', 'must be a JSON object'],
      ['[1]', 'malformed_json', 'must be a JSON object'],
      [{ command: 'remove_member', member: 'Ana' }, 'invalid_request', 'use one of claim, undo'],
      [{ command: 'claim', chore: 'Dishes' }, 'invalid_request', '“member” is missing'],
      [{ ...CLAIM, chores: 'Bins' }, 'invalid_request', '“chores” is not something'],
      [{ ...CLAIM, chore: { name: 'Dishes' } }, 'invalid_request', '“chore”'],
      [{ ...CLAIM, member: 'Al' }, 'unknown_member', '“Al”'],
      [{ ...CLAIM, chore: 'Hoover', member: 'Zoë' }, 'not_your_turn', 'It is Ben’s turn.'],
      [{ ...CLAIM, note: 'x'.repeat(20_000) }, 'too_large', '16,384'],
    ];
    for (const [command, code, words] of refusals)
      expect(await send(command)).toMatchObject({ ok: false, code, detail: expect.stringContaining(words) });
    expect(logged).toEqual([]);
  });

  it('are dropped if retained, now and at the next connection', async () => {
    const home = await connected();
    expect((await home.send(CLAIM, { retain: true })).code).toBe('retained_command');
    await home.allow();
    await home.send('{}');
    expect((await home.sam.get('board')).claims).toEqual([]);
  });

  it('of approvers work only while an admin allows them, and an id makes a repeat harmless', async () => {
    const home = await connected();
    await home.sam.post('presets', { kind: 'bonus', name: 'Kindness', points: 3 });
    await home.sam.post('presets', { kind: 'penalty', name: 'Rudeness', points: 1 });
    const bonus = { command: 'apply', member: 'Ana', preset: 'Kindness', id: 7 };
    const dishes = { chore: 'Dishes', member: 'Ana' };
    const commands: [object, string][] = [
      [{ command: 'disapprove', ...dishes, note: 'The pans too' }, 'claim_disapproved'],
      [{ command: 'skip', ...dishes, mark_as_missed: true }, 'chore_missed'],
      [{ command: 'reset', ...dishes }, 'round_closed'],
      [{ command: 'set_due', ...dishes, due: '2027-03-05T09:00' }, 'due_set'],
      [{ command: 'set_due', ...dishes, due: '2027-03-06T09:00:00.123456+01:00' }, 'due_set'],
      [{ command: 'set_turn', chore: 'Hoover', member: 'Zoë' }, 'turn_set'],
      [{ command: 'approve', chore: 'Bins', member: 'Ben' }, 'claim_approved'],
      [{ command: 'pause', member: 'Ben', until: '2027-03-09' }, 'member_paused'],
      [{ command: 'apply', member: 'Ana', preset: 'Rudeness' }, 'preset_applied'],
      [bonus, 'preset_applied'],
    ];
    await home.send(CLAIM);
    await home.send({ ...CLAIM, chore: 'Bins', member: 'Ben' });
    const refusal = { command: 'disapprove_reward', member: 'Ana', reward: 'Hug' };
    for (const command of [refusal, ...commands.map(([command]) => command)])
      expect((await home.send(command)).code).toBe('approver_commands_off');

    await home.allow();
    for (const [command, event_type] of commands) {
      const count = home.read('event').length;
      expect(await home.send(command)).toMatchObject({ event_type: 'accepted', ok: true });
      expect(home.read('event').slice(count)).toContainEqual(expect.objectContaining({ event_type }));
    }
    expect(await home.send(bonus)).toMatchObject({ ok: true, id: 7, command: 'apply' });
    expect((await home.send({ ...bonus, member: 'Ben' })).code).toBe('request_id_reused');
    expect(
      home
        .read(`state/points_${home.idOf('Ana')}`)
        .map(({ state }) => state)
        .slice(-2),
    ).toEqual([9, 12]);

    await home.sam.send('PATCH', 'members/Pat', { role: 'admin' });
    await home.pat.send('PATCH', 'members/Sam', { role: 'approver' });
    expect((await home.send({ command: 'resume', member: 'Ben' })).code).toBe('approver_commands_off');
    expect((await home.retained()).filter((topic) => topic.includes('approve'))).toEqual([]);
  });

  it('from a stale button, or a double press, do no harm', async () => {
    const home = await connected();
    const press = ({ topic, payload }: { topic: string; payload: string }) => home.send(payload, {}, topic);
    await home.sam.post('rewards', { name: 'Hug', cost: 1 });
    await home.allow();
    const [claim, approve, redeem] = ['Claim Dishes', 'Approve Dishes', 'Redeem Hug'].map((name) => home.button(name));
    await home.sam.post('chores/Dishes/skip', {});
    expect((await press(claim)).code).toBe('stale_round');
    await home.send(CLAIM);
    expect((await press(approve)).code).toBe('no_claim');

    await press(redeem);
    await broker.publish(redeem.topic, redeem.payload);
    await home.send('{}');
    expect((await home.sam.get('board')).requests).toHaveLength(1);
    await home.at('2027-03-01T08:01');
    await press(redeem);
    expect((await home.sam.get('board')).requests).toHaveLength(2);
  });
});

describe('setting up', () => {
  it('tries the broker first, says what is wrong, and never gives the password back', async () => {
    const home = await family(await testServer({ outside: {} }));
    const login = { url: broker.url, username: 'writer', password: PASSWORD };
    const notMqtt = new URL((await supervisorApi()).url).host;
    const mistakes: [object, string][] = [
      [{}, '“url” is missing'],
      [{ url: `mqtt://writer:${PASSWORD}@127.0.0.1` }, 'not a broker’s address'],
      [{ url: `127.0.0.1:${reservePort()}` }, 'Nothing answers'],
      [{ url: notMqtt }, 'No MQTT broker answered'],
      [{ url: `mqtts://127.0.0.1:${broker.port}` }, 'No MQTT broker answered'],
      [{ ...login, password: 'wrong' }, 'did not accept the user name and password'],
      [{ ...login, discovery_prefix: 'home/#' }, 'only letters, digits'],
    ];
    for (const [settings, words] of mistakes) expect((await home.setUp(settings)).body.detail).toContain(words);
    await home.health({ status: 'not_set_up' });

    await home.connect(login);
    await home.allow();
    const again = await home.setUp({ url: broker.url, username: 'writer' });
    expect(again.body.settings).toMatchObject({ has_password: true, approves_as: home.idOf('Sam') });
    const seen = [again.body, await home.sam.get('export'), await home.sam.get('history?detail=all'), home.own];
    expect(JSON.stringify(seen)).not.toContain(PASSWORD);
    // The stored password does not go to another address.
    expect((await home.setUp({ url: `localhost:${broker.port}`, username: 'writer' })).body.detail).toContain(
      'did not accept',
    );
  });

  it('shows that the broker will not let it publish', async () => {
    const home = await family(await testServer({ outside: {} }));
    const { body } = await home.setUp({ url: broker.url, username: 'reader', password: PASSWORD });
    expect(body.detail).toContain('must be allowed to read and write');
  });

  it('keeps the server’s own network from a household that shares the server', async () => {
    const server = await testServer({ outside: {} });
    const first = await family(server);
    await first.connect();
    const second = await family(server);
    for (const host of ['127.0.0.1', 'localhost'])
      expect((await second.setUp({ url: `${host}:${broker.port}` })).body.detail).toContain('--allow-host');
    await first.allow();
  });

  it('takes the broker from the Supervisor', async () => {
    const mqtt = { host: '127.0.0.1', port: broker.port, ssl: false, username: 'writer', password: PASSWORD };
    const under = async (surroundings: object) =>
      family(
        await testServer({
          outside: { supervisor: new Supervisor((await supervisorApi(surroundings)).url, SUPERVISOR_TOKEN) },
        }),
      );
    expect((await (await under({})).setUp({})).body.detail).toContain('offers no broker');
    const home = await under({ mqtt });
    await home.connect({});
    expect(await home.sam.get('mqtt')).toMatchObject({
      supervised: true,
      settings: { url: null, has_password: false },
    });
  });
});

describe('two servers on PostgreSQL', () => {
  const postgres = withPostgres();

  it('publish each other’s commits, once, also when the lease changes hands', async () => {
    const url = await postgres.newSchema();
    const stores = [await openPostgres(url), await openPostgres(url)];
    onTestFinished(async () => void (await Promise.all(stores.map((store) => store.close()))));
    const holder = await testServer({ store: stores[0], outside: {} });
    const home = await family(holder);
    await home.connect();
    const other = await testServer({ store: stores[1], outside: {} });
    const { secret } = await home.token({ member: 'Sam', scope: 'full' });
    const elsewhere = other.client({ Authorization: `Bearer ${secret}` }, home.id);
    const claims = () =>
      home.own.filter(({ topic, payload }) => topic.endsWith('/events') && payload.includes('claim_made'));

    await elsewhere.post('chores/Dishes/claim', { member: 'Ana' });
    await eventually(() => expect(claims()).toHaveLength(1));
    await home.allow();
    const connections = home.under('status').length;
    await elsewhere.send('PUT', 'mqtt/approver_commands', { allowed: false });
    await eventually(() => expect(home.under('status').length).toBeGreaterThan(connections));
    expect((await home.send({ ...CLAIM, command: 'approve' })).code).toBe('approver_commands_off');
    await holder.stop();
    await elsewhere.post('chores/Bins/claim', { member: 'Ana' });
    await other.at('2027-03-01T08:01');
    await eventually(() =>
      expect(claims().map(({ payload }) => JSON.parse(payload).chore)).toEqual(['Dishes', 'Bins']),
    );
  });
});
