import { accessSync, chmodSync, copyFileSync, existsSync, rmSync, statSync } from 'node:fs';
import { statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { errorCode, errorText, Failure, isDiskFull } from '../locales/failure.ts';
import type { Instant } from '../schema/basics.ts';
import { copyToFile } from './backup-file.ts';
import { storeFaultOf } from './faults.ts';
import { prepareFolder } from './folder.ts';
import { backingUp, migrate, UNGUARDED } from './migrations.ts';
import { type Shelf, stampOf } from './shelf.ts';
import { type Condition, isSound, queriesOn } from './sqlite-connection.ts';
import type { Database, Store } from './tables.ts';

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
/** In kB. The usual 2,000 would not hold the indexes' upper pages for a hundred households. */
const PAGE_CACHE = sql`pragma cache_size = -16000`;
/** The driver waits for a lock with the whole process stopped, so a server leaves the waiting to its writer. */
const IMPATIENT = sql`pragma busy_timeout = 2`;
/** A larger file would hold up the start. Its damage shows when it is met, at the latest in the nightly backup. */
const LARGEST_CHECKED_AT_START = 4_000_000;
/** Beside a file that was found damaged, so that a restart does not make it look well. */
const SUSPECT = '-damaged';
/** Less than an everyday commit may need. */
const LEAST_FREE_BYTES = 256_000;
const CHECKPOINT = { tries: 100, pause: 50 };

export function databaseIn(folder: string): string {
  return join(folder, DATABASE);
}

export async function openSqlite({ folder, access, create, migrations }: SqliteOptions, shelf: Shelf): Promise<Store> {
  const file = databaseIn(folder);
  if (!create && isMissing(file)) throw new Failure('failures.no_data', { folder });
  prepareFolder(folder, 'failures.unwritable_folder');
  const unlock = access === 'owner' ? lockFolder(folder) : (): void => {};
  try {
    const condition: Condition = { isMigrated: false };
    const store = connect(file, unlock, condition);
    try {
      if (access === 'owner') await refuseDamaged(store.db, file);
      await migrate(store.db, { ...UNGUARDED, backUp: backingUp(store, shelf) }, migrations);
      if (access === 'owner') for (const pragma of [IMPATIENT, PAGE_CACHE]) await pragma.execute(store.db);
    } catch (error) {
      await store.db.destroy();
      throw error;
    }
    condition.isMigrated = true;
    return store;
  } catch (error) {
    unlock();
    if (error instanceof Failure) throw error;
    if (isDiskFull(error)) throw new Failure('failures.unwritable_folder', { folder, code: 'ENOSPC' });
    if (storeFaultOf(error) === 'database_damaged') throw new Failure('faults.damaged_file', { file });
    if (storeFaultOf(error) === 'database_locked') throw new Failure('faults.advice.database_locked');
    throw new Failure('failures.bad_database', { file, cause: errorText(error), code: errorCode(error) });
  }
}

async function refuseDamaged(db: Database, file: string): Promise<void> {
  if (statSync(file).size > LARGEST_CHECKED_AT_START && !existsSync(file + SUSPECT)) return;
  if (!(await isSound(db))) throw new Failure('faults.damaged_file', { file });
  rmSync(file + SUSPECT, { force: true });
}

/** It never fails: the disk may be what is wrong. */
async function markIfDamaged(file: string, { isMigrated, damage }: Condition): Promise<void> {
  if (isMigrated && damage) await writeFile(file + SUSPECT, '').catch(() => {});
}

export function inspectSqlite(folder: string): Store {
  const file = databaseIn(folder);
  if (isMissing(file)) throw new Failure('failures.no_data', { folder });
  try {
    // Reading the schema's version shows whether it is a database at all.
    const pragmas = 'pragma busy_timeout = 5000; pragma schema_version';
    return connect(`${pathToFileURL(file)}?mode=ro`, () => {}, { isMigrated: false }, pragmas);
  } catch (error) {
    throw new Failure('failures.bad_database', { file, cause: errorText(error) });
  }
}

/** A database that nobody keeps: for scenarios, dry runs, and a backup on its way in. */
export async function openThrowaway(file = IN_MEMORY): Promise<Store> {
  const store = connect(file, () => {}, { isMigrated: false });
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

function connect(file: string, unlock: () => void, condition: Condition, pragmas = DURABLE): Store {
  const connection = new Libsql(file);
  try {
    connection.exec(pragmas);
  } catch (error) {
    connection.close();
    throw error;
  }
  const db = queriesOn(connection, condition);
  const snapshot: Store['snapshot'] = (queries) => db.transaction().setAccessMode('read only').execute(queries);
  return {
    db,
    shared: false,
    snapshot,
    backUp: (to, household) =>
      household || file === IN_MEMORY
        ? snapshot((from) => copyToFile(from, to, household))
        : vacuumInto(file, to, condition),
    isSound: () => isSound(db).catch(() => false),
    checkFile: file === IN_MEMORY ? undefined : () => checkFile(file, condition),
    emptyLog: () => emptyLog(db).catch(() => {}),
    async close(): Promise<void> {
      await markIfDamaged(file, condition);
      await sql`pragma wal_checkpoint(passive)`.execute(db).catch(() => {});
      await db.destroy();
      unlock();
    },
  };
}

/** What trying to write would not show. SQLite goes on writing to a file that has been deleted. */
async function checkFile(file: string, condition: Condition): Promise<void> {
  if (isMissing(file)) condition.damage ??= Object.assign(new Error(`${file} is gone`), { code: 'SQLITE_CORRUPT' });
  await markIfDamaged(file, condition);
  if (condition.damage) throw condition.damage;
  const { blocks, bsize, bavail, bfree } = await statfs(file);
  // Some file systems report no size at all, and some keep a reserve for root.
  const free = (process.getuid?.() === 0 ? bfree : bavail) * bsize;
  if (blocks > 0 && free < LEAST_FREE_BYTES)
    throw Object.assign(new Error(`${free} bytes are free`), { code: 'ENOSPC' });
}

/** A reader, such as a backup, keeps the log in use for a while. */
async function emptyLog(db: Database): Promise<void> {
  for (let tries = 1; tries <= CHECKPOINT.tries; tries += 1) {
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (!rows[0]?.busy) return;
    await sleep(CHECKPOINT.pause);
  }
}

/** On a connection and a thread of its own, so that the server goes on answering and writing. */
async function vacuumInto(file: string, to: string, condition: Condition): Promise<void> {
  const { default: Threaded } = await import('libsql/promise');
  const connection = new Threaded(file, {});
  try {
    await connection.exec(`pragma busy_timeout = 5000; vacuum into '${to.replaceAll("'", "''")}'`);
  } catch (error) {
    if (storeFaultOf(error) === 'database_damaged') condition.damage ??= error;
    throw error;
  } finally {
    connection.close();
  }
}
