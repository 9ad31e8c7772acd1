import { accessSync, constants, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { errorCode, errorText, Failure } from '../locales/failure.ts';
import { migrate } from './migrations.ts';
import type { Store, Tables } from './tables.ts';

export interface SqliteOptions {
  folder: string;
  /** The owner holds the folder, and alone changes households. A guest reads, or only adds a link. */
  access: 'owner' | 'guest';
  create: boolean;
  migrations?: string[][];
}

export async function openSqlite({ folder, access, create, migrations }: SqliteOptions): Promise<Store> {
  const file = join(folder, 'pitchin.db');
  if (!create && isMissing(file)) throw new Failure('failures.no_data', { folder });
  prepareFolder(folder);
  const unlock = access === 'owner' ? lockFolder(folder) : (): void => {};
  try {
    const store = connect(file, unlock);
    await migrate(
      store.db,
      { lock: async () => {}, backUp: (_, version) => backUp(store, folder, version) },
      migrations,
    ).catch(async (error: unknown) => {
      await store.db.destroy();
      throw error;
    });
    return store;
  } catch (error) {
    unlock();
    throw error instanceof Failure ? error : new Failure('failures.bad_database', { file, cause: errorText(error) });
  }
}

/** A database that lives only as long as the process: for scenarios and dry runs. */
export async function openThrowaway(): Promise<Store> {
  const store = connect(':memory:', () => {});
  await migrate(store.db, { lock: async () => {}, backUp: async () => {} });
  return store;
}

/** A file in a folder that this user may not enter is not missing, and to say so would hide the cause. */
function isMissing(file: string): boolean {
  try {
    accessSync(file);
    return false;
  } catch (error) {
    return errorCode(error) !== 'EACCES';
  }
}

/** Node's `recursive` tries for ever inside a folder that exists but takes no more: /proc, or a deleted one. */
function makeFolder(folder: string): void {
  const outer = dirname(folder);
  if (outer !== folder && !existsSync(outer)) makeFolder(outer);
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    if (!existsSync(folder) || !statSync(folder).isDirectory()) throw error;
  }
}

function prepareFolder(folder: string): void {
  try {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Failure('failures.unwritable_folder', { folder, code: errorCode(error) });
  }
}

/** An open exclusive transaction is a lock that the system itself releases, even after SIGKILL. */
function lockFolder(folder: string): () => void {
  try {
    const lock = new Libsql(join(folder, 'pitchin.lock'));
    lock.exec('pragma journal_mode = off; begin exclusive');
    return () => {
      if (!lock.open) return;
      lock.exec('rollback');
      lock.close();
    };
  } catch (error) {
    const isHeld = errorCode(error) === 'SQLITE_BUSY';
    throw new Failure(isHeld ? 'failures.folder_in_use' : 'failures.unwritable_folder', {
      folder,
      code: errorCode(error),
    });
  }
}

function connect(file: string, unlock: () => void): Store {
  const connection = new Libsql(file);
  // An acknowledged write is on disk.
  connection.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full');
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: withStatementCache(connection) }) });
  return {
    db,
    shared: false,
    snapshot: (queries) => db.transaction().execute(queries),
    async close(): Promise<void> {
      await sql`pragma wal_checkpoint(passive)`.execute(db).catch(() => {});
      await db.destroy();
      unlock();
    },
  };
}

/** Preparing afresh each time is slower, and holds hundreds of megabytes until the collector gets to it. */
function withStatementCache(connection: Libsql.Database): SqliteDatabase {
  const statements = new LRUCache<string, SqliteStatement>({
    max: 500,
    memoMethod: (text) => {
      const statement = connection.prepare(text);
      return {
        reader: statement.columns().length > 0,
        all: (parameters) => statement.all(parameters),
        run: (parameters) => statement.run(parameters),
        iterate: (parameters) => statement.iterate(parameters),
      };
    },
  });
  return { prepare: (text) => statements.memo(text), close: () => void connection.close() };
}

async function backUp({ db }: Store, folder: string, version: number): Promise<void> {
  const copy = join(folder, `pitchin-version-${version}.backup.db`);
  // One left by an upgrade that failed is older than the data now, and VACUUM INTO refuses to overwrite.
  rmSync(copy, { force: true });
  await sql`vacuum into ${copy}`.execute(db);
}
