import { randomUUID } from 'node:crypto';
import { CompiledQuery, Kysely, PostgresDialect, type PostgresDialectConfig, sql } from 'kysely';
import pg from 'pg';
import Cursor from 'pg-cursor';
import { errorText, Failure } from '../locales/failure.ts';
import { copyToFile } from './backup-file.ts';
import { backingUp, migrate } from './migrations.ts';
import type { Sharing } from './sharing.ts';
import type { Shelf } from './shelf.ts';
import type { Database, Store, Tables } from './tables.ts';
import { DatabaseClock } from './write/sharing/database-clock.ts';
import { Line, SERVERS_TABLE } from './write/sharing/line.ts';
import { Presence } from './write/sharing/presence.ts';
import { SILENCE_MS, transactionsOn } from './write/sharing/transactions.ts';

const MIGRATION_LOCK = 0x70697463;
const CONNECTIONS = { forQueries: 10, forLocks: 8 };

export function openPostgres(url: string, shelf: Shelf, migrations?: string[][]): Promise<Store> {
  return connect(url, { migrations }, async (store) => {
    await migrate(store.db, { lock, backUp: backingUp(store, shelf) }, migrations);
    await store.db.transaction().execute((db) => lock(db).then(() => SERVERS_TABLE.execute(db)));
  });
}

export function inspectPostgres(url: string): Promise<Store> {
  const onCreateConnection: Connecting['onCreateConnection'] = async (connection) => {
    await connection.executeQuery(CompiledQuery.raw('set default_transaction_read_only=on'));
  };
  return connect(url, { onCreateConnection }, async () => {});
}

type Connecting = Pick<PostgresDialectConfig, 'onCreateConnection'> & { migrations?: string[][] };

async function connect(
  url: string,
  { migrations, onCreateConnection }: Connecting,
  first: (store: Store) => Promise<unknown>,
): Promise<Store> {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Failure('failures.bad_database_url');
  const db = poolOf(url, CONNECTIONS.forQueries, { onCreateConnection });
  const locks = poolOf(url, CONNECTIONS.forLocks, { onCreateConnection });
  const [server, clock] = [randomUUID(), new DatabaseClock()];
  const shared: Sharing = {
    server,
    peers: new Presence((hear) => new Line(url, db, server, hear), server, clock),
    now: () => clock.now(),
    ...transactionsOn(db, locks),
  };
  const snapshot: Store['snapshot'] = (queries) =>
    db.transaction().setIsolationLevel('repeatable read').execute(queries);
  const store: Store = {
    db,
    shared,
    snapshot,
    // This needs no program beside the server, as pg_dump would.
    backUp: (file, household) => snapshot((from) => copyToFile(from, file, household, migrations)),
    isSound: async () => true,
    emptyLog: async () => {},
    time: () => timeOf(db),
    async close(): Promise<void> {
      await shared.peers.leave();
      await Promise.all([db.destroy(), locks.destroy()]);
    },
  };
  try {
    await first(store);
    const asked = performance.now();
    clock.heard(await timeOf(db), asked);
  } catch (error) {
    await store.close();
    throw error instanceof Failure ? error : new Failure('failures.no_postgres', { cause: errorText(error) });
  }
  return store;
}

function poolOf(url: string, max: number, { onCreateConnection }: Connecting): Database {
  // Instants and counters are bigints that fit a number; the driver would hand them over as text.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString: url, types, max, keepAlive: true, connectionTimeoutMillis: 10_000 });
  // A connection that drops is replaced when next needed, and its query fails. Unheard, the event would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool, cursor: Cursor, onCreateConnection }) });
}

async function timeOf(db: Database): Promise<number> {
  const { rows } = await sql<{ now: Date }>`select now()`.execute(db);
  return Number(rows[0]?.now);
}

async function lock(db: Database): Promise<void> {
  await sql`set local idle_in_transaction_session_timeout = ${sql.lit(SILENCE_MS)}`.execute(db);
  await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
}
