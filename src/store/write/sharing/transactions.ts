// Transactions on a database that other servers use too. None spans two households, and none outlives a frozen server.
import { type Kysely, sql } from 'kysely';
import { errorCode } from '../../../locales/failure.ts';
import type { Sharing } from '../../sharing.ts';
import type { Database, Tables } from '../../tables.ts';

/** PostgreSQL ends the session of a server that falls silent for this long, and with it the server's locks. */
export const SILENCE_MS = 5000;
const SIGN_OF_LIFE_MS = 1000;
/** Long enough to outwait a frozen server. */
const LOCK_WAIT_MS = SILENCE_MS + 3000;
const DEADLOCK = '40P01';
const TRIES = 4;
const JOB_LOCKS = 0x70697464;

const BEGIN = sql`begin;
  set local idle_in_transaction_session_timeout = ${sql.lit(SILENCE_MS)};
  set local lock_timeout = ${sql.lit(LOCK_WAIT_MS)}`;

function once<Result>(pool: Kysely<Tables>, task: (db: Database) => Promise<Result>): Promise<Result> {
  return pool.connection().execute(async (db) => {
    // Should this fail, so will the statement after it.
    const alive = setInterval(() => void sql`select 1`.execute(db).catch(() => {}), SIGN_OF_LIFE_MS);
    try {
      await BEGIN.execute(db);
      const result = await task(db);
      // After a failed statement `commit` rolls back without a word, whereas `select` fails.
      await sql`select 1; commit`.execute(db);
      return result;
    } catch (error) {
      // It fails only if the connection is gone, which rolls back too, and would hide the cause.
      await sql`rollback`.execute(db).catch(() => {});
      throw error;
    } finally {
      clearInterval(alive);
    }
  });
}

async function inTransaction<Result>(pool: Kysely<Tables>, task: (db: Database) => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await once(pool, task);
    } catch (error) {
      if (errorCode(error) !== DEADLOCK || tries === TRIES) throw error;
    }
  }
}

/**
 * Whoever holds a lock goes on to query through `queries`, so locks have a pool of their own: in a single one, the
 * holders could take every connection and then wait for each other.
 */
export function transactionsOn(queries: Database, locks: Database): Pick<Sharing, 'transaction' | 'locking' | 'alone'> {
  return {
    transaction: (task) => inTransaction(queries, task),
    locking: (household, task, dueBy) =>
      inTransaction(locks, async (db) => {
        const row = db.selectFrom('households').select('version').where('id', '=', household).forUpdate();
        const wanted = dueBy === undefined ? row : row.where('wake_at', '<=', dueBy).skipLocked();
        let locked = await wanted.executeTakeFirst();
        // A restore replaces the row, and whoever waited for the old one finds none.
        if (!locked && dueBy === undefined) locked = await row.executeTakeFirst();
        return task(db, locked?.version);
      }),
    alone: (job, task) =>
      once(locks, async (db) => {
        const lock = sql<{ got: boolean }>`select pg_try_advisory_xact_lock(${JOB_LOCKS}, hashtext(${job})) as got`;
        const got = (await lock.execute(db)).rows[0]?.got === true;
        if (got) await task();
        return got;
      }),
  };
}
