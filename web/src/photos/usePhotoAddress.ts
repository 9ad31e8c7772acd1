import { use } from 'react';
import type { PhotoSize } from '../../../src/schema/photos.ts';
import { HouseholdContext } from '../api/household.ts';

/** The wall tablet is nobody's sign-in, and has addresses of its own. */
export function usePhotoAddress(): (photo: string, size: PhotoSize) => string {
  const household = use(HouseholdContext)?.settings.id;
  const owner = household ? `households/${household}` : 'wall';
  return (photo, size) => `api/v1/${owner}/photos/${encodeURIComponent(photo)}?size=${size}`;
}
