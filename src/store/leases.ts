// A lease is a server's id in a `holder` column. It holds for as long as that server has its row in `servers`.
import type { Expression, ExpressionBuilder, Kysely, SqlBool } from 'kysely';
import type { Id } from '../schema/basics.ts';
import type { Database } from './tables.ts';

interface LeaseTables {
  /** Only PostgreSQL has it, and no backup does. */
  servers: { id: Id; present_until: Date };
  leased: { holder: Id | null };
}

function serversIn(db: Database): Kysely<LeaseTables> {
  return db as unknown as Kysely<LeaseTables>;
}

/** For a query on any table with a `holder`: no running server has the row, unless it is `mine`. */
export function isUnheld(db: Database, mine = ''): (builder: unknown) => Expression<SqlBool> {
  const others = serversIn(db).selectFrom('servers').select('id').where('id', '!=', mine);
  return (builder) => {
    const eb = builder as ExpressionBuilder<LeaseTables, 'leased'>;
    return eb.or([eb('holder', 'is', null), eb('holder', 'not in', others)]);
  };
}

export async function countRunningServers(db: Database): Promise<number> {
  const all = serversIn(db).selectFrom('servers').select('id');
  return (await all.where('present_until', '>', ({ fn }) => fn<Date>('now')).execute()).length;
}
