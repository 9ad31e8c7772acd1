import pg from 'pg';
import { afterAll, beforeAll } from 'vitest';
import { startPostgres } from './postgres-server.ts';

/** Runs a server for the tests of the calling file. Each call returns the address of a place with no tables yet. */
export function withPostgres() {
  let server: Awaited<ReturnType<typeof startPostgres>> | undefined;
  let count = 0;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server?.stop());

  async function create(kind: 'database' | 'schema') {
    count += 1;
    const name = `test_${count}`;
    const client = new pg.Client(`${server?.address}/postgres`);
    await client.connect();
    await client.query(`create ${kind} ${name}`).finally(() => client.end());
    return name;
  }
  return {
    newDatabase: async () => `${server?.address}/${await create('database')}`,
    /** Much quicker to make than a database. */
    newSchema: async () => `${server?.address}/postgres?options=-c%20search_path%3D${await create('schema')}`,
  };
}
