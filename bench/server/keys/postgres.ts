import { join } from 'node:path';
import { openStore } from '../../../src/store/open.ts';
import { inspectSqlite } from '../../../src/store/sqlite.ts';
import { replaceAll } from '../../../src/store/write/copy-rows.ts';
import { startPostgres } from '../../../tests/support/postgres-server.ts';
import { YOUNG } from '../fixtures/fixtures.ts';
import { compare, interleave, type Side } from '../harness/comparing.ts';
import { Residents } from '../harness/residents.ts';
import type { Rig } from '../harness/rig.ts';
import { figureOf, type Measure } from './key.ts';
import { allAtOnce, CONNECTIONS, profiled } from './sides.ts';

const CROWD = { ...YOUNG, households: 100 };

/** Servers on a schema of their own. A request goes to any of them, as behind a balancer that knows nothing. */
async function cluster(rig: Rig, address: string, count: number): Promise<Side> {
  const folder = await rig.folder(CROWD);
  const schema = `servers_${count}`;
  const databaseUrl = `${address}/postgres?options=-c%20search_path%3D${schema}`;
  const place = { folder, access: 'owner', create: true } as const;
  const lobby = await openStore({ ...place, databaseUrl: `${address}/postgres` });
  await lobby.db.schema.createSchema(schema).execute();
  await lobby.close();

  const [from, to] = [inspectSqlite(folder), await openStore({ ...place, databaseUrl })];
  await to.db.transaction().execute(replaceAll(from.db));
  await Promise.all([from.close(), to.close()]);

  // They go by the database's clock, for which the fixture lies ahead. They would warn that its time stands still.
  const flags = ['--log-level', 'error', '--backup-time', 'off', '--database-url', databaseUrl];
  const servers = await Promise.all(
    Array.from({ length: count }, (_, number) => rig.product(join(folder, String(number)), {}, flags)),
  );
  const residents = await Residents.of(rig, servers, { folder, databaseUrl }, CROWD.households);
  await residents.visitAll();
  return allAtOnce(rig, count === 1 ? profiled(residents) : residents, 500);
}

export const postgres: Measure<'postgres'> = async (rig) => {
  const { address, stop } = await startPostgres({ durable: true });
  rig.afterwards(stop);
  const pairs = await interleave(
    { warmUps: rig.size(3, 1), rounds: rig.size(5, 2) },
    await cluster(rig, address, 2),
    await cluster(rig, address, 1),
  );
  const about = `commands a second on PostgreSQL, ${CONNECTIONS} connections over 100 households: two servers, over one`;
  return { postgres: figureOf(about, compare(pairs)) };
};
