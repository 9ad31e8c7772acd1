import type { Instant } from '../../schema/basics.ts';
import type { Database } from '../tables.ts';
import type { RowWrite } from './change.ts';

/** It holds `size` guesses, and leaks one `every` so many milliseconds. */
export interface Bucket {
  key: string;
  size: number;
  every: number;
}

/** False if it is full. One statement, so that servers that share the database cannot both take the last place. */
export async function addGuess(db: Database, { key, size, every }: Bucket, now: Instant): Promise<boolean> {
  const added = await db
    .insertInto('guesses')
    .values({ key, household_id: null, empty_at: now + every })
    .onConflict((conflict) =>
      conflict
        .column('key')
        .doUpdateSet((eb) => ({
          empty_at: eb
            .case()
            .when('guesses.empty_at', '>', now)
            .then(eb('guesses.empty_at', '+', every))
            .else(eb.ref('excluded.empty_at'))
            .end(),
        }))
        .where('guesses.empty_at', '<=', now + (size - 1) * every),
    )
    .executeTakeFirst();
  return added.numInsertedOrUpdatedRows !== 0n;
}

export function takeGuessBack({ key, every }: Bucket): RowWrite {
  return (db) =>
    db
      .updateTable('guesses')
      .set((eb) => ({ empty_at: eb('empty_at', '-', every) }))
      .where('key', '=', key)
      .execute();
}

export function emptyBucket({ key }: Bucket): RowWrite {
  return (db) => db.deleteFrom('guesses').where('key', '=', key).execute();
}

export function dropBucketsOutside(from: Instant, until: Instant): RowWrite {
  return (db) =>
    db
      .deleteFrom('guesses')
      .where((eb) => eb.or([eb('empty_at', '<', from), eb('empty_at', '>', until)]))
      .execute();
}
