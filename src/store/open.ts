import { openSqlite, type SqliteOptions } from './sqlite.ts';
import type { Store } from './tables.ts';

export interface StoreOptions extends SqliteOptions {
  databaseUrl?: string;
}

/** SQLite in the data folder, unless a PostgreSQL address is given. */
export async function openStore(options: StoreOptions): Promise<Store> {
  if (!options.databaseUrl) return openSqlite(options);
  const { openPostgres } = await import('./postgres.ts');
  return openPostgres(options.databaseUrl, options.migrations);
}
