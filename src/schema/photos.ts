import { z } from 'zod';
import { Id, Instant } from './basics.ts';
import { HOUSEHOLD, type Operation } from './operation.ts';

const MEGABYTE = 1_000_000;

export const PHOTO_LIMITS = {
  uploadBytes: 15 * MEGABYTE,
  uploadPixels: 25_000_000,
  /** The longer side of what is kept. */
  fullSide: 1280,
  smallSide: 480,
  /** Leaves an export, where they are a third larger, well within what an import reads. */
  householdBytes: 100 * MEGABYTE,
  /** For each member. */
  unused: 20,
  /** For each household. */
  uploadsAtOnce: 4,
  unusedDays: 1,
  proofDays: 90,
} as const;

export const PhotoSize = z.enum(['full', 'small']);
export type PhotoSize = z.infer<typeof PhotoSize>;

const PhotoRecord = z.object({
  id: Id,
  /** Who uploaded it. */
  member: Id,
  created_at: Instant,
  /** When it was last sent with a claim. */
  proof_at: Instant.nullable(),
});
export type PhotoRecord = z.infer<typeof PhotoRecord>;

/** Of both sizes together. */
export type ListedPhoto = PhotoRecord & { bytes: number };

const JpegInBase64 = z.string().regex(/^\/9j\/[A-Za-z0-9+/]*={0,2}$/);

export const ArchivedPhoto = PhotoRecord.extend({ full: JpegInBase64, small: JpegInBase64 });
export type ArchivedPhoto = z.infer<typeof ArchivedPhoto>;

/** An upload as it is kept: two upright JPEGs with nothing in them but pixels. */
export interface Prints extends Record<PhotoSize, Uint8Array> {
  width: number;
  height: number;
}

export const UploadedPhoto = z
  .object({
    id: Id,
    /** What to give as a `picture`. */
    picture: z.string(),
    width: z.int(),
    height: z.int(),
  })
  .meta({ id: 'Photo' });
export type UploadedPhoto = z.infer<typeof UploadedPhoto>;

const PHOTOS = `${HOUSEHOLD}/photos` as const;

export const photoUpload = { method: 'post', takesImage: true, response: UploadedPhoto } as const;
export const photoDownload = {
  method: 'get',
  givesImage: true,
  query: z.object({ size: PhotoSize.optional() }),
  response: z.custom<Uint8Array>(),
} as const;

export const photoOperations = {
  upload_photo: { ...photoUpload, path: PHOTOS },
  get_photo: { ...photoDownload, path: `${PHOTOS}/{photo}` },
  delete_photo: { method: 'delete', path: `${PHOTOS}/{photo}`, response: z.object({}) },
} as const satisfies Record<string, Operation>;
