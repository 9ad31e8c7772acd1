import { useRef, useState } from 'react';
import type { WallJob } from '../../../src/schema/wall.ts';
import { api, Refused, requestId } from '../api/client.ts';
import { useErrorText } from '../api/useAction.ts';
import type { Shot } from '../photos/camera.ts';
import { uploadPhoto } from '../photos/upload.ts';
import { idOf } from './routine.ts';
import { rereadWall } from './useWall.ts';

const UNDO_MS = 10_000;
const RETRY_MS = 2000;

/** A tap, until it can no longer be undone. `queued` has not reached the server yet. */
export interface Tap {
  phase: 'sending' | 'queued' | 'sent' | 'refused';
  claim?: string;
  trouble?: string;
}

export interface Taps {
  /** Whether a reload would lose one. */
  any: boolean;
  of(member: string, job: WallJob): Tap | undefined;
  finish(member: string, job: WallJob, shot?: Shot): Promise<void>;
  undo(member: string, job: WallJob): Promise<void>;
}

function isAnswer(error: unknown): boolean {
  return error instanceof Refused && error.problem.code !== 'unavailable';
}

/** Kept above the screens, so that a tap made while the server is away outlasts the return to the board. */
export function useTaps(): Taps {
  const errorText = useErrorText();
  const [shown, setShown] = useState<ReadonlyMap<string, Tap>>(new Map());
  const taps = useRef(new Map<string, Tap>()).current;
  const keyOf = (member: string, job: WallJob): string => `${member} ${idOf(job)}`;

  function set(key: string, tap?: Tap): void {
    if (tap) taps.set(key, tap);
    else taps.delete(key);
    setShown(new Map(taps));
  }

  async function settle(key: string, tap: Tap): Promise<void> {
    await rereadWall();
    set(key, tap);
    window.setTimeout(() => taps.get(key) === tap && set(key), UNDO_MS);
  }

  async function finish(member: string, job: WallJob, shot?: Shot): Promise<void> {
    const key = keyOf(member, job);
    if (taps.get(key)?.phase === 'sending' || taps.get(key)?.phase === 'queued') return;
    set(key, { phase: 'sending' });
    const args = { chore: job.chore, member, for: job.owner, round: job.round, tap: requestId() };
    let photo: string | undefined;
    for (;;) {
      try {
        if (shot) photo ??= (await uploadPhoto({ atWall: member }, shot)).id;
        const { claim } = await api('wall_claim', { ...args, photo });
        return await settle(key, { phase: 'sent', claim });
      } catch (error) {
        if (isAnswer(error)) return settle(key, { phase: 'refused', trouble: errorText(error) });
        set(key, { phase: 'queued' });
        await new Promise((resolve) => window.setTimeout(resolve, RETRY_MS));
      }
    }
  }

  async function undo(member: string, job: WallJob): Promise<void> {
    const key = keyOf(member, job);
    const claim = taps.get(key)?.claim;
    if (!claim) return;
    set(key, { phase: 'sending' });
    try {
      await api('wall_undo', { chore: job.chore, member, claim });
      await rereadWall();
      set(key);
    } catch (error) {
      await settle(key, { phase: 'sent', claim: isAnswer(error) ? undefined : claim, trouble: errorText(error) });
    }
  }

  return { any: shown.size > 0, of: (member, job) => shown.get(keyOf(member, job)), finish, undo };
}
