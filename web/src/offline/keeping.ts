// Follows what the app reads, to know whose device this is and to keep their lists, and keeps the queue moving.
import type { Query, QueryCacheNotifyEvent } from '@tanstack/react-query';
import type { SessionView } from '../../../src/schema/accounts.ts';
import type { WallView } from '../../../src/schema/wall.ts';
import { api, Refused } from '../api/client.ts';
import { isReachable, noteReachable, watchReachable } from '../api/reach.ts';
import { queryClient } from '../api/session.ts';
import { dropUnsentPhotos } from '../photos/unsent.ts';
import { changeKept, keptNow, readKept, startAfresh, watchKept } from './device.ts';
import { dropLists, isRestoring, kindOf, restoreList, saveList } from './lists.ts';
import { isWall, memberAsOwner, wallAsOwner } from './owner.ts';
import { sendQueue } from './sender.ts';

/** A network that leads nowhere takes far longer than this to say so. */
const PATIENCE_MS = 3000;
const RETRY_MS = 3000;

/** Whom this tab shows, once the server or a copy has said so. */
let shownOwner: string | undefined;
let lastWall: string | undefined;
/** One at a time, so that a list is never stored before its owner is. */
let work: Promise<unknown> = Promise.resolve();

function inTurn(step: () => Promise<unknown>): Promise<unknown> {
  work = work.then(step, step);
  return work;
}

async function wipe(owner?: string): Promise<void> {
  dropUnsentPhotos();
  await startAfresh(owner);
}

/** For signing out. */
export function forgetEverything(): Promise<unknown> {
  return inTurn(wipe);
}

/** A sign-in that has merely ended keeps its unsent taps, which go out if the same member signs in again. */
async function keepOnlyUnsent(): Promise<void> {
  await dropLists();
  await changeKept((kept) => ({ ...kept, taps: kept.taps.filter(({ state }) => state !== 'sent') }));
}

async function heardWho(owner: string | undefined, atWall: boolean): Promise<void> {
  const before = (await readKept()).owner;
  if (owner && owner !== before) await wipe(owner);
  // A tablet is unpaired on purpose, and may be in anybody's hands.
  if (!owner && before && isWall(before) === atWall) await (atWall ? wipe() : keepOnlyUnsent());
  if (owner) void sendQueue();
}

function ownerIn(kind: string, data: unknown): string | undefined {
  if (!data) return undefined;
  return kind === 'wall' ? wallAsOwner(data as WallView) : memberAsOwner(data as SessionView);
}

function onAnswer(kind: string, query: Query): void {
  const { data } = query.state;
  const namesOwner = kind === 'session' || kind === 'wall';
  const owner = namesOwner ? ownerIn(kind, data) : shownOwner;
  if (namesOwner) shownOwner = undefined;
  if (isRestoring()) {
    shownOwner = owner;
    return;
  }
  // The wall is read every other second, and mostly only its `now` has changed.
  const wall = kind === 'wall' ? JSON.stringify({ ...(data as WallView), now: undefined }) : undefined;
  const isNews = wall === undefined || wall !== lastWall;
  lastWall = wall ?? lastWall;
  void inTurn(async () => {
    if (namesOwner && isNews) await heardWho(owner, kind === 'wall');
    if (namesOwner) shownOwner = owner;
    if (data && isNews && shownOwner === keptNow().owner) await saveList(kind, query);
  });
}

/** A server without its database is of no more use than none. */
function isServersFault(error: unknown): boolean {
  return error instanceof Refused && error.problem.status >= 500;
}

function onQueryEvent(event: QueryCacheNotifyEvent): void {
  if (event.type !== 'updated') return;
  const { query, action } = event;
  const kind = kindOf(query);
  if (!kind) return;
  const fallBack = async (): Promise<void> => {
    if (query.state.data === undefined && (await inTurn(() => restoreList(kind, query)))) noteReachable(false);
  };
  if (action.type === 'success') onAnswer(kind, query);
  else if (!isReachable() || (action.type === 'error' && isServersFault(action.error))) void fallBack();
  else if (action.type === 'fetch')
    window.setTimeout(() => query.state.fetchStatus !== 'idle' && fallBack(), PATIENCE_MS);
}

function retry(): void {
  if (keptNow().taps.some(({ state }) => state === 'queued') && shownOwner) void sendQueue();
  else if (!isReachable() && !document.hidden) api('get_session', {}).catch(() => {});
}

export function startKeeping(): void {
  void readKept();
  queryClient.getQueryCache().subscribe(onQueryEvent);
  watchKept(() => {
    // Another tab has signed out, or in as someone else.
    if (!shownOwner || shownOwner === keptNow().owner) return;
    shownOwner = undefined;
    void queryClient.resetQueries();
  });
  watchReachable(() => {
    if (!isReachable()) return;
    void queryClient.invalidateQueries({}, { cancelRefetch: false });
    retry();
  });
  window.addEventListener('online', retry);
  document.addEventListener('visibilitychange', retry);
  window.setInterval(retry, RETRY_MS);
}
