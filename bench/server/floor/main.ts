// The floor: the product's libraries and durability, and no logic. It imports nothing of the product's.
import './libraries.ts';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { serve } from '@hono/node-server';
import { Command } from 'commander';
import { Hono } from 'hono';
import { type SSEStreamingApi, streamSSE } from 'hono/streaming';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { PLAN_FILE, type Plan, type Row, type Statement } from './plan.ts';

type Database = Kysely<Record<string, Row>>;

const HOUSEHOLDS_PER_COMMIT = 64;
const RECORD = 'x'.repeat(200);
const HOUSEHOLD = '/api/v1/households/:household';

const flags = new Command()
  .option('--data <dir>')
  .option('--port <number>')
  .parse()
  .opts<{ data: string; port: string }>();
const planFile = join(flags.data, PLAN_FILE);
const plan: Plan = existsSync(planFile) ? JSON.parse(readFileSync(planFile, 'utf8')) : {};
const board = new TextEncoder().encode(plan.board);

const connection = new Libsql(join(flags.data, 'pitchin.db'));
connection.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full');
const statements = new LRUCache<string, SqliteStatement>({
  max: 500,
  memoMethod: (text) => {
    const statement = connection.prepare(text);
    return {
      reader: false,
      all: (parameters) => statement.all(parameters),
      run: (parameters) => statement.run(parameters),
      iterate: (parameters) => statement.iterate(parameters),
    };
  },
});
const database = { prepare: (text: string) => statements.memo(text), close: (): void => void connection.close() };
const db: Database = new Kysely({ dialect: new SqliteDialect({ database }) });

const screens = new Map<string, SSEStreamingApi[]>();
let sequence = 0;

async function write(
  to: Database,
  household: string,
  { table, owner, key, action, rows, changed }: Statement,
): Promise<void> {
  const own = rows.map((row): Row => ({ ...row, [owner]: household }));
  if (action === 'delete') {
    await to
      .deleteFrom(table)
      .where((eb) => eb.or(own.map((row) => eb.and(row))))
      .execute();
  } else if (changed.length === 0) {
    await to.insertInto(table).values(own).execute();
  } else {
    await to
      .insertInto(table)
      .values(own)
      .onConflict((conflict) =>
        conflict
          .columns(key)
          .doUpdateSet(({ ref }) => Object.fromEntries(changed.map((name) => [name, ref(`excluded.${name}`)]))),
      )
      .execute();
  }
}

const app = new Hono()
  .get(`${HOUSEHOLD}/board`, (http) => http.body(board, 200, { 'Content-Type': 'application/json' }))
  .post(`${HOUSEHOLD}/chores/:chore/:command`, async (http) => {
    const { household, chore } = http.req.param();
    const { member } = await http.req.json<{ member: string }>();
    sequence += 1;
    const row = { household_id: household, sequence, record: RECORD };
    await db.transaction().execute(async (to) => {
      await to
        .updateTable('heads')
        .set({ sequence: row.sequence, record: RECORD })
        .where('id', '=', household)
        .execute();
      await to.insertInto('history').values(row).execute();
      await to.insertInto('ledger').values(row).execute();
    });
    const id = String(row.sequence);
    for (const screen of screens.get(household) ?? [])
      void screen.writeSSE({ event: 'change', id, data: plan.event ?? '' });
    return http.json({ chore, member, claim: id });
  })
  .get(`${HOUSEHOLD}/events`, (http) =>
    streamSSE(http, async (stream) => {
      const household = http.req.param('household');
      screens.set(household, [...(screens.get(household) ?? []), stream]);
      await stream.writeSSE({ event: 'ready', data: '{}' });
      await new Promise<void>((resolve) => stream.onAbort(resolve));
    }),
  )
  .post('/midnight', async (http) => {
    const due = [...(plan.midnight?.households ?? [])];
    while (due.length > 0) {
      await db.transaction().execute(async (to) => {
        for (const household of due.splice(0, HOUSEHOLDS_PER_COMMIT)) {
          for (const statement of plan.midnight?.statements ?? []) await write(to, household, statement);
        }
      });
      await nextTurn();
    }
    return http.json({});
  });

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(flags.port) }, ({ port }) =>
  console.log(`Listening on 127.0.0.1:${port}`),
);
