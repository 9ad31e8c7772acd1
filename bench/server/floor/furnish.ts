import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import type { Id } from '../../../src/schema/basics.ts';
import { databaseIn } from '../../../src/store/sqlite.ts';
import { PLAN_FILE, type Plan } from './plan.ts';

export function writePlan(folder: string, plan: Plan): void {
  writeFileSync(join(folder, PLAN_FILE), JSON.stringify(plan));
}

/** Makes the floor's own three tables, with a row for each household to update. Returns the folder. */
export function furnish(folder: string, households: Id[], plan: Plan): string {
  writePlan(folder, plan);
  const connection = new Libsql(databaseIn(folder));
  const entries = '(household_id text, sequence bigint, record text, primary key (household_id, sequence))';
  connection.exec(`pragma journal_mode = wal; create table heads (id text primary key, sequence bigint, record text);
    create table history ${entries}; create table ledger ${entries}`);
  connection.prepare('insert into heads (id) select value from json_each(?)').run([JSON.stringify(households)]);
  connection.close();
  return folder;
}
