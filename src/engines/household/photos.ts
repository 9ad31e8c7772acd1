// Which photos a household still needs, and which go first.
import type { Id, Instant } from '../../schema/basics.ts';
import { photoIn } from '../../schema/photo-pictures.ts';
import { type ListedPhoto, PHOTO_LIMITS } from '../../schema/photos.ts';
import type { Chore, Household } from '../../schema/records.ts';
import type { Refusal } from '../../schema/refusals.ts';
import { waitingClaimsOf } from '../chores/words.ts';
import { DAY } from '../time/zone.ts';

export function photosAsPictures({ settings, members, chores, shop, goals }: Household): Id[] {
  const pictured = [
    ...members,
    ...shop.presets,
    ...[...chores, ...shop.rewards, ...goals.list].map((it) => it.settings),
  ];
  return [settings.currency_picture, ...pictured.map(({ picture }) => picture)].flatMap((it) => photoIn(it) ?? []);
}

export function photosWaiting({ chores }: Household): Id[] {
  return waitingClaimsOf(chores).flatMap(({ photo }) => photo ?? []);
}

/** These are never cleared away. */
export function photosInUse(household: Household): Set<Id> {
  return new Set([...photosAsPictures(household), ...photosWaiting(household)]);
}

export function isProofTooOld(sentAt: Instant, now: Instant): boolean {
  return now - sentAt >= PHOTO_LIMITS.proofDays * DAY;
}

function spare(household: Household, photos: ListedPhoto[]): ListedPhoto[] {
  const inUse = photosInUse(household);
  return photos.filter(({ id }) => !inUse.has(id));
}

export function expiredPhotos(household: Household, photos: ListedPhoto[], now: Instant): Id[] {
  const isExpired = ({ created_at, proof_at }: ListedPhoto): boolean =>
    proof_at === null ? now - created_at >= PHOTO_LIMITS.unusedDays * DAY : isProofTooOld(proof_at, now);
  return spare(household, photos)
    .filter(isExpired)
    .map(({ id }) => id);
}

/** What must go for a new upload to fit; nothing, if it cannot be made to. `photos` are oldest first. */
export function roomFor(
  household: Household,
  photos: ListedPhoto[],
  upload: Pick<ListedPhoto, 'member' | 'bytes' | 'created_at'>,
): Id[] | undefined {
  const candidates = spare(household, photos);
  const ownUnused = candidates.filter(({ member, proof_at }) => member === upload.member && proof_at === null);
  const going = new Set([
    ...expiredPhotos(household, photos, upload.created_at),
    ...ownUnused.slice(0, 1 - PHOTO_LIMITS.unused).map(({ id }) => id),
  ]);
  let total = photos.reduce((sum, { id, bytes }) => (going.has(id) ? sum : sum + bytes), upload.bytes);
  for (const { id, bytes, proof_at } of candidates) {
    if (total <= PHOTO_LIMITS.householdBytes) break;
    if (proof_at === null || going.has(id)) continue;
    going.add(id);
    total -= bytes;
  }
  return total <= PHOTO_LIMITS.householdBytes ? [...going] : undefined;
}

/** An approver who vouches for someone else has seen the work, and so needs no photo of it. */
export function proofRefusal({ settings }: Chore, photo: Id | undefined, isWitnessed: boolean): Refusal | undefined {
  if (photo) return settings.photo_proof === 'off' ? { code: 'photo_not_wanted', name: settings.name } : undefined;
  return settings.photo_proof === 'required' && !isWitnessed
    ? { code: 'photo_needed', name: settings.name }
    : undefined;
}
