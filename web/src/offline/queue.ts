// The way in for screens: make a tap, take it back, and see which ones are still on this device.
import { useMemo, useSyncExternalStore } from 'react';
import { Refused, requestId } from '../api/client.ts';
import { isReachable } from '../api/reach.ts';
import { queryClient } from '../api/session.ts';
import { announce, changeKept, changeTap, keptNow, watchKept } from './device.ts';
import { awaited, sendQueue } from './sender.ts';
import { type Intent, isAtWall, type Tap } from './tap.ts';

/** How long a screen waits for an answer before it shows the tap as queued. */
const PATIENCE_MS = 3000;
/** As long as a command can be taken back. */
const SENT_KEPT_MS = 600_000;

/** The server's time when it last answered, plus what has passed since: a device's clock may be years out. */
function serverTime(intent: Intent): number {
  const state = queryClient.getQueryState<{ now: string }>(isAtWall(intent) ? ['wall'] : [intent.household, 'board']);
  return state?.data ? Date.parse(state.data.now) + Math.max(0, Date.now() - state.dataUpdatedAt) : Date.now();
}

/** Stores a change to a tap, and waits for the server if it is likely to answer. A refusal in that time is thrown. */
async function submit(id: string, store: () => Promise<unknown>): Promise<void> {
  if (isReachable() && !hasWaitingTaps()) awaited.add(id);
  await store();
  const sent = sendQueue();
  if (!awaited.has(id)) return;
  await Promise.race([sent, new Promise((resolve) => window.setTimeout(resolve, PATIENCE_MS))]);
  const problem = keptNow().taps.find((tap) => tap.id === id)?.problem;
  if (problem) await dismissTap(id);
  awaited.delete(id);
  announce();
  if (problem) throw new Refused(problem);
}

/** Resolves to the tap's id once it has been accepted, or is safely queued. */
export async function makeTap(intent: Intent): Promise<string> {
  const tap: Tap = { ...intent, id: requestId(), at: serverTime(intent), state: 'queued', attempts: [] };
  const isWorthKeeping = ({ state, at }: Tap): boolean => state !== 'sent' || tap.at - at < SENT_KEPT_MS;
  await submit(tap.id, () => changeKept((kept) => ({ ...kept, taps: [...kept.taps.filter(isWorthKeeping), tap] })));
  return tap.id;
}

/** A tap that never left the device is simply dropped. */
export function undoTap(id: string): Promise<void> {
  return submit(id, () =>
    changeTap(id, (tap) =>
      tap.attempts.length === 0 || tap.problem ? undefined : { ...tap, undone: true, state: 'queued', shot: undefined },
    ),
  );
}

export async function dismissTap(id: string): Promise<void> {
  await changeTap(id, () => undefined);
}

/** What the server has yet to hear. Making sure that an undone tap never arrived is not worth a mention. */
function waitingIn(taps: Tap[]): Tap[] {
  return taps.filter(
    ({ id, state, undone, receipt }) => state === 'queued' && !awaited.has(id) && (!undone || receipt),
  );
}

/** Whether a new tap would have to wait behind others. */
export function hasWaitingTaps(): boolean {
  return waitingIn(keptNow().taps).some(({ locked }) => !locked);
}

export function useQueue(): { waiting: Tap[]; refused: Tap[] } {
  const kept = useSyncExternalStore(watchKept, keptNow);
  return useMemo(
    () => ({
      waiting: waitingIn(kept.taps),
      refused: kept.taps.filter(({ id, problem }) => problem && !awaited.has(id)),
    }),
    [kept],
  );
}
