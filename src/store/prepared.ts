// Building a query costs more than SQLite takes to run it, so those of everyday commands are built once.
import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import { memo } from '../engines/time/memo.ts';
import type { Database } from './tables.ts';

const MOST_SHAPES = 200;

type Values = Record<string, unknown>;

/** Stands in for a value while the query is built. */
class Slot {
  constructor(
    readonly row: number,
    readonly name: string,
  ) {}
}

/**
 * `build` is given stand-ins: it may look at their keys and pass their values on, but learns nothing from those. The keys
 * are the first row's, and those of `common`, whose values go wherever a row has none.
 */
export function preparedForRows<Row extends object, Common extends object = object, Result = unknown>(
  build: (db: Database, rows: (Row & Common)[]) => Compilable<Result>,
): (db: Database, rows: Row[], common?: Common) => Promise<QueryResult<Result>> {
  const shapes = memo<string, CompiledQuery<Result>>(MOST_SHAPES);
  return (db, rows, common = {} as Common) => {
    const names = Object.keys(common).concat(Object.keys(rows[0] ?? {}));
    const dialect = db.getExecutor().adapter.constructor.name;
    const compiled = shapes(`${dialect} ${rows.length} ${names.join()}`, () => {
      const slots = rows.map((_, row) => Object.fromEntries(names.map((name) => [name, new Slot(row, name)])));
      return build(db, slots as (Row & Common)[]).compile();
    });
    const parameters = compiled.parameters.map((slot) =>
      slot instanceof Slot ? ((rows[slot.row] as Values)[slot.name] ?? (common as Values)[slot.name] ?? null) : slot,
    );
    return db.executeQuery({ sql: compiled.sql, query: compiled.query, queryId: compiled.queryId, parameters });
  };
}

export function prepared<Given extends object, Result = unknown>(
  build: (db: Database, given: Given) => Compilable<Result>,
): (db: Database, given: Given) => Promise<QueryResult<Result>> {
  const run = preparedForRows<Given, object, Result>((db, [given]) => build(db, given as Given));
  return (db, given) => run(db, [given]);
}
