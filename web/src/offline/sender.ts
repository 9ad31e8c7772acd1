// Sends the queue, oldest first. Tabs need no lock, which plain HTTP would not give them: each sends only the oldest
// tap, moves on only once that is answered, and the server answers a repeat without redoing it.
import { api, apiFor, isPassing, isSignedOut, Refused } from '../api/client.ts';
import { isReachable } from '../api/reach.ts';
import { queryClient, setSession } from '../api/session.ts';
import { deliver, withdraw } from './deliver.ts';
import { changeKept, changeTap, keptNow, readKept } from './device.ts';
import { memberAsOwner, wallAsOwner } from './owner.ts';
import { isAtWall, type Tap } from './tap.ts';

/** The taps whose maker is still waiting for the answer, in this tab. */
export const awaited: Set<string> = new Set();

let sending: Promise<void> = Promise.resolve();
let senders = 0;

function needsPin(error: unknown): boolean {
  return error instanceof Refused && error.problem.code === 'pin_needed';
}

/** The rules have said no, and would say so again. */
function isFinal(error: unknown): error is Refused {
  if (!(error instanceof Refused) || isSignedOut(error) || needsPin(error)) return false;
  return !isPassing(error);
}

/** Nothing if the cookie has become someone else's, in whose name no tap of ours may go out. */
async function serverNow(tap: Tap): Promise<number | undefined> {
  if (isAtWall(tap)) {
    const wall = await api('get_wall', {});
    return wallAsOwner(wall) === keptNow().owner ? Date.parse(wall.now) : undefined;
  }
  const session = await api('get_session', {});
  if (memberAsOwner(session) === keptNow().owner) return Date.parse((await apiFor(tap.household)('get_board', {})).now);
  setSession(session);
  return undefined;
}

async function settle(tap: Tap, now?: number): Promise<void> {
  // The lists are read before the tap stops standing in for them, or its row would flicker.
  const reread = async (): Promise<unknown> =>
    awaited.has(tap.id) || queryClient.invalidateQueries({ queryKey: [isAtWall(tap) ? 'wall' : tap.household] });
  try {
    if (tap.undone) {
      await withdraw(tap, isFinal);
      await reread();
      await changeTap(tap.id, () => undefined);
      return;
    }
    const receipt = await deliver(tap, now);
    if (!receipt) return;
    await reread();
    // Sending it again does no harm, and until then it goes on standing in.
    if (!isReachable() && !awaited.has(tap.id)) throw new Error('The lists could not be read again.');
    await changeTap(tap.id, (last) => ({
      ...last,
      receipt,
      shot: undefined,
      state: last.undone ? last.state : 'sent',
    }));
  } catch (error) {
    if (!isFinal(error)) throw error;
    await reread();
    await changeTap(tap.id, (last) =>
      last.undone && !tap.undone ? undefined : { ...last, state: 'refused', problem: error.problem },
    );
  }
}

async function markLocked(member: string): Promise<void> {
  const isUnmarked = ({ state, deed, locked }: Tap): boolean =>
    state === 'queued' && deed.args.member === member && !locked;
  if (!keptNow().taps.some(isUnmarked)) return;
  await changeKept((kept) => ({
    ...kept,
    taps: kept.taps.map((tap) => (isUnmarked(tap) ? { ...tap, locked: true } : tap)),
  }));
}

async function sendAll(): Promise<void> {
  // On the wall, one member's taps wait for their PIN without holding up the others'.
  const locked = new Set<string>();
  let now: number | undefined;
  for (;;) {
    const { taps } = await readKept();
    const tap = taps.find(({ state, deed }) => state === 'queued' && !locked.has(deed.args.member));
    if (!tap) return;
    try {
      const isFresh = awaited.has(tap.id);
      if (!isFresh && (now === undefined || tap.at > now)) {
        now = await serverNow(tap);
        if (now === undefined) return;
      }
      await settle(tap, isFresh ? undefined : now);
    } catch (error) {
      if (isSignedOut(error) && !isAtWall(tap) && queryClient.getQueryData(['session'])) setSession(null);
      if (!needsPin(error)) return;
      locked.add(tap.deed.args.member);
      await markLocked(tap.deed.args.member);
    }
  }
}

/** Resolves once the queue is empty, or can get no further for now. */
export function sendQueue(): Promise<void> {
  // One that has not begun yet will find whatever has just been added.
  if (senders > 1) return sending;
  senders += 1;
  sending = sending.then(sendAll).finally(() => {
    senders -= 1;
  });
  return sending;
}
