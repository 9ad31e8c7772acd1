// Another program's SQLite file. Only a private copy is opened, and nothing that the file defines is ever run.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';

/** Every value is text, trimmed. NULL, and a column that the table lacks, are empty. */
export type Row<Column extends string> = Record<Column, string>;

export interface ForeignDatabase {
  has(table: string, column: string): boolean;
  /** In the order in which they were stored. A table that is not there has none. */
  rows<Column extends string>(table: string, columns: readonly Column[]): Row<Column>[];
}

export const FOREIGN_LIMITS = { rows: 250_000, megabytes: 256 };
const LONGEST_VALUE = 100_000;

export class ForeignTooLarge extends Error {}

export function isSqlite(bytes: Uint8Array): boolean {
  return /^SQLite format 3/.test(Buffer.from(bytes.subarray(0, 16)).toString('latin1')) && bytes[15] === 0;
}

/** `log` is the `-wal` file, which holds the latest changes while its program runs. */
export function withForeignDatabase<Result>(
  bytes: Uint8Array,
  log: Uint8Array | undefined,
  read: (database: ForeignDatabase) => Result,
): Result {
  const folder = mkdtempSync(join(tmpdir(), 'pitchin-import-'));
  let connection: Libsql.Database | undefined;
  try {
    const file = join(folder, 'copy.db');
    writeFileSync(file, bytes);
    if (log) writeFileSync(`${file}-wal`, log);
    connection = new Libsql(file);
    connection.exec('pragma query_only = on; pragma trusted_schema = off; pragma cell_size_check = on');
    return read(reader(connection));
  } finally {
    connection?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

function reader(connection: Libsql.Database): ForeignDatabase {
  const select = (query: string, ...values: string[]): Iterable<unknown> =>
    connection.prepare(query).raw().iterate(values);
  const [encoding] = [...select('pragma encoding')].flat();
  const decoder = new TextDecoder(String(encoding));
  const room = { rows: FOREIGN_LIMITS.rows, bytes: FOREIGN_LIMITS.megabytes * 2 ** 20 };

  // Views, virtual tables and generated columns, which table_info leaves out, are code that the file could make endless.
  const columnQuery = `select 1 from pragma_table_list as listed, pragma_table_info(listed.name) as columns
    where listed.schema = 'main' and listed.type = 'table' and listed.name = ? and columns.name = ?`;
  const has = (table: string, column: string): boolean => [...select(columnQuery, table, column)].length > 0;

  function rows<Column extends string>(table: string, columns: readonly Column[]): Row<Column>[] {
    const present = columns.filter((column) => has(table, column));
    if (present.length === 0) return [];
    // As bytes, because the driver aborts the process on text that is not UTF-8.
    const values = present.map((column) => `substr(cast("${column}" as blob), 1, ${LONGEST_VALUE})`);
    const blank = Object.fromEntries(columns.map((column) => [column, ''])) as Row<Column>;
    const found: Row<Column>[] = [];
    for (const cells of select(`select ${values.join(', ')} from "${table}" not indexed`)) {
      const row = { ...blank };
      for (const [index, cell] of (cells as (Uint8Array | null)[]).entries()) {
        room.bytes -= cell?.byteLength ?? 0;
        if (cell) row[present[index] as Column] = decoder.decode(cell).trim();
      }
      room.rows -= 1;
      if (room.rows < 0 || room.bytes < 0) throw new ForeignTooLarge();
      found.push(row);
    }
    return found;
  }

  return { has, rows };
}
