import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/engines/time/zone.ts';
import { findAccount } from '../../src/store/access.ts';
import { backUp, cli, expectRestored, furnished } from '../store/backups.ts';
import { faults } from '../store/doctor.ts';
import { foundHome, open, START, visit } from '../store/home.ts';
import { storeSuite } from '../store/suite.ts';
import { scratch } from '../support/cli.ts';
import { freePort } from '../support/ports.ts';
import { withPostgres } from '../support/postgres.ts';

const postgres = withPostgres();
const newPlace = async () => ({ folder: scratch(), databaseUrl: await postgres.newDatabase() });

storeSuite(newPlace);

it('is found missing by the doctor, who does not print its password', async () => {
  const databaseUrl = `postgres://pitchin:hidden-word@127.0.0.1:${await freePort()}/pitchin`;
  const found = await faults({ folder: scratch(), databaseUrl });
  expect(found).toEqual([expect.stringMatching(/^database: .*ECONNREFUSED/)]);
  expect(found.join()).not.toContain('hidden-word');
});

describe('two servers on one database', () => {
  async function twoServers() {
    const place = await newPlace();
    const [one, two] = await Promise.all([open(place), open(place)]);
    const home = await foundHome(one);
    return [home, visit(two, home.id, home.clock)] as const;
  }

  it('lose no write', async () => {
    const servers = await twoServers();
    const tidy = { chore: 'Tidy', member: 'Ana' };
    await Promise.all(servers.flatMap((server) => Array.from({ length: 60 }, () => server.must('complete', tidy))));

    expect(await servers[0].member('Ana')).toMatchObject({ completed: 120, points: 12 });
    expect((await servers[0].archive()).ledger.filter(({ source }) => source === 'chore')).toHaveLength(120);
    for (const server of servers) expect(await server.inMemory()).toEqual(await server.stored());
  });

  it('carry out a request once when it reaches both', async () => {
    const servers = await twoServers();
    for (let request = 0; request < 10; request += 1) {
      const [one, two] = await Promise.all(
        servers.map(({ send }) => send('complete', { chore: 'Tidy', member: 'Ana' }, String(request))),
      );
      expect(one).toEqual(two);
    }
    expect(await servers[0].member('Ana')).toMatchObject({ completed: 10, points: 1 });
  });

  it('count a miss once when both wake for it', async () => {
    const servers = await twoServers();
    await servers[0].clock.advanceTo(START + 5 * DAY);
    await Promise.all(servers.map(({ households, id }) => households.wake(id)));
    expect(await servers[0].member('Ben')).toMatchObject({ missed: 5, points: 9 });
  });
});

describe('a PostgreSQL database', () => {
  it('takes a backup of SQLite, and gives one back, sign-ins and photos included', async () => {
    const [first, second, third] = [{ folder: scratch() }, await newPlace(), { folder: scratch() }];
    const archive = await furnished(first);
    const now = archive.household.settled_at;
    expect((await cli(second, ['restore', await backUp(first), '--all'], now)).code).toBe(0);
    expect((await cli(third, ['restore', await backUp(second), '--all'], now)).code).toBe(0);

    const store = await open(third);
    expectRestored(await visit(store, 'home').archive(), archive);
    expect(await findAccount(store, 'ana')).toMatchObject({ household: 'home' });
  });

  it('is reached again after its connections were cut', async () => {
    const place = await newPlace();
    const home = await foundHome(await open(place));
    await sql`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`.execute((await open(place)).db);

    await expect.poll(() => home.send('complete', { chore: 'Tidy', member: 'Ana' }, 'tap')).toMatchObject({ ok: true });
    expect((await home.member('Ana')).completed).toBe(1);
  });
});
