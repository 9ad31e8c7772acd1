import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import type Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import type { Database, Tables } from './tables.ts';

const NO_CHANGES = { changes: 0, lastInsertRowid: 0 };

export function queriesOn(connection: Libsql.Database): Database {
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database: withStatementCache(connection) }) });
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
        // On a full disk SQLite has rolled back already, and a second error would hide the first.
        run: (parameters) =>
          text === 'rollback' && !connection.inTransaction ? NO_CHANGES : statement.run(parameters),
        iterate: (parameters) => statement.iterate(parameters),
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
