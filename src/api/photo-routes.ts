import { addPhoto, deletePhoto, uploadRefusal } from '../managers/photos/album.ts';
import type { Actor } from '../schema/accounts.ts';
import { Id } from '../schema/basics.ts';
import { PHOTO_LIMITS, type PhotoSize, type photoOperations, type UploadedPhoto } from '../schema/photos.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { readPhoto } from '../store/photos.ts';
import type { Http, Routes, Services } from './context.ts';
import { look } from './look.ts';

const KEPT_SECONDS = 7 * 24 * 3600;

/** An upload has a limit of its own, and is read only once its sender is known. */
export function isUpload({ req }: Http): boolean {
  return req.method === 'POST' && /^\/api\/v1\/(households\/[^/]+|wall\/members\/[^/]+)\/photos$/.test(req.path);
}

async function receive({ req }: Http): Promise<Answer<ArrayBuffer>> {
  const tooLarge = refuse({ code: 'photo_too_large', limit: PHOTO_LIMITS.uploadBytes / 1_000_000 });
  if (Number(req.header('Content-Length')) > PHOTO_LIMITS.uploadBytes) return tooLarge;
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of req.raw.body?.values({ preventCancel: true }) ?? []) {
    length += chunk.length;
    if (length > PHOTO_LIMITS.uploadBytes) return tooLarge;
    chunks.push(chunk);
  }
  return accept(new Uint8Array(Buffer.concat(chunks)).buffer);
}

export async function uploadAs(call: Services & { http: Http }, actor: Actor): Promise<Answer<UploadedPhoto>> {
  const { households, darkroom, http } = call;
  const snapshot = await households.read(actor.household);
  const refusal = snapshot ? uploadRefusal(snapshot.household, actor) : ({ code: 'not_found' } as const);
  if (refusal) return refuse(refusal);
  const prints = await darkroom.develop(actor.household, () => receive(http));
  return prints.ok ? addPhoto(households, actor, prints.result) : prints;
}

export async function jpegOf(
  { households }: Services,
  household: Id,
  id: string,
  size: PhotoSize = 'full',
): Promise<Answer<Uint8Array>> {
  const jpeg = Id.safeParse(id).success && (await readPhoto(households.store, household, id, size));
  return jpeg ? accept(jpeg) : refuse({ code: 'unknown_photo' });
}

/** Only the browser may keep a photo, only in small, and only for the sign-in that asked. */
export function sendJpeg(http: Http, jpeg: Uint8Array): Response {
  return http.body(new Uint8Array(jpeg), 200, {
    'Content-Type': 'image/jpeg',
    'Cache-Control': http.req.query('size') === 'small' ? `private, max-age=${KEPT_SECONDS}, immutable` : 'no-store',
    Vary: ['Cookie', 'Authorization'],
  });
}

export const photoRoutes: Routes<typeof photoOperations> = {
  upload_photo: (call) => uploadAs(call, call.actor),
  get_photo: (call) => look(call, ({ household }) => jpegOf(call, household.id, call.params.photo, call.query.size)),
  delete_photo: ({ households, actor, params }) => deletePhoto(households, actor, params.photo),
};
