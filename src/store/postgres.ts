import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { errorText, Failure } from '../locales/failure.ts';
import { migrate, versionOf } from './migrations.ts';
import type { Database, Store, Tables } from './tables.ts';

const MIGRATION_LOCK = 0x70697463;

export async function openPostgres(url: string, migrations?: string[][]): Promise<Store> {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Failure('failures.bad_database_url');
  // Instants and counters are bigints that fit a number; the driver would hand them over as text.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: 10_000 });
  // A connection that drops is replaced when next needed, and its query fails. Unheard, the event would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  try {
    await migrate(db, { lock, backUp }, migrations);
  } catch (error) {
    await db.destroy();
    throw error instanceof Failure ? error : new Failure('failures.no_postgres', { cause: errorText(error) });
  }
  return {
    db,
    shared: true,
    snapshot: (queries) => db.transaction().setIsolationLevel('repeatable read').execute(queries),
    close: () => db.destroy(),
  };
}

async function lock(db: Database): Promise<void> {
  await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
}

/** Copies every table into a schema of its own, which needs no program beside the server. */
async function backUp(db: Database, version: number): Promise<void> {
  const schema = `pitchin_version_${version}_backup`;
  await db.transaction().execute(async (transaction) => {
    await lock(transaction);
    // Another server has upgraded meanwhile, and its backup is the one to keep.
    if ((await versionOf(transaction)) !== version) return;
    const { rows } = await sql<{ name: string }>`
      select tablename as name from pg_tables where schemaname = current_schema()`.execute(transaction);
    await sql`create schema if not exists ${sql.id(schema)}`.execute(transaction);
    for (const { name } of rows) {
      // One left by an upgrade that failed is older than the data now.
      await sql`drop table if exists ${sql.id(schema, name)}`.execute(transaction);
      await sql`create table ${sql.id(schema, name)} as table ${sql.id(name)}`.execute(transaction);
    }
  });
}
