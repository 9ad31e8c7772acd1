import { readdirSync, statfsSync, truncateSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import type { Finding } from '../../src/doctor/finding.ts';
import { DAY, HOUR, MINUTE } from '../../src/engines/time/zone.ts';
import { versionOf } from '../../src/store/migrations.ts';
import { inspectStore } from '../../src/store/open.ts';
import { setConnection } from '../../src/store/write/connection-rows.ts';
import { queueRow } from '../../src/store/write/outbox-rows.ts';
import { wiredHome } from '../channels/home.ts';
import { json, listen, standIn } from '../channels/stand-ins/loopback.ts';
import { BOT_TOKEN } from '../channels/stand-ins/telegram.ts';
import { ACCOUNT } from '../channels/stand-ins/twilio.ts';
import { receiver } from '../feeds/receiver.ts';
import { freePort } from '../support/ports.ts';
import { startProvider } from '../support/provider.ts';
import { backUp, cli } from './backups.ts';
import { foundHome, liveALittle, type NewPlace, open, type Place, START } from './home.ts';
import { UPGRADE } from './migrations.ts';

/** The faults by check. The tests' clock is not PostgreSQL's, which only one of them is about. */
export async function faults(place: Place, now = START, flags: string[] = []) {
  const { code, out, err } = await cli(place, ['doctor', '--json', ...flags], now);
  const { ok, checks } = JSON.parse(out) as { ok: boolean; checks: Finding[] };
  expect([err, code, ok]).toEqual(['', ...(checks.every((check) => check.ok) ? [0, true] : [1, false])]);
  return checks.flatMap(({ ok, check, message }) => (ok || message.includes('NTP') ? [] : [`${check}: ${message}`]));
}

/** Answers an MQTT 5 CONNECT with `reason`, and keeps the type of each packet. */
async function brokerStandIn() {
  const state = { reason: 0, packets: [] as number[] };
  const port = await freePort();
  const server = createServer((socket: Socket) =>
    socket
      .on('error', () => {})
      .on('data', ([first = 0]) => {
        state.packets.push(first >> 4);
        if (first >> 4 === 1) socket.write(Uint8Array.of(0x20, 3, 0, state.reason, 0));
      }),
  ).listen(port, '127.0.0.1');
  onTestFinished(() => void server.close());
  return { state, url: `mqtt://127.0.0.1:${port}` };
}

async function homeStandIn() {
  const state = { token: 'home-token-0123' };
  const { server, url } = await listen();
  const results: Record<string, object> = {
    get_config: { state: 'RUNNING', location_name: 'Home', version: '2026.12.2', unit_system: { temperature: '°C' } },
    'auth/current_user': { is_admin: true },
  };
  new WebSocketServer({ server }).on('connection', (socket) => {
    const say = (message: object) => socket.send(JSON.stringify(message));
    say({ type: 'auth_required' });
    socket.on('message', (frame) => {
      const { id, type, access_token } = JSON.parse(String(frame));
      if (type === 'auth') say({ type: access_token === state.token ? 'auth_ok' : 'auth_invalid' });
      else say({ id, type: 'result', success: true, result: results[type] ?? null });
    });
  });
  return { state, url };
}

export function doctorTests(newPlace: NewPlace) {
  async function running() {
    const place = await newPlace();
    const home = await foundHome(await open(place));
    return { ...home, place, db: home.store.db };
  }
  const only = (pattern: RegExp) => [expect.stringMatching(pattern)];

  it('finds nothing wrong beside a server, on a line each, and can write nothing', async () => {
    const home = await running();
    await liveALittle(home);
    await home.must('approve', { chore: 'Dishes', member: 'Ben' });
    await home.must('take_back', { chore: 'Dishes' });
    await home.must('approve', { chore: 'Dishes', member: 'Ben' });
    const now = home.clock.now();
    await cli(home.place, ['backup'], now - 2 * HOUR);
    const before = [await home.archive(), readdirSync(home.place.folder, { recursive: true })];

    expect(await faults(home.place, now)).toEqual([]);
    const { out } = await cli(home.place, ['doctor'], now);
    expect(out).toMatch(/^ok +Database: .*\nok +Disk: [\d,]+ MB are free .*\nok +Tables: Version 1/);
    expect(out).toMatch(/\nok +Ledger: .*\nok +Outbox: .*\nok +Backup: The last was made 2 hours ago\.$/);
    expect([await home.archive(), readdirSync(home.place.folder, { recursive: true })]).toEqual(before);
    const inspected = await inspectStore(home.place);
    await expect(inspected.db.deleteFrom('ledger').execute()).rejects.toThrow(/read-?only/);
    await inspected.close();
  });

  it('makes no tables, upgrades none, and names those of a newer Pitchin', async () => {
    const place = await newPlace();
    expect(await faults(place)).toEqual(only(place.databaseUrl ? /^version: .*not there/ : /^database: /));
    expect(readdirSync(place.folder)).toEqual([]);
    const store = await open(place, { migrations: [] });
    expect([await faults(place), await versionOf(store.db)]).toEqual([only(/^version: .*pitchin serve/), 0]);
    await store.close();
    await open(place, { migrations: UPGRADE });
    expect(await faults(place)).toEqual(only(/^version: .*newer/));
  });

  it('finds a clock that is behind, or not the database’s', async () => {
    const { place } = await running();
    expect(await faults(place, START - DAY)).toEqual(only(/^clock: Home has already reached 2027-03-01.*rewind-clock/));
    const isSkewed = async (now: number) => (await cli(place, ['doctor'], now)).out.includes('NTP');
    expect([await isSkewed(Date.now()), await isSkewed(Date.now() + HOUR)]).toEqual([
      false,
      Boolean(place.databaseUrl),
    ]);
  });

  it('finds backups that are missing or old, and a disk with no room for the next', async () => {
    const { place } = await running();
    expect(await faults(place, START + DAY)).toEqual([]);
    expect(await faults(place, START + 2 * DAY)).toEqual(only(/^backup: There is none/));
    const file = await backUp(place);
    expect(await faults(place, START + 2 * DAY)).toEqual(only(/^backup: .*48 hours ago/));
    expect(await faults(place, START + 2 * DAY, ['--backup-time', 'off'])).toEqual([]);
    // A file with a hole in it takes up no room.
    const { bavail, bsize } = statfsSync(join(place.folder, 'backups'));
    truncateSync(file, 2 * bavail * bsize);
    expect(await faults(place)).toEqual(only(/^disk: Only .* Make room/));
  });

  it('finds a balance that is not its ledger’s sum, and work that was paid twice', async () => {
    const { place, db, must, member } = await running();
    await must('complete', { chore: 'Dishes', member: 'Ana' });
    const ana = await member('Ana');
    const record = JSON.stringify({ ...ana, points: 10 });
    await db.updateTable('members').set({ record }).where('id', '=', ana.id).execute();
    expect(await faults(place)).toEqual(only(/^ledger: Ana has 10, but their rows add up to 5/));

    const paid = await db.selectFrom('ledger').selectAll().where('source', '=', 'chore').executeTakeFirstOrThrow();
    for (const again of [{ key: `${paid.key}:1`, sequence: paid.sequence + 1 }, { key: 'entry:1' }]) {
      await db
        .insertInto('ledger')
        .values({ ...paid, ...again })
        .execute();
      expect(await faults(place)).toEqual(only(/^ledger: The row .* a second time/));
      await db.deleteFrom('ledger').where('key', '=', again.key).execute();
    }
  });

  it('finds messages that are stuck, failed or of unknown fate, and forgets the last two after a day', async () => {
    const { place, db, households, id } = await running();
    const row = { household: id, id: 'm', channel: 'telegram', member: null, created_at: START } as const;
    await households.writeRows([queueRow({ ...row, parcel: { purpose: 'test' } })]);
    expect(await faults(place, START + MINUTE)).toEqual([]);
    expect(await faults(place, START + HOUR)).toEqual(only(/^outbox: 1 message has waited.*server is running/));
    await db.updateTable('outbox').set({ status: 'failed', next_at: null, trouble: '{"code":"blocked"}' }).execute();
    expect(await faults(place)).toEqual(only(/^outbox: 1 message failed.*Unblock it/));
    await db.updateTable('outbox').set({ status: 'unknown', trouble: null }).execute();
    expect(await faults(place)).toEqual(only(/^outbox: .*may not have arrived/));
    expect(await faults(place, START + DAY + MINUTE)).toEqual([]);
  });

  it('tries each connection without sending anything, finds each one’s fault, and prints no secret', async () => {
    const place = await newPlace();
    const home = await wiredHome({ store: await open(place) });
    const [hook, broker, house] = [await receiver(), await brokerStandIn(), await homeStandIn()];
    const provider = await startProvider('https://chores.example');
    await home.onWhatsApp([]);
    await home.onTelegram([]);
    const webhook = { name: 'Lights', url: `${hook.url}/hook-path-0123`, events: ['goals'] };
    const { secret } = (await home.sam.post('webhooks', webhook)).body;
    await home.server().channels.stop();
    const mqtt = { url: broker.url, username: 'pitchin', password: 'broker-password', local: true };
    await home.server().households.writeRows([
      setConnection(home.id, 'mqtt', mqtt),
      setConnection(home.id, 'home_assistant', {
        address: { ...house.state, url: house.url, local: true },
        revision: 'r',
      }),
    ]);
    const now = home.clock.now();
    const flags = (twilio = home.twilio.url, telegram = home.telegram.url, issuer = provider.settings.issuer) => [
      ...['--twilio-url', twilio, '--telegram-url', telegram, '--public-url', 'https://chores.example'],
      ...['--oidc-issuer', issuer, '--oidc-client-id', 'pitchin', '--oidc-client-secret', 'client-secret'],
    ];
    const healthy = (await cli(place, ['doctor', ...flags()], now)).out;
    for (const name of ['Home Assistant', 'MQTT', 'Telegram', 'WhatsApp', 'Webhook'])
      expect(healthy).toMatch(new RegExp(`^ok +${name} \\(Home\\): `, 'm'));
    expect(healthy).toMatch(/^ok +OpenID Connect: /m);
    const [CONNECT, DISCONNECT] = [1, 14];
    expect(broker.state.packets.filter((type) => type !== DISCONNECT)).toEqual([CONNECT]);
    expect([hook.got, home.telegram.sent, home.twilio.calls.sends]).toEqual([[], [], 0]);

    const trouble = { listening_fails: 1, trouble: '{"code":"other_listener"}', trouble_at: now } as const;
    await home.store.db.updateTable('channels').set(trouble).where('channel', '=', 'telegram').execute();
    const failure = JSON.stringify({ trouble: 'gone', status: 410, since: now, attempts: 1 });
    await home.store.db.updateTable('webhooks').set({ failure, paused: 1 }).execute();
    expect(await faults(place, now, flags())).toEqual([
      expect.stringMatching(/^telegram: Signing in works.*Another program/),
      expect.stringMatching(/^webhook: “Lights” fails.*410.*resume it/),
    ]);

    const secrets = [
      house.state.token,
      mqtt.password,
      BOT_TOKEN,
      ACCOUNT.auth_token,
      secret,
      'hook-path',
      'client-secret',
      'issuer-password',
    ];
    house.state.token = 'another';
    broker.state.reason = 134;
    await hook.close();
    const refusing = await standIn((request, _body, response) =>
      json(response, 401, { code: 20003, said: request.url }),
    );
    const issuer = provider.settings.issuer.replace('//', '//user:issuer-password@');
    const found = await faults(place, now, flags(refusing.url, refusing.url, issuer));
    expect(found).toEqual(
      [
        /^home_assistant: .*does not accept the token/,
        /^mqtt: .*user name and password/,
        /^telegram: .*did not accept the token/,
        /^whatsapp: .*did not accept the token/,
        /^webhook: .*No connection could be made/,
        /^sign_on: .*--oidc-issuer/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(secrets.filter((one) => `${healthy}${found}`.includes(one))).toEqual([]);
  });
}
