import type { Id, Instant } from '../../schema/basics.ts';
import type { PhotoRecord, PhotoSize } from '../../schema/photos.ts';
import { inBatches } from './batches.ts';
import type { RowWrite } from './change.ts';

export function insertPhoto(
  household: Id,
  { id, member, created_at, proof_at }: PhotoRecord,
  { full, small }: Record<PhotoSize, Uint8Array>,
): RowWrite {
  const jpegs = { bytes: full.length + small.length, full_jpeg: Buffer.from(full), small_jpeg: Buffer.from(small) };
  const row = { household_id: household, id, member_id: member, created_at, proof_at, ...jpegs };
  return (db) =>
    db
      .insertInto('photos')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

export function markAsProof(household: Id, id: Id, proof_at: Instant): RowWrite {
  return (db) =>
    db.updateTable('photos').set({ proof_at }).where('household_id', '=', household).where('id', '=', id).execute();
}

export function dropPhotos(household: Id, ids: Id[]): RowWrite {
  return (db) =>
    inBatches(ids, (batch) =>
      db.deleteFrom('photos').where('household_id', '=', household).where('id', 'in', batch).execute(),
    );
}
