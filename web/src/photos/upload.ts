import type { UploadedPhoto } from '../../../src/schema/photos.ts';
import { answerTo } from '../api/client.ts';
import type { Shot } from './camera.ts';

const TIMEOUT_MS = 90_000;

export function uploadPhoto(as: { household: string } | { atWall: string }, shot: Shot): Promise<UploadedPhoto> {
  const owner = 'household' in as ? `households/${as.household}` : `wall/members/${as.atWall}`;
  const sent = fetch(`api/v1/${owner}/photos`, {
    method: 'POST',
    headers: { 'Content-Type': 'image/jpeg' },
    body: Uint8Array.from(atob(shot.slice(shot.indexOf(',') + 1)), (byte) => byte.charCodeAt(0)),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  return answerTo(sent);
}
