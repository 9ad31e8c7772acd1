// Writes that change nothing, to find out whether writing works.
import { sql } from 'kysely';
import type { RowWrite } from './change.ts';

/** It needs the locks and the rights of any write, but leaves the disk alone. */
export const touchNoRow: RowWrite = (db) =>
  db.updateTable('households').set({ version: 0 }).where('id', '=', '').execute();

/** Rewrites the file's first page. */
export const touchSqliteDisk: RowWrite = (db) => sql`pragma user_version = 0`.execute(db);

/** A change to a row might fit into a page that is there already. */
export const touchPostgresDisk: RowWrite = (db) =>
  sql`create temporary table room on commit drop as select generate_series(1, 10000)`.execute(db);
