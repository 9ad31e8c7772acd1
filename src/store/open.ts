import { join } from 'node:path';
import { Shelf } from './shelf.ts';
import { inspectSqlite, openSqlite, type SqliteOptions } from './sqlite.ts';
import type { Store } from './tables.ts';

export interface StoreOptions extends SqliteOptions {
  databaseUrl?: string;
  backups?: string;
}

export type StorePlace = Pick<StoreOptions, 'folder' | 'databaseUrl' | 'backups'>;

export function shelfOf({ folder, backups }: Pick<StoreOptions, 'folder' | 'backups'>): Shelf {
  return new Shelf(backups || join(folder, 'backups'));
}

/** SQLite in the data folder, unless a PostgreSQL address is given. */
export async function openStore(options: StoreOptions): Promise<Store> {
  if (!options.databaseUrl) return openSqlite(options, shelfOf(options));
  const { openPostgres } = await import('./postgres.ts');
  return openPostgres(options.databaseUrl, shelfOf(options), options.migrations);
}

/** As it is, whatever its version. The database itself refuses any write. */
export async function inspectStore({ folder, databaseUrl }: StorePlace): Promise<Store> {
  return databaseUrl ? (await import('./postgres.ts')).inspectPostgres(databaseUrl) : inspectSqlite(folder);
}
