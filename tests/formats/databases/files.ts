// Databases written from a description of each program's tables. No real one has been tried.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { onTestFinished } from 'vitest';
import { scratch } from '../../support/cli.ts';
import { movedIn as moveIn } from '../moved-in.ts';

export type Tables = Record<string, Record<string, unknown>[]>;

/** Left open, as if its program were running. A table has the columns that its rows name. */
export function openDatabase(tables: Tables, first = '') {
  const file = join(scratch(), 'other.db');
  const database = new Libsql(file);
  onTestFinished(() => void database.close());
  database.exec(`pragma synchronous = off; ${first}; begin`);
  for (const [table, rows] of Object.entries(tables)) {
    const columns = [...new Set(rows.flatMap(Object.keys))];
    if (columns.length === 0) continue;
    database.exec(`create table ${table} (${columns})`);
    const insert = database.prepare(`insert into ${table} values (${columns.map(() => '?')})`);
    const stored = (value: unknown) => {
      if (typeof value === 'boolean' || Number.isInteger(value)) return BigInt(value as number);
      return value && typeof value === 'object' && !Buffer.isBuffer(value) ? JSON.stringify(value) : (value ?? null);
    };
    for (const row of rows)
      insert.run(columns.map((column) => stored(Object.hasOwn(row, column) ? row[column] : null)));
  }
  database.exec('commit');
  return { file, database };
}

export function databaseOf(tables: Tables, first?: string) {
  return readFileSync(openDatabase(tables, first).file);
}

function numbered(rows: object[], defaults: object) {
  return rows.map((row, index) => ({ id: index + 1, name: `Chore ${index + 1}`, ...defaults, ...row }));
}

export function donetick(chores: object[], more: Tables = {}): Tables {
  const place = { circle_id: 1, is_active: true, points: 0, points_redeemed: 0 };
  return {
    circles: [
      { id: 1, name: 'The Lees' },
      { id: 2, name: 'Ben’s circle' },
    ],
    users: [
      {
        id: 1,
        username: 'pat',
        display_name: 'Pat',
        timezone: 'Europe/Berlin',
        password: 'hash-of-pat',
        disabled: false,
      },
      { id: 2, username: 'ben', display_name: '' },
      { id: 3, username: 'ana', display_name: 'Ana' },
    ],
    user_circles: [
      { ...place, id: 7, user_id: 1, role: 'admin' },
      { ...place, id: 8, user_id: 2, role: 'manager' },
      { ...place, id: 9, user_id: 3, role: 'member', points: 40, points_redeemed: 15 },
    ],
    chores: numbered(chores, {
      circle_id: 1,
      frequency_type: 'daily',
      frequency: 1,
      next_due_date: '2027-03-10 17:00:00+00:00',
      assigned_to: 3,
      assign_strategy: 'round_robin',
      is_active: true,
    }),
    ...more,
  };
}

export function grocy(chores: object[], log: object[] = [], more: Tables = {}): Tables {
  return {
    users: [
      { id: 1, username: 'zoe', first_name: 'Zoë', last_name: 'Lee', password: 'hash-of-zoe' },
      { id: 2, username: 'ben', first_name: '', last_name: null },
      { id: 3, username: 'ana', first_name: 'Ana' },
    ],
    permission_hierarchy: [
      { id: 1, name: 'ADMIN' },
      { id: 2, name: 'CHORES' },
    ],
    user_permissions: [
      { user_id: 1, permission_id: 2 },
      { user_id: 2, permission_id: 1 },
    ],
    chores: numbered(chores, {
      period_type: 'daily',
      period_interval: 1,
      start_date: '2026-01-31 18:00:00',
      active: 1,
    }),
    chores_log: [{ undone: 1, tracked_time: '2027-03-10 09:00:00' }, ...log].map((entry) => ({
      chore_id: 1,
      done_by_user_id: 3,
      ...entry,
    })),
    ...more,
  };
}

export const movedIn = (tables: Tables) => moveIn(databaseOf(tables));
