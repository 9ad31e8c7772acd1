// Whole tables from one database to another, of either kind, a few rows at a time.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import type { Id } from '../../schema/basics.ts';
import { tablesOfKind } from '../table-kinds.ts';
import type { Database } from '../tables.ts';
import { Conflict, type RowWrite } from './change.ts';

type Row = Record<string, unknown>;

/** Tables are named at run time here, and may be those of an older version. */
function untyped(db: Database): Kysely<Record<string, Row>> {
  return db as unknown as Kysely<Record<string, Row>>;
}

function ownerColumn(table: string): string {
  return table === 'households' ? 'id' : 'household_id';
}

/** `visit` may change a row on its way. */
export async function copyRows(
  from: Database,
  to: Database,
  tables: string[],
  household?: Id,
  visit?: (table: string, row: Row) => void,
): Promise<void> {
  for (const table of tables) {
    const size = table === 'photos' ? 10 : 200;
    let batch: Row[] = [];
    const flush = async (): Promise<void> => {
      if (batch.length > 0) await untyped(to).insertInto(table).values(batch).execute();
      batch = [];
      // SQLite never yields by itself.
      await nextTurn();
    };
    const all = untyped(from).selectFrom(table).selectAll();
    for await (const row of (household ? all.where(ownerColumn(table), '=', household) : all).stream(size)) {
      // SQLite's driver gives a blob as an ArrayBuffer, which neither driver takes.
      for (const [column, value] of Object.entries(row))
        if (value instanceof ArrayBuffer) row[column] = Buffer.from(value);
      visit?.(table, row);
      if (batch.push(row) === size) await flush();
    }
    await flush();
  }
}

/** Copies the only household of `from`, under the id `as`. */
export function copyContent(from: Database, to: Database, as: Id, onHistory: (copied: number) => void): Promise<void> {
  let copied = 0;
  return copyRows(from, to, tablesOfKind('content'), undefined, (table, row) => {
    row[ownerColumn(table)] = as;
    if (table === 'history') onHistory(++copied);
  });
}

async function clear(db: Database, tables: string[], household?: Id): Promise<void> {
  for (const table of tables) {
    const all = untyped(db).deleteFrom(table);
    await (household ? all.where(ownerColumn(table), '=', household) : all).execute();
  }
}

/** Above any that a server has seen, so that none trusts what it remembers or writes on top of it. */
async function raiseVersions(db: Database, above: number, household?: Id): Promise<void> {
  const all = db.updateTable('households').set(({ eb }) => ({ version: eb('version', '+', above) }));
  await (household ? all.where('id', '=', household) : all).execute();
}

/** Replaces everything; or brings in, with its sign-ins, one household that the database lacks. */
export function replaceAll(from: Database, household?: Id): RowWrite {
  return async (db) => {
    const highest = await db
      .selectFrom('households')
      .select(({ fn }) => fn.max('version').as('version'))
      .executeTakeFirst();
    await clear(db, tablesOfKind('content', 'member', 'access', 'passing'), household);
    await copyRows(from, db, tablesOfKind('content', 'member', 'access'), household);
    await raiseVersions(db, highest?.version ?? 0, household);
  };
}

/** `members` are those whom the restored household has. The others' sign-ins go. */
export function replaceContent(from: Database, household: Id, version: number, members: Id[]): RowWrite {
  return async (db) => {
    const head = db.deleteFrom('households').where('id', '=', household).where('version', '=', version);
    if ((await head.executeTakeFirst()).numDeletedRows === 0n) throw new Conflict('version');
    await clear(db, tablesOfKind('content', 'passing'), household);
    await copyRows(from, db, tablesOfKind('content'), household);
    await raiseVersions(db, version, household);
    for (const table of tablesOfKind('member')) {
      const own = untyped(db).deleteFrom(table).where('household_id', '=', household);
      await own.where('member_id', 'not in', members).execute();
    }
  };
}
