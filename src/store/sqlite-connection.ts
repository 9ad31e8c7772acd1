import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import type Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { errorText } from '../locales/failure.ts';
import { storeFaultOf } from './faults.ts';
import type { Database, Tables } from './tables.ts';

const NO_CHANGES = { changes: 0, lastInsertRowid: 0 };

/** What is known of a database that is in use. */
export interface Condition {
  /** Until it is, a transaction takes the write lock only if it writes, so that a locked file can still be opened. */
  isMigrated: boolean;
  /** Once damage has shown, nothing more is written: it could spread, and the restore that must follow would lose it. */
  damage?: unknown;
}

export function queriesOn(connection: Libsql.Database, condition: Condition = { isMigrated: false }): Database {
  const dialect = new SqliteDialect({ database: withStatementCache(connection, condition) });
  const driver = dialect.createDriver();
  // The driver never resets a prepared statement that met a lock, and every later commit would then fail. So the
  // lock is taken first, by a statement that is not kept.
  driver.beginTransaction = async (_connection, { accessMode }): Promise<void> => {
    const writes = condition.isMigrated && accessMode !== 'read only';
    if (writes && condition.damage) throw new Error(errorText(condition.damage), { cause: condition.damage });
    connection.exec(writes ? 'begin immediate' : 'begin');
  };
  dialect.createDriver = () => driver;
  return new Kysely<Tables>({ dialect });
}

/** The driver makes a list of values much faster than it makes an object. */
function named(names: string[], values: unknown): Record<string, unknown> {
  const row: Record<string, unknown> = {};
  for (const [index, name] of names.entries()) row[name] = (values as unknown[])[index];
  return row;
}

/** Preparing afresh each time is slower, and holds hundreds of megabytes until the collector gets to it. */
function withStatementCache(connection: Libsql.Database, condition: Condition): SqliteDatabase {
  function noticingDamage<Result>(use: () => Result): Result {
    try {
      return use();
    } catch (error) {
      if (storeFaultOf(error) === 'database_damaged') condition.damage ??= error;
      throw error;
    }
  }
  const statements = new LRUCache<string, SqliteStatement>({
    max: 500,
    memoMethod: (text) => {
      const statement = noticingDamage(() => connection.prepare(text));
      const names = statement.columns().map(({ name }) => name);
      if (names.length > 0) statement.raw();
      return {
        reader: names.length > 0,
        all: (parameters) => noticingDamage(() => statement.all(parameters)).map((row) => named(names, row)),
        // On a full disk SQLite has rolled back already, and a second error would hide the first.
        run: (parameters) =>
          text === 'rollback' && !connection.inTransaction
            ? NO_CHANGES
            : noticingDamage(() => statement.run(parameters)),
        *iterate(parameters): IterableIterator<unknown> {
          for (const row of statement.iterate(parameters)) yield named(names, row);
        },
      };
    },
  });
  return { prepare: (text) => statements.memo(text), close: () => void connection.close() };
}

/** Reads the whole file. */
export async function isSound(db: Database): Promise<boolean> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
  return rows[0]?.quick_check === 'ok';
}
