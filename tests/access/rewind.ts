// Triggers note every row that is written, and whose it is. That shows what a call changed, and what to put back.
import { sql } from 'kysely';
import type { Households } from '../../src/managers/work/households.ts';
import { TABLE_KINDS } from '../../src/store/table-kinds.ts';

export async function watchRows(households: Households, ids: string[]) {
  const { db } = households.store;
  const run = (statement: string, on = db) => sql.raw<{ name: string; owner: string }>(statement).execute(on);
  await run('create temp table written (name text, owner text)');
  for (const table of Object.keys(TABLE_KINDS)) {
    await run(`create temp table kept_${table} as select * from ${table}`);
    const columns = (await run(`pragma table_info(${table})`)).rows.map(({ name }) => name);
    const column = table === 'households' ? 'id' : columns.find((name) => name === 'household_id');
    for (const [event, row] of Object.entries({ insert: 'new', update: 'old', delete: 'old' })) {
      const note = `insert into written values ('${table}', ${column ? `${row}.${column}` : 'null'})`;
      await run(`create temp trigger ${table}_${event} after ${event} on ${table} begin ${note}; end`);
    }
  }

  const dirty = new Set<string>();
  let rewinds = 0;
  /** Since it was last asked. */
  async function written() {
    const { rows } = await run('select distinct name, owner from written');
    if (rows.length > 0) await run('delete from written');
    for (const { name } of rows) dirty.add(name);
    return rows;
  }
  async function rewind() {
    await written();
    if (dirty.size === 0) return;
    rewinds += 1;
    const putBack = async (on: typeof db) => {
      for (const table of dirty) {
        await run(`delete from ${table}`, on);
        await run(`insert into ${table} select * from kept_${table}`, on);
      }
      // As after a restore, so that nothing that was remembered passes for current.
      await run(`update households set version = version + ${rewinds * 100}`, on);
      await run('delete from written', on);
      dirty.clear();
    };
    for (const id of ids) await households.replace(id, async () => (id === ids[0] ? putBack : async () => {}));
    await written();
    dirty.clear();
  }
  return { written, rewind };
}
