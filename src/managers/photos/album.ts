// Photos come and go in a unit of work, so that none is cleared away while a command is taking it up.
import { accessRefusal, mayActFor } from '../../engines/household/access.ts';
import { expiredPhotos, photosInUse, roomFor } from '../../engines/household/photos.ts';
import type { Actor } from '../../schema/accounts.ts';
import { Id } from '../../schema/basics.ts';
import { pictureOfPhoto } from '../../schema/photo-pictures.ts';
import { PHOTO_LIMITS, type Prints, type UploadedPhoto } from '../../schema/photos.ts';
import type { Household } from '../../schema/records.ts';
import { type Answer, accept, type Nothing, type Refusal, refuse } from '../../schema/refusals.ts';
import { findPhoto, listPhotos } from '../../store/photos.ts';
import { dropPhotos, insertPhoto } from '../../store/write/photo-rows.ts';
import type { Households, Snapshot } from '../work/households.ts';

/** A token for one chore may upload too, since that chore may need a photo. */
export function uploadRefusal(household: Household, actor: Actor): Refusal | undefined {
  return accessRefusal(household, actor, { role: 'member', writes: true, chore: actor.chore });
}

export function addPhoto(households: Households, actor: Actor, prints: Prints): Promise<Answer<UploadedPhoto>> {
  return households.transact(actor.household, async ({ household, now, newId, rows }) => {
    const refusal = uploadRefusal(household, actor);
    if (refusal) return refuse(refusal);
    const { width, height, full, small } = prints;
    const record = { id: newId(), member: actor.member, created_at: now, proof_at: null };
    const photos = await listPhotos(households.store, household.id);
    const going = roomFor(household, photos, { ...record, bytes: full.length + small.length });
    if (!going) return refuse({ code: 'photos_full', limit: PHOTO_LIMITS.householdBytes / 1_000_000 });
    rows.push(dropPhotos(household.id, going), insertPhoto(household.id, record, prints));
    return accept({ id: record.id, picture: pictureOfPhoto(record.id), width, height });
  });
}

export function deletePhoto(households: Households, actor: Actor, id: Id): Promise<Answer<Nothing>> {
  return households.transact(actor.household, async ({ household, rows }) => {
    const refusal = accessRefusal(household, actor, { role: 'member', writes: true });
    if (refusal) return refuse(refusal);
    const photo = Id.safeParse(id).success && (await findPhoto(households.store, household.id, id));
    if (!photo) return refuse({ code: 'unknown_photo' });
    if (!mayActFor(household, actor.member, photo.member)) return refuse({ code: 'not_yourself' });
    if (photosInUse(household).has(id)) return refuse({ code: 'photo_in_use' });
    rows.push(dropPhotos(household.id, [id]));
    return accept({});
  });
}

export async function clearExpiredPhotos(households: Households, id: Id): Promise<void> {
  const expired = async ({ household, now }: Snapshot): Promise<Id[]> =>
    expiredPhotos(household, await listPhotos(households.store, id), now);
  const snapshot = await households.read(id);
  // Mostly there is nothing to do, which is not worth a commit.
  if (!snapshot || (await expired(snapshot)).length === 0) return;
  await households.transact(id, async (work) => accept(work.rows.push(dropPhotos(id, await expired(work)))));
}
