// One file, because these mostly wait, and can do so side by side.
import { once } from 'node:events';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { describe, expect, it, type TestContext } from 'vitest';
import { pitchin } from '../../support/cli.ts';
import { startPostgres } from '../../support/postgres-server.ts';
import { Load } from './load.ts';
import {
  failing,
  fellOverdue,
  type Home,
  launch,
  newFolder,
  PROGRAM,
  run,
  type Server,
  seed,
  serve,
  until,
  WELL,
  withStore,
} from './rig.ts';

const GERMAN = { 'Accept-Language': 'de' };
const OUTAGE = ['faults.began', 'faults.ended'];

/** A command that runs its arguments with a copy of `from` on a 4 MB disk, which nobody else has mounted. */
function onSmallDisk(from: string, disk: string, first = 'true') {
  const unshare = ['unshare', '--mount', ...(process.getuid?.() === 0 ? [] : ['--map-root-user'])];
  const script = `mount -t tmpfs -o size=4m tmpfs "$2" && cp "$1/pitchin.db" "$2" && { ${first}; shift 2; exec "$@"; }`;
  return [...unshare, 'sh', '-c', script, 'sh', from, disk];
}

/** Takes the write lock as a forgotten database browser would. Returns how to give it back. */
function lock({ onTestFinished }: TestContext, folder: string) {
  const other = new Libsql(join(folder, 'pitchin.db'));
  onTestFinished(() => void other.close());
  other.exec('pragma busy_timeout = 5000; begin immediate');
  return () => other.exec('rollback');
}

/** In a process of its own, since closing a file drops every lock that a process has on it. */
async function spoilLedger(test: TestContext, folder: string) {
  const script = `
    const [fs, Database, file] = [require('node:fs'), require('libsql'), process.argv[1]];
    const db = new Database(file);
    db.exec('pragma busy_timeout = 5000; pragma wal_checkpoint(truncate)');
    for (const { rootpage } of db.prepare("select rootpage from sqlite_schema where tbl_name = 'ledger'").all())
      fs.writeSync(fs.openSync(file, 'r+'), Buffer.alloc(4096, 7), 0, 4096, (rootpage - 1) * 4096);`;
  const spoiler = launch(test, [process.execPath, '-e', script, join(folder, 'pitchin.db')]);
  expect(await spoiler.ended).toMatchObject({ code: 0, err: '' });
}

/** A request that the server has begun to handle, and whose body comes when it is told to. */
async function halfSent({ port }: Server, { id, cookie }: Home) {
  const path = `/api/v1/households/${id}/members/Ana/adjust`;
  const body = JSON.stringify({ points: 1 });
  const headers = { cookie, expect: '100-continue', 'content-length': body.length, connection: 'keep-alive' };
  const sending = request({ host: '127.0.0.1', port, path, method: 'POST', headers, agent: false });
  sending.on('error', () => {}).flushHeaders();
  await once(sending, 'continue');
  return { hangUp: () => sending.destroy(), finish: async () => (await once(sending.end(body), 'response'))[0] };
}

async function refusesConnections({ port }: Server) {
  const socket = connect(port, '127.0.0.1');
  await expect(once(socket, 'connect').finally(() => socket.destroy())).rejects.toMatchObject({ code: 'ECONNREFUSED' });
}

