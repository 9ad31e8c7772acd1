import { accessSync, chmodSync, copyFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { errorCode, errorText, Failure, isDiskFull } from '../locales/failure.ts';
import type { Instant } from '../schema/basics.ts';
import { copyToFile } from './backup-file.ts';
import { prepareFolder } from './folder.ts';
import { backingUp, migrate, UNGUARDED } from './migrations.ts';
import { type Shelf, stampOf } from './shelf.ts';
import { isSound, queriesOn } from './sqlite-connection.ts';
import type { Store } from './tables.ts';

export interface SqliteOptions {
  folder: string;
  /** The owner holds the folder, and alone changes households. A guest reads, or only adds a link. */
  access: 'owner' | 'guest';
  create: boolean;
  migrations?: string[][];
}

const DATABASE = 'pitchin.db';
const IN_MEMORY = ':memory:';
/** An acknowledged write is on disk, and what is deleted is overwritten. */
const DURABLE =
  'pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on';

export function databaseIn(folder: string): string {
  return join(folder, DATABASE);
}

export async function openSqlite({ folder, access, create, migrations }: SqliteOptions, shelf: Shelf): Promise<Store> {
  const file = databaseIn(folder);
  if (!create && isMissing(file)) throw new Failure('failures.no_data', { folder });
  prepareFolder(folder, 'failures.unwritable_folder');
  const unlock = access === 'owner' ? lockFolder(folder) : (): void => {};
  try {
    const store = connect(file, unlock);
    await migrate(store.db, { ...UNGUARDED, backUp: backingUp(store, shelf) }, migrations).catch(
      async (error: unknown) => {
        await store.db.destroy();
        throw error;
      },
    );
    return store;
  } catch (error) {
    unlock();
    if (error instanceof Failure) throw error;
    if (isDiskFull(error)) throw new Failure('failures.unwritable_folder', { folder, code: 'ENOSPC' });
    throw new Failure('failures.bad_database', { file, cause: errorText(error), code: errorCode(error) });
  }
}

export function inspectSqlite(folder: string): Store {
  const file = databaseIn(folder);
  if (isMissing(file)) throw new Failure('failures.no_data', { folder });
  try {
    // Reading the schema's version shows whether it is a database at all.
    return connect(`${pathToFileURL(file)}?mode=ro`, () => {}, 'pragma busy_timeout = 5000; pragma schema_version');
  } catch (error) {
    throw new Failure('failures.bad_database', { file, cause: errorText(error) });
  }
}

/** A database that nobody keeps: for scenarios, dry runs, and a backup on its way in. */
export async function openThrowaway(file = IN_MEMORY): Promise<Store> {
  const store = connect(file, () => {});
  await sql`pragma synchronous = off`.execute(store.db);
  await migrate(store.db, UNGUARDED);
  return store;
}

/** Moves a database that cannot be opened out of the way, byte for byte. Returns where it now is. */
export function setAside(folder: string, shelf: Shelf, now: Instant): string {
  const unlock = lockFolder(folder);
  try {
    prepareFolder(shelf.folder, 'failures.unwritable_backups');
    const [file, kept] = [join(folder, DATABASE), join(shelf.folder, `${stampOf(now)}-set-aside.db`)];
    const suffixes = ['-shm', '-wal', ''].filter((suffix) => existsSync(file + suffix));
    // The two folders may be on different disks.
    for (const suffix of suffixes) {
      copyFileSync(file + suffix, kept + suffix);
      chmodSync(kept + suffix, 0o600);
    }
    for (const suffix of suffixes) rmSync(file + suffix);
    return kept;
  } finally {
    unlock();
  }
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

function connect(file: string, unlock: () => void, pragmas = DURABLE): Store {
  const connection = new Libsql(file);
  try {
    connection.exec(pragmas);
  } catch (error) {
    connection.close();
    throw error;
  }
  const db = queriesOn(connection);
  const snapshot: Store['snapshot'] = (queries) => db.transaction().execute(queries);
  return {
    db,
    shared: false,
    snapshot,
    backUp: (to, household) =>
      household || file === IN_MEMORY ? snapshot((from) => copyToFile(from, to, household)) : vacuumInto(file, to),
    isSound: () => isSound(db).catch(() => false),
    async emptyLog(): Promise<void> {
      await sql`pragma wal_checkpoint(truncate)`.execute(db).catch(() => {});
    },
    async close(): Promise<void> {
      await sql`pragma wal_checkpoint(passive)`.execute(db).catch(() => {});
      await db.destroy();
      unlock();
    },
  };
}

/** On a connection and a thread of its own, so that the server goes on answering and writing. */
async function vacuumInto(file: string, to: string): Promise<void> {
  const { default: Threaded } = await import('libsql/promise');
  const connection = new Threaded(file, {});
  try {
    await connection.exec(`pragma busy_timeout = 5000; vacuum into '${to.replaceAll("'", "''")}'`);
  } finally {
    connection.close();
  }
}
