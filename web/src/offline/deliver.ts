// Gets one tap to the server exactly once, however often and from however many tabs it is tried.
import type { Receipt } from '../../../src/schema/commands.ts';
import { api, apiFor, Refused } from '../api/client.ts';
import { uploadPhoto } from '../photos/upload.ts';
import { changeTap, readKept } from './device.ts';
import { isAtWall, isFinish, isStep, type Tap } from './tap.ts';

const SECOND = 1000;

function post({ id, household, deed }: Tap, added: object): Promise<Receipt> {
  const member = apiFor(household, id);
  if (deed.op === 'wall_claim') return api(deed.op, { ...deed.args, ...added, tap: id });
  return member(deed.op, { ...deed.args, ...added });
}

function reverse({ id, household, deed }: Tap, { claim = '' }: Receipt): Promise<Receipt> {
  const key = `${id}:back`;
  const send = apiFor(household, key);
  const { chore, member } = deed.args;
  if (deed.op === 'wall_claim') return api('wall_undo', { chore, member, claim, tap: key });
  if (isStep(deed)) return send(deed.op, { ...deed.args, done: !deed.args.done });
  return isFinish(deed) && deed.waits ? send('undo', { chore, member, claim }) : send('take_back', { chore, claim });
}

/** To the second, and left out unless it is before the server's now: a device's clock may have been put forward. */
function madeAt({ at }: Tap, serverNow: number): string | undefined {
  const second = Math.ceil(at / SECOND) * SECOND;
  return second < serverNow ? new Date(second).toISOString().replace('.000', '') : undefined;
}

function isKeyTaken(error: unknown): boolean {
  return error instanceof Refused && error.problem.code === 'request_id_reused';
}

/** If an earlier attempt did arrive, its key is taken, and repeating that attempt fetches the answer that was lost. */
async function attempt(tap: Tap, added: object): Promise<Receipt> {
  try {
    return await post(tap, added);
  } catch (error) {
    if (!isKeyTaken(error)) throw error;
    const earlier = (await readKept()).taps.find(({ id }) => id === tap.id)?.attempts ?? [];
    for (const other of earlier) {
      try {
        return await post(tap, other);
      } catch (again) {
        if (!isKeyTaken(again)) throw again;
      }
    }
    throw error;
  }
}

/**
 * Without `serverNow` the tap has only just been made, and the server's own clock says when. Resolves to nothing if
 * the tap has meanwhile been undone, or answered in another tab.
 */
export async function deliver(tap: Tap, serverNow?: number): Promise<Receipt | undefined> {
  const { household, deed, shot } = tap;
  const uploader = isAtWall(tap) ? { atWall: deed.args.member } : { household };
  const photo = tap.photo ?? (shot && (await uploadPhoto(uploader, shot)).id);
  const added = isFinish(deed) ? { photo, made_at: serverNow === undefined ? undefined : madeAt(tap, serverNow) } : {};
  const isDue = (now: Tap | undefined): boolean => now?.state === 'queued' && !now.undone;
  // Stored before it is sent, so that a page that dies in between knows what may have arrived.
  const stored = await changeTap(tap.id, (now) => {
    const isKnown = now.attempts.some((other) => JSON.stringify(other) === JSON.stringify(added));
    return isDue(now) && !isKnown ? { ...now, photo, attempts: [...now.attempts, added] } : now;
  });
  return isDue(stored) ? attempt(tap, added) : undefined;
}

/**
 * A tap that went unanswered may have arrived, or still be on its way. Sending its key with a round or a claim that
 * never existed settles that: either the key is used up and the tap can never count, or the tap did and is taken back.
 */
export async function withdraw(tap: Tap, isFinal: (error: unknown) => boolean): Promise<void> {
  const never = tap.deed.op === 'approve' ? { claim: tap.id } : { round: 0 };
  const receipt =
    tap.receipt ??
    (await attempt(tap, never).catch((error) => {
      if (!isFinal(error)) throw error;
    }));
  if (receipt) await reverse(tap, receipt);
}
