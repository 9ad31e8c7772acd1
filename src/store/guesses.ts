import type { Instant } from '../schema/basics.ts';
import type { Store } from './tables.ts';

/** When each of these buckets will have leaked empty. */
export async function guessesAt({ db }: Store, keys: string[]): Promise<Map<string, Instant>> {
  const rows = await db.selectFrom('guesses').select(['key', 'empty_at']).where('key', 'in', keys).execute();
  return new Map(rows.map(({ key, empty_at }) => [key, empty_at]));
}
