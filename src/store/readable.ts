import type { Id } from '../schema/basics.ts';

export type OnUnreadable<Row = { household_id: Id }> = (row: Row, error: unknown) => void;

/** For a query over all households, where one's damaged row must not cost the others theirs. Unheard, it throws. */
export function readable<Row extends { household_id: Id }, Item>(
  rows: Row[],
  read: (row: Row) => Item,
  onUnreadable: OnUnreadable<Row> | undefined,
): Item[] {
  return rows.flatMap((row) => {
    try {
      return [read(row)];
    } catch (error) {
      if (!onUnreadable) throw error;
      onUnreadable(row, error);
      return [];
    }
  });
}