describe.concurrent('the built server', () => {
  it('says that the disk is full, goes on showing what it has, and recovers once there is room', async (test) => {
    const [from, disk] = [newFolder(test), newFolder(test)];
    const [home] = await seed({ folder: from }, ['home']);
    const server = await serve(test, { folder: disk }, { within: onSmallDisk(from, disk) });
    const filler = `/proc/${server.child.pid}/root${disk}/filler`;
    expect(await server.health()).toEqual(WELL);
    expect((await server.reward(home, 'before')).status).toBe(200);

    expect(() => writeFileSync(filler, Buffer.alloc(5_000_000))).toThrow(/ENOSPC/);
    expect(await server.health()).toMatchObject(failing('disk_full'));
    for (const key of ['one', 'two', 'three'])
      expect(await server.reward(home, key, GERMAN)).toMatchObject(failing('disk_full', 'Datenträger .* ist voll'));
    expect(await server.ledgerRows(home)).toBe(1);
    expect(await server.health()).toMatchObject(failing('disk_full'));

    rmSync(filler);
    await until(() => expect(server.events()).toEqual(OUTAGE));
    expect(server.log()[0].message).toContain('disk is full: make room');
    expect(await server.health()).toEqual(WELL);
    for (const key of ['before', 'one', 'one']) expect((await server.reward(home, key)).status).toBe(200);
    expect(await server.ledgerRows(home)).toBe(2);
  });

  it('does not start on a full disk, and says why', async (test) => {
    const [from, disk] = [newFolder(test), newFolder(test)];
    await seed({ folder: from }, ['home']);
    const within = onSmallDisk(from, disk, 'cat /dev/zero > "$2/filler" 2> /dev/null');
    expect(await launch(test, [...within, ...PROGRAM, 'serve', '--port', '0', '--data', disk]).ended).toMatchObject({
      code: 2,
      err: `Cannot write to the data folder ${disk}: the disk is full.\n`,
    });
  });

  it('answers reads while a write waits for a lock, says what is wrong, and then catches up unasked', async (test) => {
    const place = { folder: newFolder(test) };
    const [home] = await seed(place, ['home'], -1000);
    // Opening it switches it to write-ahead logging, as a first start would have.
    await withStore(place, async () => {});
    let unlock = lock(test, place.folder);
    const server = await serve(test, place, { env: { PITCHIN_LANGUAGE: 'es' } });
    expect(await server.health()).toMatchObject(failing('database_locked'));
    expect(await server.reward(home, 'one', GERMAN)).toMatchObject(failing('database_locked', 'gesperrt'));
    expect(await withStore(place, (store) => fellOverdue(store, 'home'))).toBe(0);

    unlock();
    await until(async () => expect(await withStore(place, (store) => fellOverdue(store, 'home'))).toBe(1));
    await until(() => expect(server.events()).toEqual(OUTAGE));
    expect(server.log()[0].message).toContain('Otro programa ha bloqueado');
    expect(await server.health()).toEqual(WELL);

    // A server that stood still for the lock would answer the read only after the write had failed.
    unlock = lock(test, place.folder);
    const waiting = await halfSent(server, home);
    const written = waiting.finish();
    expect([await server.ledgerRows(home), await server.ledgerRows(home)]).toEqual([0, 0]);
    unlock();
    expect((await written).statusCode).toBe(200);
  });

  it('stops writing to a damaged database, does not start on one, and is mended by a restore', async (test) => {
    const place = { folder: newFolder(test) };
    const [home] = await seed(place, ['home']);
    const backup = join(place.folder, 'copy.db');
    writeFileSync(backup, readFileSync(join(place.folder, 'pitchin.db')));
    // Too large to be checked at every start.
    const padding =
      "new (require('libsql'))(process.argv[1]).exec('create table x as select zeroblob(4100000); drop table x')";
    await launch(test, [process.execPath, '-e', padding, join(place.folder, 'pitchin.db')]).ended;
    expect(statSync(join(place.folder, 'pitchin.db')).size).toBeGreaterThan(4_000_000);
    const server = await serve(test, place);
    expect((await server.reward(home, 'before')).status).toBe(200);

    await spoilLedger(test, place.folder);
    expect(await server.reward(home, 'one', GERMAN)).toMatchObject(failing('database_damaged', 'beschädigt'));
    // This would touch no damaged page, and be lost in the restore.
    expect(await server.send(home, 'POST', 'chores/Tidy/claim', { member: 'Ana' })).toMatchObject(
      failing('database_damaged'),
    );
    expect((await server.send(home, 'GET', 'board')).status).toBe(200);
    expect(await server.health()).toMatchObject(failing('database_damaged'));
    expect((await server.stop('SIGTERM')).code).toBe(0);
    expect(server.log()).toMatchObject([{ message: expect.stringContaining('run “pitchin restore”') }]);

    expect(await run(test, place, ['serve', '--port', '0'])).toMatchObject({
      code: 2,
      err: expect.stringMatching(/^The database \S+ is damaged.*pitchin restore[^\n]*\n$/),
    });
    expect((await pitchin(['restore', backup, '--all', '--data', place.folder])).code).toBe(0);
    const mended = await serve(test, place);
    expect(await mended.health()).toEqual(WELL);
    expect((await mended.reward(home, 'one')).status).toBe(200);

    rmSync(join(place.folder, 'pitchin.db'));
    expect(await mended.health()).toMatchObject(failing('database_damaged'));
  });

  it('rides out PostgreSQL stopping and crashing under load, and loses and doubles nothing', async (test) => {
    const postgres = await startPostgres();
    test.onTestFinished(() => postgres.stop());
    const place = { folder: newFolder(test), databaseUrl: `${postgres.address}/postgres` };
    const load = new Load(await seed(place, ['a', 'b', 'c', 'd']));
    const server = await serve(test, place);

    for (const [round, mode] of (['fast', 'immediate'] as const).entries()) {
      await load.during(server, round, () => postgres.halt(mode));
      expect(await server.health()).toMatchObject(failing('database_unreachable'));
      expect(await server.send(load.homes[0], 'GET', 'board', undefined, GERMAN)).toMatchObject(
        failing('database_unreachable', 'erreicht seine Datenbank nicht'),
      );
      await postgres.resume();
      await until(() => expect(server.events()).toContain('faults.ended'));
      await until(async () => expect(await server.health()).toEqual(WELL));
      await load.settle(server);
    }
    expect(await load.audit(place)).toMatchObject({ faults: [], unanswered: 16 });
    expect(server.events().slice(0, 2)).toEqual(OUTAGE);
    expect(server.events().filter((event) => !OUTAGE.includes(event))).toEqual([]);

    await seed(place, ['later'], 1000);
    await until(async () => expect(await withStore(place, (store) => fellOverdue(store, 'later'))).toBe(1));

    await postgres.halt('fast');
    expect((await server.stop('SIGTERM')).code).toBe(0);
  });

  it('drains on SIGTERM: answers what it has begun, ends streams, and takes nothing new', async (test) => {
    const place = { folder: newFolder(test) };
    const [home, ...busy] = await seed(place, ['home', 'a', 'b', 'c', 'd']);
    const load = new Load(busy);
    const server = await serve(test, place);
    const stream = await fetch(`http://127.0.0.1:${server.port}/api/v1/households/home/events`, {
      headers: { cookie: home.cookie },
    });
    const [begun, stuck, hasty] = await Promise.all([1, 2, 3].map(() => halfSent(server, home)));
    test.onTestFinished(() => void stuck.hangUp());
    hasty.hangUp();

    await load.during(server, 0, async () => server.child.kill('SIGTERM'));
    expect(await stream.text()).toContain('event: ready');
    await refusesConnections(server);
    const answer = await begun.finish();
    expect([answer.statusCode, answer.headers.connection]).toEqual([200, 'close']);
    expect(JSON.parse(await text(answer))).toHaveProperty('entry');

    // The one whose body never comes is cut off. Neither it nor the one who hung up is taken for a database fault.
    expect((await server.ended).code).toBe(0);
    expect(server.events()).not.toContain('faults.began');
    // Nobody asks again: what went unanswered must not have been stored either.
    const { faults } = await load.audit(place, { unansweredToo: false });
    expect(faults).toEqual([]);
  });

  it('starts, settles, serves and backs up around broken households, and names them', async (test) => {
    const place = { folder: newFolder(test) };
    const [garbled, , unruly, sound] = await seed(place, ['a-garbled', 'b-nameless', 'c-unruly', 'd-sound'], -1000);
    const edit = (statement: string) => withStore(place, ({ db }) => sql.raw(statement).execute(db));
    await edit(`update chores set record = '!' || record where household_id = 'a-garbled'`);
    await edit(`update households set settings = '!' || settings where id = 'b-nameless'`);
    await edit(`update households set settings = replace(settings, 'UTC', 'Nowhere/Land') where id = 'c-unruly'`);

    const server = await serve(test, place);
    expect(await withStore(place, (store) => fellOverdue(store, 'd-sound'))).toBe(1);
    expect(await server.health()).toEqual({ status: 200, body: { status: 'household_broken', broken_households: 3 } });
    for (const home of [garbled, unruly]) {
      expect(await server.reward(home, 'one', GERMAN)).toMatchObject(failing('household_broken', 'dieses Haushalts'));
      expect(await server.send(home, 'GET', 'board')).toMatchObject(failing('household_broken'));
    }
    expect((await server.reward(sound, 'one')).status).toBe(200);
    const named = () => server.log().map(({ event, fields }) => `${event} ${fields.household}`);
    expect(named().sort()).toEqual(['a-garbled', 'b-nameless', 'c-unruly'].map((id) => `faults.broken ${id}`));

    expect((await pitchin(['backup', '--data', place.folder])).code).toBe(0);
    const { checks } = JSON.parse((await pitchin(['doctor', '--json', '--data', place.folder])).out);
    expect(checks.filter(({ ok, check }) => !ok && check !== 'disk')).toMatchObject(
      ['a-garbled', 'b-nameless', 'c-unruly'].map((id) => ({ check: 'household', household: { id } })),
    );

    await edit(`update chores set record = ltrim(record, '!')`);
    await edit(`update households set settings = replace(ltrim(settings, '!'), 'Nowhere/Land', 'UTC')`);
    await until(async () => expect(await server.health()).toEqual(WELL));
    expect((await server.reward(unruly, 'one')).status).toBe(200);
    expect(named()).toContain('faults.mended a-garbled');
  });
});
