// A server's own connection for its lease and for hints, so that neither waits behind a busy pool.
import { type RawBuilder, sql } from 'kysely';
import pg from 'pg';
import type { Id, Instant } from '../../../schema/basics.ts';
import type { Database } from '../../tables.ts';

const CHANNEL = 'pitchin';
const PATIENCE_MS = 3000;

export const SERVERS_TABLE = sql`create table if not exists servers (id text primary key, present_until timestamptz not null)`;

export interface Renewal {
  /** By the database's clock. */
  now: Instant;
  /** False for a server that is new, or that the others have given up on. */
  wasPresent: boolean;
  /** Whether some server's lease has run out. */
  anyOverdue: boolean;
}

export class Line {
  readonly #client: pg.Client;
  /** Only to spell queries out. */
  readonly #dialect: Database;
  readonly #server: Id;
  #last: Promise<unknown> = Promise.resolve();

  constructor(url: string, dialect: Database, server: Id, hear: (hint: string) => void) {
    this.#dialect = dialect;
    this.#server = server;
    this.#client = new pg.Client({
      connectionString: url,
      application_name: 'pitchin_lease',
      connectionTimeoutMillis: PATIENCE_MS,
      query_timeout: PATIENCE_MS,
    });
    // The next renewal fails too, and opens another line.
    this.#client.on('error', () => {});
    this.#client.on('notification', ({ payload }) => hear(payload ?? ''));
  }

  async open(): Promise<void> {
    await this.#client.connect();
    // A lease lost in a crash is made again a second later, so it need not wait for the disk.
    await this.#ask(sql`set synchronous_commit = off; listen ${sql.id(CHANNEL)}`);
  }

  close(): void {
    this.#client.end().catch(() => {});
    // A database that does not answer would otherwise keep the process from ending.
    this.#client.connection.stream.destroy();
  }

  async renew(lengthMs: number): Promise<Renewal> {
    const server = this.#server;
    const [row] = await this.#ask(sql<{ now: Date; was_present: boolean; any_overdue: boolean }>`
      with renewed as (
        insert into servers values (${server}, now() + ${lengthMs} * interval '1 millisecond')
        on conflict (id) do update set present_until = excluded.present_until)
      select clock_timestamp() as now,
        exists (select from servers where id = ${server}) as was_present,
        exists (select from servers where id <> ${server} and present_until < now()) as any_overdue`);
    return { now: Number(row?.now), wasPresent: row?.was_present === true, anyOverdue: row?.any_overdue === true };
  }

  async evictOverdue(): Promise<void> {
    await this.#ask(sql`delete from servers where present_until < now()`);
  }

  async withdraw(): Promise<void> {
    await this.#ask(sql`delete from servers where id = ${this.#server}`);
  }

  /** Outside any commit: PostgreSQL commits transactions that notify one at a time. */
  async hint(hint: string): Promise<void> {
    await this.#ask(sql`select pg_notify(${CHANNEL}, ${hint})`);
  }

  async versionsOf(households: Id[]): Promise<[Id, number][]> {
    if (households.length === 0) return [];
    const rows = await this.#ask(
      sql<{ id: Id; version: string }>`select id, version from households where id = any(${households})`,
    );
    return rows.map(({ id, version }) => [id, Number(version)]);
  }

  /** The driver takes one query at a time. */
  #ask<Row>(query: RawBuilder<Row>): Promise<Row[]> {
    const { sql: text, parameters } = query.compile(this.#dialect);
    const answer = this.#last.then(() => this.#client.query(text, [...parameters]));
    this.#last = answer.catch(() => {});
    return answer.then(({ rows }) => rows as Row[]);
  }
}
