import type { Id } from '../schema/basics.ts';
import type { ArchivedPhoto, ListedPhoto, PhotoRecord, PhotoSize } from '../schema/photos.ts';
import type { Store } from './tables.ts';

const RECORD = ['id', 'member_id as member', 'created_at', 'proof_at'] as const;

export function findPhoto({ db }: Store, household: Id, id: Id): Promise<PhotoRecord | undefined> {
  const query = db.selectFrom('photos').select(RECORD).where('household_id', '=', household);
  return query.where('id', '=', id).executeTakeFirst();
}

/** Oldest first. */
export function listPhotos({ db }: Store, household: Id): Promise<ListedPhoto[]> {
  const query = db.selectFrom('photos').select(RECORD).select('bytes').where('household_id', '=', household);
  return query.orderBy('created_at').execute();
}

export async function readPhoto({ db }: Store, household: Id, id: Id, size: PhotoSize): Promise<Buffer | undefined> {
  const column = `${size}_jpeg` as const;
  const query = db.selectFrom('photos').select(column).where('household_id', '=', household);
  const row = await query.where('id', '=', id).executeTakeFirst();
  // One driver gives a Buffer, and the other an ArrayBuffer.
  return row && Buffer.from(row[column]);
}

export async function householdsWithPhotos({ db }: Store): Promise<Id[]> {
  const rows = await db.selectFrom('photos').select('household_id').distinct().execute();
  return rows.map(({ household_id }) => household_id);
}

export async function archivedPhotos({ db }: Pick<Store, 'db'>, household: Id): Promise<ArchivedPhoto[]> {
  const query = db.selectFrom('photos').select([...RECORD, 'full_jpeg', 'small_jpeg']);
  const rows = await query.where('household_id', '=', household).execute();
  const text = (jpeg: Uint8Array): string => Buffer.from(jpeg).toString('base64');
  return rows
    .map(({ full_jpeg, small_jpeg, ...record }) => ({ ...record, full: text(full_jpeg), small: text(small_jpeg) }))
    .sort((a, b) => a.created_at - b.created_at || (a.id < b.id ? -1 : 1));
}
