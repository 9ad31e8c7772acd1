// Keeps a copy of the lists that a member reads, and shows it when the server does not answer.
import { shapes } from 'virtual:routes';
import type { Query } from '@tanstack/react-query';
import { delMany, get, update } from 'idb-keyval';
import { queryClient } from '../api/session.ts';
import { keptNow, readKept, storage } from './device.ts';

/** Nothing that holds a secret or a setting of the server. */
const KINDS = ['session', 'wall', 'board', 'rota', 'shop', 'goals', 'history', 'inbox'];
/** A list can be read with many filters. */
const LATEST_KEPT = 4;

interface Copy {
  owner: string;
  /** An upgrade may change what the server's answers look like. */
  shapes: string;
  hash: string;
  data: unknown;
  /** On the device's clock. */
  at: number;
}

let restoring = false;

export function kindOf({ queryKey }: Query): string | undefined {
  return KINDS.find((kind) => kind === (queryKey[1] ?? queryKey[0]));
}

/** Whether the data that is being set right now is a copy, and so says nothing new. */
export function isRestoring(): boolean {
  return restoring;
}

export async function saveList(kind: string, { queryHash: hash, state }: Query): Promise<void> {
  const { owner } = keptNow();
  if (!owner) return;
  const copy: Copy = { owner, shapes, hash, data: state.data, at: state.dataUpdatedAt };
  const others = (copies: Copy[]): Copy[] => copies.filter((other) => other.hash !== hash && other.owner === owner);
  // With no room for a copy, the app still works online.
  await update<Copy[]>(kind, (copies = []) => [copy, ...others(copies)].slice(0, LATEST_KEPT), storage).catch(() => {});
}

/** Resolves to whether a copy now stands in for the answer. */
export async function restoreList(kind: string, query: Query): Promise<boolean> {
  const { owner } = await readKept();
  const copies = await get<Copy[]>(kind, storage).catch(() => undefined);
  const copy = copies?.find((kept) => kept.hash === query.queryHash && kept.owner === owner && kept.shapes === shapes);
  if (!copy || queryClient.getQueryData(query.queryKey) !== undefined) return false;
  restoring = true;
  queryClient.setQueryData(query.queryKey, copy.data, { updatedAt: copy.at });
  restoring = false;
  return true;
}

export async function dropLists(): Promise<void> {
  await delMany(KINDS, storage).catch(() => {});
}

/** When the oldest list on the screen was read, on the device's clock. */
export function oldestShown(): number {
  const shown = queryClient
    .getQueryCache()
    .findAll({ type: 'active' })
    .filter((query) => query.queryKey.length > 1 && kindOf(query) && query.state.data !== undefined);
  return Math.min(...shown.map(({ state }) => state.dataUpdatedAt));
}
