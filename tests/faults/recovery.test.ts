// The clock stands still in these, so nothing here can be the work of the retry that comes a minute later.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { backUpNightly } from '../../src/runtime/nightly-backup.ts';
import { storeFaultOf } from '../../src/store/faults.ts';
import { CHATS, until, wiredHome } from '../channels/home.ts';
import { foundHome, open, visit } from '../store/home.ts';
import { pitchin, scratch } from '../support/cli.ts';
import { testServer } from '../support/server.ts';

it('sends what waited, and settles what fell due, as soon as the database takes writes again', async () => {
  const home = await wiredHome();
  const { db } = home.store;
  await home.onTelegram(['Pat']);
  await home.at('2027-03-01T17:59:55');
  home.telegram.sent.length = 0;
  home.telegram.refusals.sendMessage.push({ error_code: 429, parameters: { retry_after: 10 } });
  await home.claim();
  const wakeAt = async () => (await db.selectFrom('households').select('wake_at').executeTakeFirstOrThrow()).wake_at;

  await sql`pragma query_only = on`.execute(db);
  await home.pass(30);
  expect(home.telegram.sent).toEqual([]);
  expect(await wakeAt()).toBeLessThan(home.clock.now());
  expect(await home.server().client().get('/healthz')).toMatchObject({ status: 503, code: 'database_read_only' });

  await sql`pragma query_only = off`.execute(db);
  await until(() => expect(home.telegram.chat(CHATS.Pat)).not.toEqual([]));
  await until(async () => expect(await wakeAt()).toBeGreaterThan(home.clock.now()));
  expect(home.server().logged).toEqual([expect.stringContaining('read-only'), expect.stringContaining('works again')]);
});

it('looks at no household for a health check but the first, and writes nothing', async () => {
  const server = await testServer();
  await server.household();
  await server.client().get('/healthz');
  const changes = async () => (await sql`select total_changes()`.execute(server.store.db)).rows;
  const before = await changes();
  const selects = vi.spyOn(server.store.db, 'selectFrom');
  await server.at('2027-03-01T09:00');
  expect(await server.client().get('/healthz')).toEqual({ status: 'ok' });
  expect(selects).not.toHaveBeenCalled();
  expect(await changes()).toEqual(before);
});

it('takes neither a caller who hangs up nor a failed fetch for a database that is away', () => {
  const reset = (more: object) => Object.assign(new Error('reset'), { code: 'ECONNRESET', ...more });
  expect(storeFaultOf(reset({ syscall: 'read' }))).toBe('database_unreachable');
  expect(storeFaultOf(reset({}))).toBeUndefined();
  expect(storeFaultOf(new TypeError('fetch failed', { cause: reset({ syscall: 'read' }) }))).toBeUndefined();
});

it('does not start on a small file with a damaged page that the start would not have met', async () => {
  const [folder, store] = [scratch(), (await testServer()).store];
  const file = join(folder, 'pitchin.db');
  await store.backUp(file);
  writeFileSync(file, readFileSync(file).fill(7, statSync(file).size - 4096));
  expect(await pitchin(['serve', '--port', '0', '--data', folder])).toMatchObject({
    code: 2,
    err: expect.stringContaining(`The database ${file} is damaged`),
  });
});

describe('a broken household', () => {
  it.each([
    ['chores', 'record'],
    ['channels', 'settings'],
    ['outbox', 'parcel'],
  ])('whose %s cannot be read holds up no other’s messages, bot or backup', async (table, column) => {
    const home = await wiredHome();
    await home.onTelegram(['Pat']);
    home.telegram.refusals.sendMessage.push({ error_code: 429, parameters: { retry_after: 10 } });
    await home.claim();
    await home.server().stop();
    // Its rows, a waiting message among them, become those of a household that comes first in every order.
    const { db } = home.store;
    for (const copied of [
      'households',
      'parts',
      'members',
      'chores',
      'claims',
      'channels',
      'channel_links',
      'outbox',
    ]) {
      const owner = copied === 'households' ? 'id' : 'household_id';
      for (const row of await db.selectFrom(copied).selectAll().execute()) {
        const unique = { channels: { identity: 'other' }, outbox: { position: -row.position } }[copied];
        const spoilt = copied === table && { [column]: '!' };
        await db
          .insertInto(copied)
          .values({ ...row, [owner]: '0', ...unique, ...spoilt })
          .execute();
      }
    }
    await sql`update channels set settings = replace(settings, '4242:', '1:') where household_id = '0'`.execute(db);

    await home.startAgain();
    await home.pass(30);
    expect(home.telegram.chat(CHATS.Pat)).toHaveLength(1);
    home.telegram.write(CHATS.Pat, 'help');
    await until(() => expect(home.telegram.chat(CHATS.Pat)).toHaveLength(2));
    expect(home.server().logged).toEqual([expect.stringContaining('Household 0 cannot')]);
    // A message that cannot be read is given up, and then nothing is broken any more.
    const status = table === 'outbox' ? 'ok' : 'household_broken';
    expect(await home.server().client().get('/healthz')).toMatchObject({ status });

    const { core, shelf } = await testServer({ store: home.store, clock: home.clock, backups: scratch() });
    onTestFinished(backUpNightly(core, shelf, home.clock, '03:30'));
    await home.pass(300);
    expect(await shelf.list()).toMatchObject([{ reason: 'nightly' }]);
  });

  it('that is in a backup does not keep the others from being restored', async () => {
    const place = { folder: scratch() };
    const store = await open(place);
    const [, { clock }] = [await foundHome(store, 'a'), await foundHome(store, 'b')];
    await sql`update chores set record = '!' where household_id = 'a'`.execute(store.db);
    const backup = `${scratch()}/backup.db`;
    await store.backUp(backup);

    const elsewhere = { folder: scratch() };
    expect(await pitchin(['restore', backup, '--all', '--data', elsewhere.folder], { now: clock.now() })).toMatchObject(
      {
        code: 0,
        err: expect.stringMatching(/^Household a cannot be loaded.*older backup\.$/),
      },
    );
    expect((await visit(await open(elsewhere), 'b').member('Ben')).points).toBe(10);
  });

  it.each([
    ['--household', `update chores set record = '!'`],
    ['--household', `update households set settings = '!'`],
    ['--household', `update households set settings = replace(settings, 'UTC', 'Nowhere/Land')`],
    ['--all', `update chores set record = '!'`],
  ])('is mended by restore %s, after: %s', async (flag, spoil) => {
    const place = { folder: scratch() };
    const home = await foundHome(await open(place));
    const cli = (...args: string[]) =>
      pitchin([...args, '--data', place.folder], { now: home.clock.now() + 86_400_000 });
    const backup = /\S+\.db/.exec((await cli('backup')).out)?.[0] ?? '';
    await sql.raw(spoil).execute(home.store.db);
    await home.store.close();
    expect((await cli('doctor')).out).toMatch(/^FAULT +Households .*--household home/m);

    expect(await cli('restore', backup, flag, ...(flag === '--all' ? [] : ['home']))).toMatchObject({
      code: 0,
      err: '',
    });
    expect((await visit(await open(place), 'home').member('Ben')).name).toBe('Ben');
    expect((await cli('doctor')).out).toMatch(/^ok +Households/m);
  });
});
