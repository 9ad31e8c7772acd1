// Triggers note every row that is written, and whose it is. That shows what a call changed, and what to put back.
import { sql } from 'kysely';
import type { Households } from '../../src/managers/work/households.ts';
import { TABLE_KINDS } from '../../src/store/table-kinds.ts';

const ownerIn = (table: string) => (table === 'households' ? 'id' : 'household_id');

export async function watchRows(households: Households) {
  const { db } = households.store;
  const run = (statement: string, on = db) => sql.raw<{ name: string; owner: string }>(statement).execute(on);
  await run('create temp table written (name text, owner text)');
  for (const table of Object.keys(TABLE_KINDS)) {
    await run(`create temp table kept_${table} as select * from ${table}`);
    for (const [event, row] of Object.entries({ insert: 'new', update: 'old', delete: 'old' })) {
      const note = `insert into written values ('${table}', coalesce(${row}.${ownerIn(table)}, ''))`;
      await run(`create temp trigger ${table}_${event} after ${event} on ${table} begin ${note}; end`);
    }
  }

  const dirty = new Map<string, Set<string>>();
  let rewinds = 0;
  /** Since it was last asked. */
  async function written() {
    const { rows } = await run('select distinct name, owner from written');
    if (rows.length > 0) await run('delete from written');
    for (const { name, owner } of rows) dirty.set(owner, (dirty.get(owner) ?? new Set()).add(name));
    return rows;
  }

  async function rewind() {
    await written();
    for (const [owner, tables] of dirty) {
      rewinds += 1;
      await households.replace(owner, async () => async (on) => {
        for (const table of tables) {
          const theirs = `where coalesce(${ownerIn(table)}, '') = '${owner}'`;
          await run(`delete from ${table} ${theirs}`, on);
          await run(`insert or replace into ${table} select * from kept_${table} ${theirs}`, on);
        }
        // As after a restore, so that nothing that was remembered passes for current.
        await run(`update households set version = ${rewinds * 1000} where id = '${owner}'`, on);
        await run('delete from written', on);
      });
    }
    dirty.clear();
  }
  return { written, rewind };
}
