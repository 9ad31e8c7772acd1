// What this browser keeps, and for whom. Every tab reads and changes the same record.
import { clear, createStore, get, type UseStore, update } from 'idb-keyval';
import type { Tap } from './tap.ts';

export interface Kept {
  /** The member or the wall whose taps and lists these are. */
  owner?: string;
  taps: Tap[];
}

// Two servers can share an origin, under different prefixes.
const NAME = `pitchin:${new URL('.', window.location.href).pathname}`;
const KEY = 'queue';
const NOTHING: Kept = { taps: [] };

export const storage: UseStore = createStore(NAME, 'kept');
const tabs = new BroadcastChannel(NAME);
const listeners = new Set<() => void>();
let kept = NOTHING;
let durable = true;

export function keptNow(): Kept {
  return kept;
}

/** False once the browser has refused to store something. From then on, taps last only as long as the page. */
export function isDurable(): boolean {
  return durable;
}

export function watchKept(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Without an argument, has everyone look again at what is kept. */
export function announce(next: Kept = { ...kept }): Kept {
  kept = next;
  for (const listener of listeners) listener();
  return next;
}

export async function readKept(): Promise<Kept> {
  try {
    return durable ? announce((await get<Kept>(KEY, storage)) ?? NOTHING) : kept;
  } catch {
    return kept;
  }
}

/** Reads and writes in one transaction, so that no other tab's change is lost in between. */
export async function changeKept(change: (before: Kept) => Kept): Promise<Kept> {
  try {
    if (durable) {
      let after = kept;
      await update<Kept>(
        KEY,
        (before = NOTHING) => {
          after = change(before);
          return after;
        },
        storage,
      );
      tabs.postMessage(KEY);
      return announce(after);
    }
  } catch {
    durable = false;
  }
  return announce(change(kept));
}

/** `change` returns nothing to remove the tap. Resolves to the tap as it is then. */
export async function changeTap(id: string, change: (tap: Tap) => Tap | undefined): Promise<Tap | undefined> {
  const { taps } = await changeKept((before) => ({
    ...before,
    taps: before.taps.flatMap((tap) => (tap.id === id ? (change(tap) ?? []) : tap)),
  }));
  return taps.find((tap) => tap.id === id);
}

/** Forgets everything, and from now on keeps things for `owner`, if there is one. */
export async function startAfresh(owner?: string): Promise<void> {
  await clear(storage).catch(() => {});
  await changeKept((before) => (owner && before.owner === owner ? before : { owner, taps: [] }));
}

tabs.addEventListener('message', readKept);
