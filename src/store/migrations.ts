import { SqliteAdapter, sql } from 'kysely';
import { Failure } from '../locales/failure.ts';
import { CALENDAR_MIGRATION } from './calendar-tables.ts';
import { CHANNEL_MIGRATION } from './channel-tables.ts';
import { CHAT_MIGRATION } from './chat-tables.ts';
import { GOAL_MIGRATION } from './goal-tables.ts';
import { GUESS_MIGRATION } from './guess-tables.ts';
import { PHOTO_MIGRATION } from './photo-tables.ts';
import type { Shelf } from './shelf.ts';
import { STATISTICS_MIGRATION } from './statistics-tables.ts';
import type { Database, Store } from './tables.ts';
import { WALL_MIGRATION } from './wall-tables.ts';
import { WEBHOOK_MIGRATION } from './webhook-tables.ts';

/**
 * Ordered, additive and safe to re-run, in SQL that SQLite and PostgreSQL both take. Never edit a released one.
 * The exception is `without rowid`, which spares SQLite a page a row in each commit, and is left out for PostgreSQL.
 */
export const MIGRATIONS: string[][] = [
  [
    `create table if not exists households (
      id text primary key, settings text not null, version bigint not null, sequence bigint not null,
      takeovers text not null, post text not null, settled_at bigint not null, wake_at bigint)`,
    `create index if not exists households_by_wake on households (wake_at)`,
    `create table if not exists members (
      household_id text not null, id text not null, position bigint not null, record text not null,
      primary key (household_id, id))`,
    `create table if not exists chores (
      household_id text not null, id text not null, position bigint not null, record text not null,
      primary key (household_id, id))`,
    `create table if not exists claims (
      household_id text not null, id text not null, chore_id text not null, member_id text not null,
      owner_id text not null, status text not null, live integer not null, made_at bigint not null,
      serial bigint not null, approval_serial bigint, record text not null,
      primary key (household_id, id))`,
    `create index if not exists claims_live on claims (household_id, made_at, serial) where live = 1`,
    `create index if not exists claims_by_chore on claims (household_id, chore_id, made_at)`,
    `create table if not exists history (
      household_id text not null, sequence bigint not null, at bigint not null, actor_id text, chore_id text,
      member_id text, routine integer not null, takeover integer not null, home integer not null default 0,
      type text not null, signal text not null,
      primary key (household_id, sequence))`,
    `create index if not exists history_by_chore on history (household_id, chore_id, sequence)`,
    `create index if not exists history_by_member on history (household_id, member_id, sequence)`,
    `create index if not exists history_of_takeovers on history (household_id, at) where takeover = 1`,
    `create index if not exists history_of_the_home on history (household_id, sequence) where home = 1`,
    `create table if not exists messages (
      household_id text not null, number bigint not null, member_id text not null, record text not null,
      primary key (household_id, member_id, number)) without rowid`,
    `create table if not exists ledger (
      household_id text not null, key text not null, sequence bigint not null, at bigint not null,
      member_id text not null, hundredths bigint not null, source text not null, cause text, reverses text,
      primary key (household_id, key))`,
    `create index if not exists ledger_in_order on ledger (household_id, sequence)`,
    `create table if not exists requests (
      household_id text not null, key text not null, at bigint not null, fingerprint text not null,
      answer text not null,
      primary key (household_id, key)) without rowid`,
    `create table if not exists accounts (
      household_id text not null, member_id text not null, username text not null, username_key text not null unique,
      password_hash text not null,
      primary key (household_id, member_id))`,
    `create table if not exists identities (
      household_id text not null, member_id text not null, issuer text not null, subject text not null,
      name text not null,
      primary key (household_id, member_id), unique (issuer, subject))`,
    `create table if not exists credentials (
      household_id text not null, id text not null, member_id text not null, kind text not null,
      secret_hash text not null unique, name text not null, scope text not null, chore_id text,
      created_at bigint not null, expires_at bigint,
      primary key (household_id, id))`,
    `create table if not exists links (
      secret_hash text primary key, household_id text, member_id text, expires_at bigint not null)`,
    `create table if not exists parts (
      household_id text not null, name text not null, record text not null,
      primary key (household_id, name))`,
    `create table if not exists connections (
      household_id text not null, kind text not null, settings text not null, notes text not null,
      told bigint not null, holder text,
      primary key (household_id, kind))`,
    ...GOAL_MIGRATION,
    ...STATISTICS_MIGRATION,
    ...CHAT_MIGRATION,
    ...CHANNEL_MIGRATION,
    ...WALL_MIGRATION,
    ...WEBHOOK_MIGRATION,
    ...CALENDAR_MIGRATION,
    ...PHOTO_MIGRATION,
    ...GUESS_MIGRATION,
  ],
];

interface MigrationHooks {
  /** Keeps another server from migrating at the same time, until the transaction ends. */
  lock(db: Database): Promise<void>;
  backUp(): Promise<unknown>;
}

/** For a database that nobody else has open, and that is no loss. */
export const UNGUARDED: MigrationHooks = { lock: async () => {}, backUp: async () => {} };

export function backingUp(store: Store, shelf: Shelf): MigrationHooks['backUp'] {
  return () => shelf.add({ at: Date.now(), reason: 'before-upgrade' }, store.backUp);
}

export async function migrate(db: Database, hooks: MigrationHooks, migrations: string[][] = MIGRATIONS): Promise<void> {
  const version = await db.transaction().execute(async (transaction) => {
    await hooks.lock(transaction);
    await sql`create table if not exists migrations (number integer primary key)`.execute(transaction);
    return versionOf(transaction);
  });
  if (version > migrations.length) throw new Failure('failures.newer_database');
  if (version === migrations.length) return;
  if (version > 0) await hooks.backUp();

  await db.transaction().execute(async (transaction) => {
    await hooks.lock(transaction);
    for (let done = await versionOf(transaction); done < migrations.length; done += 1) {
      for (const statement of migrations[done] ?? []) await sql.raw(inDialectOf(db, statement)).execute(transaction);
      await transaction
        .insertInto('migrations')
        .values({ number: done + 1 })
        .execute();
    }
  });
}

function inDialectOf(db: Database, statement: string): string {
  return db.getExecutor().adapter instanceof SqliteAdapter ? statement : statement.replace(/ without rowid$/, '');
}

export async function versionOf(db: Database): Promise<number> {
  const latest = await db.selectFrom('migrations').select('number').orderBy('number', 'desc').executeTakeFirst();
  return latest?.number ?? 0;
}
