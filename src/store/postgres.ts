import { CompiledQuery, Kysely, PostgresDialect, type PostgresDialectConfig, sql } from 'kysely';
import pg from 'pg';
import Cursor from 'pg-cursor';
import { errorText, Failure } from '../locales/failure.ts';
import { copyToFile } from './backup-file.ts';
import { backingUp, migrate } from './migrations.ts';
import type { Shelf } from './shelf.ts';
import type { Database, Store, Tables } from './tables.ts';

const MIGRATION_LOCK = 0x70697463;

export function openPostgres(url: string, shelf: Shelf, migrations?: string[][]): Promise<Store> {
  return connect(url, { migrations }, (store) =>
    migrate(store.db, { lock, backUp: backingUp(store, shelf) }, migrations),
  );
}

export function inspectPostgres(url: string): Promise<Store> {
  const onCreateConnection: Connecting['onCreateConnection'] = async (connection) => {
    await connection.executeQuery(CompiledQuery.raw('set default_transaction_read_only=on'));
  };
  return connect(url, { onCreateConnection }, ({ db }) => timeOf(db));
}

type Connecting = Pick<PostgresDialectConfig, 'onCreateConnection'> & { migrations?: string[][] };

async function connect(
  url: string,
  { migrations, onCreateConnection }: Connecting,
  first: (store: Store) => Promise<unknown>,
): Promise<Store> {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Failure('failures.bad_database_url');
  // Instants and counters are bigints that fit a number; the driver would hand them over as text.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: 10_000 });
  // A connection that drops is replaced when next needed, and its query fails. Unheard, the event would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool, cursor: Cursor, onCreateConnection }) });
  const snapshot: Store['snapshot'] = (queries) =>
    db.transaction().setIsolationLevel('repeatable read').execute(queries);
  const store: Store = {
    db,
    shared: true,
    snapshot,
    // This needs no program beside the server, as pg_dump would.
    backUp: (file, household) => snapshot((from) => copyToFile(from, file, household, migrations)),
    isSound: async () => true,
    emptyLog: async () => {},
    time: () => timeOf(db),
    close: () => db.destroy(),
  };
  try {
    await first(store);
  } catch (error) {
    await db.destroy();
    throw error instanceof Failure ? error : new Failure('failures.no_postgres', { cause: errorText(error) });
  }
  return store;
}

async function timeOf(db: Database): Promise<number> {
  const { rows } = await sql<{ now: Date }>`select now()`.execute(db);
  return Number(rows[0]?.now);
}

async function lock(db: Database): Promise<void> {
  await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
}
