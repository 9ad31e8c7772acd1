// The two kinds of statement that store a household's rows.
import type { Insertable, Kysely } from 'kysely';
import type { Id } from '../../schema/basics.ts';
import { preparedForRows } from '../prepared.ts';
import type { Database, Tables } from '../tables.ts';
import { inBatches } from './batches.ts';

export type RowOf<Table extends keyof Tables> = Omit<Insertable<Tables[Table]>, 'household_id'>;
type Column<Table extends keyof Tables> = keyof Tables[Table] & string;
type RowWriter<Table extends keyof Tables> = (db: Database, household: Id, rows: RowOf<Table>[]) => Promise<void>;

/** With `replacing`, a row whose `key` the household has already gets new values in those `columns`. */
export function rowWriter<Table extends keyof Tables>(
  table: Table,
  replacing?: { key: Column<Table>; columns: Column<Table>[] },
): RowWriter<Table> {
  const write = preparedForRows((db, rows) => {
    // Kysely cannot follow a table that is a type parameter.
    const insert = (db as unknown as Kysely<Record<string, Record<string, unknown>>>)
      .insertInto<string>(table)
      .values(rows);
    if (!replacing) return insert;
    return insert.onConflict((conflict) =>
      conflict
        .columns(['household_id', replacing.key])
        .doUpdateSet(({ ref }) => Object.fromEntries(replacing.columns.map((name) => [name, ref(`excluded.${name}`)]))),
    );
  });
  return (db, household_id, rows) => inBatches(rows, (batch) => write(db, batch, { household_id }));
}
