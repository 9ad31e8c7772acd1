// A photo that has been taken stays on the device until its claim is in the queue of taps, whatever becomes of the page.
import type { Shot } from './camera.ts';

const PREFIX = 'pitchin.photo.';
const KEPT_MS = 7 * 24 * 3_600_000;

interface Kept {
  at: number;
  shot: Shot;
}

export function unsentPhoto(key: string): Shot | undefined {
  try {
    const read = (name: string): Kept | null => JSON.parse(localStorage.getItem(name) ?? 'null');
    for (const name of Object.keys(localStorage)) {
      if (name.startsWith(PREFIX) && Date.now() - (read(name)?.at ?? 0) > KEPT_MS) localStorage.removeItem(name);
    }
    return read(PREFIX + key)?.shot;
  } catch {
    return undefined;
  }
}

export function keepUnsentPhoto(key: string, shot: Shot | undefined): void {
  try {
    if (shot) localStorage.setItem(PREFIX + key, JSON.stringify({ at: Date.now(), shot } satisfies Kept));
    else localStorage.removeItem(PREFIX + key);
  } catch {
    // With no room for it, the photo lasts as long as its sheet.
  }
}

export function dropUnsentPhotos(): void {
  try {
    for (const name of Object.keys(localStorage)) if (name.startsWith(PREFIX)) localStorage.removeItem(name);
  } catch {
    // Storage is switched off, so it holds none.
  }
}
