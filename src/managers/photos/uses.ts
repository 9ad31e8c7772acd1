import { photosInUse } from '../../engines/household/photos.ts';
import { Id } from '../../schema/basics.ts';
import { photoIn } from '../../schema/photo-pictures.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import { findPhoto } from '../../store/photos.ts';
import type { Store } from '../../store/tables.ts';
import { dropPhotos, markAsProof } from '../../store/write/photo-rows.ts';
import type { Reactions } from '../work/manager.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';

const NAMING = ['photo', 'picture', 'currency_picture'];

/**
 * A command may name only its household's own photos. A household file brings none along, so there a picture that names
 * one is left out instead.
 */
export async function withOwnPhotos<Args extends object>(
  { household, actor }: UnitOfWork,
  args: Args,
  store: Store,
): Promise<Answer<Args>> {
  let checked = args;
  for (const [key, value] of Object.entries(args).filter(([key]) => NAMING.includes(key))) {
    const id = key === 'photo' ? value : photoIn(value);
    if (id === undefined || (Id.safeParse(id).success && (await findPhoto(store, household.id, id)))) continue;
    if (actor !== null || key === 'photo') return refuse({ code: 'unknown_photo' });
    checked = { ...checked, [key]: null };
  }
  return accept(checked);
}

export const photoReactions: Reactions = {
  claim_made({ household, rows, now }, { photo }): void {
    if (photo) rows.push(markAsProof(household.id, photo, now));
  },
  member_removed(work, { member }): void {
    const face = photoIn(work.household.members.find(({ id }) => id === member)?.picture);
    if (face === undefined) return;
    work.changeMember(member, () => ({ picture: null }));
    if (!photosInUse(work.household).has(face)) work.rows.push(dropPhotos(work.household.id, [face]));
  },
};
