// What midnight wrote, found by comparing a household's rows before and after.
import Libsql from 'libsql';
import type { Id } from '../../../src/schema/basics.ts';
import { tablesOfKind } from '../../../src/store/table-kinds.ts';
import { ownerColumn } from '../fixtures/fixtures.ts';
import type { Row, Statement } from '../floor/plan.ts';

interface Column {
  name: string;
  pk: number;
  dflt_value: string | null;
}

function ask<Result>(file: string, query: string, ...parameters: string[]): Result[] {
  const connection = new Libsql(file);
  try {
    return connection.prepare(query).all(parameters) as Result[];
  } finally {
    connection.close();
  }
}

function only(names: string[], row: Row): Row {
  return Object.fromEntries(names.map((name) => [name, row[name] ?? null]));
}

function statementsFor(table: string, beforeFile: string, afterFile: string, household: Id): Statement[] {
  const owner = ownerColumn(table);
  const columns = ask<Column>(afterFile, `pragma table_info(${table})`);
  const key = columns.filter(({ pk }) => pk > 0).map(({ name }) => name);
  const rowsIn = (file: string): Map<string, Row> =>
    new Map(
      ask<Row>(file, `select * from ${table} where ${owner} = ?`, household).map((row) => [
        JSON.stringify(only(key, row)),
        row,
      ]),
    );
  const [before, after] = [rowsIn(beforeFile), rowsIn(afterFile)];

  const written = [...after].filter(([id, row]) => JSON.stringify(before.get(id)) !== JSON.stringify(row));
  const changed = columns
    .map(({ name }) => name)
    .filter((name) => written.some(([id, row]) => before.has(id) && before.get(id)?.[name] !== row[name]));
  // Sending a column's default would only slow the floor.
  const needed = columns
    .filter(
      ({ name, dflt_value }) => changed.includes(name) || written.some(([, row]) => String(row[name]) !== dflt_value),
    )
    .map(({ name }) => name);
  const gone = [...before].filter(([id]) => !after.has(id));
  const statements: Statement[] = [
    { table, owner, key, action: 'delete', rows: gone.map(([, row]) => only(key, row)), changed: [] },
    { table, owner, key, action: 'write', rows: written.map(([, row]) => only(needed, row)), changed },
  ];
  return statements.filter(({ rows }) => rows.length > 0);
}

export function rowsWritten(beforeFile: string, afterFile: string, household: Id): Statement[] {
  return tablesOfKind('content', 'passing').flatMap((table) => statementsFor(table, beforeFile, afterFile, household));
}
