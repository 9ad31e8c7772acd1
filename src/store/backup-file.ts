// A backup is a SQLite database of its own, whichever kind it was taken from.
import { statSync } from 'node:fs';
import Libsql from 'libsql';
import { errorCode, errorText, Failure, isDiskFull } from '../locales/failure.ts';
import type { Id } from '../schema/basics.ts';
import { MIGRATIONS, migrate, UNGUARDED, versionOf } from './migrations.ts';
import { isSound, queriesOn } from './sqlite-connection.ts';
import type { Database } from './tables.ts';
import { copyRows } from './write/copy-rows.ts';

/** Makes a new file with the tables of the source's version, and its rows. Nothing else of the source comes along. */
export async function copyToFile(from: Database, file: string, household?: Id, migrations = MIGRATIONS): Promise<void> {
  const version = await versionOf(from);
  if (version > migrations.length) throw new Failure('failures.newer_backup');
  const connection = new Libsql(file);
  // The file is of no use until it is whole, and is synced then.
  connection.exec('pragma journal_mode = memory; pragma synchronous = off');
  const to = queriesOn(connection);
  try {
    await migrate(to, UNGUARDED, migrations.slice(0, version));
    const tables = (await to.introspection.getTables()).map(({ name }) => name).filter((name) => name !== 'migrations');
    await to.transaction().execute((transaction) => copyRows(from, transaction, tables, household));
  } finally {
    await to.destroy();
  }
}

async function reading<Result>(file: string, read: (db: Database) => Promise<Result>): Promise<Result> {
  try {
    // The driver would make a file that is missing.
    if (statSync(file).isDirectory()) throw Object.assign(new Error(file), { code: 'EISDIR' });
  } catch (error) {
    throw new Failure('failures.unreadable_file', { file, code: errorCode(error) });
  }
  let db: Database | undefined;
  try {
    const connection = new Libsql(file);
    db = queriesOn(connection);
    connection.exec('pragma query_only = on; pragma trusted_schema = off');
    return await read(db);
  } catch (error) {
    if (error instanceof Failure || isDiskFull(error)) throw error;
    throw new Failure('failures.bad_backup', { file, cause: errorText(error) });
  } finally {
    await db?.destroy();
  }
}

/** Checks a backup, and copies it, or one household of it, to where it can be upgraded and changed. */
export function unpackBackup(file: string, to: string, household?: Id): Promise<void> {
  return reading(file, async (db) => {
    if (!(await isSound(db))) throw new Failure('failures.damaged_backup', { file });
    await copyToFile(db, to, household);
  });
}

/** False too for a file that cannot be read. */
export function backupHolds(file: string, household: Id): Promise<boolean> {
  return reading(file, async (db) => {
    const row = await db.selectFrom('households').select('id').where('id', '=', household).executeTakeFirst();
    return row !== undefined;
  }).catch(() => false);
}
