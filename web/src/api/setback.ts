// Why a server that answers cannot do its work, in its own words: a full disk, say.
import { useSyncExternalStore } from 'react';

/** Queued taps and the live stream try again sooner than this, so a cause that is not heard again is over. */
const LASTS_MS = 8000;

const listeners = new Set<() => void>();
let setback: string | undefined;
let lapse: number | undefined;

export function noteSetback(cause: string | undefined): void {
  window.clearTimeout(lapse);
  if (cause) lapse = window.setTimeout(() => noteSetback(undefined), LASTS_MS);
  setback = cause;
  for (const listener of listeners) listener();
}

function watchSetback(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useSetback(): string | undefined {
  return useSyncExternalStore(watchSetback, () => setback);
}
