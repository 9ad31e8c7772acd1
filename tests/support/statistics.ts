import type { Store } from '../../src/store/tables.ts';

const keyOf = (row: Record<string, unknown>) => `${row.span} ${row.period} ${row.chore_id} ${row.member_id}`;

/** Every stored row of a household's statistics, by its key. */
export async function storedStatistics({ db }: Store, household: string) {
  const read = async (table: 'statistics' | 'streaks') => {
    const rows = await db.selectFrom(table).selectAll().where('household_id', '=', household).execute();
    return Object.fromEntries(rows.map(({ household_id: _, ...row }) => [keyOf(row), row]));
  };
  return { counts: await read('statistics'), streaks: await read('streaks') };
}
