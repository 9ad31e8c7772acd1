import { useRef, useState } from 'react';
import type { WallJob, WallView } from '../../../src/schema/wall.ts';
import { isReachable } from '../api/reach.ts';
import { useErrorText } from '../api/useAction.ts';
import { isDurable } from '../offline/device.ts';
import { hasWaitingTaps, makeTap, undoTap, useQueue } from '../offline/queue.ts';
import type { Deed } from '../offline/tap.ts';
import type { Shot } from '../photos/camera.ts';
import { idOf } from './routine.ts';
import { rereadWall } from './useWall.ts';

const UNDO_MS = 10_000;

/** A tap, until it can no longer be undone. `queued` has not reached the server yet, and lasts until it has. */
export interface Tap {
  phase: 'sending' | 'queued' | 'sent' | 'refused';
  /** Its id in the queue, while it can be undone. */
  undoable?: string;
  trouble?: string;
}

export interface Taps {
  /** Whether a reload would lose one. */
  any: boolean;
  of(member: string, job: WallJob): Tap | undefined;
  /** Whether it was tapped just now. */
  isRecent(member: string, job: WallJob): boolean;
  /** Whether some of theirs came too late for their PIN, and wait for it to be typed again. */
  wantPin(member: string): boolean;
  finish(member: string, job: WallJob, shot?: Shot): Promise<void>;
  undo(member: string, job: WallJob): Promise<void>;
  tickStep(member: string, job: WallJob, step: string, done: boolean): Promise<void>;
  /** What the last queued tap on a step made of it. */
  stepOf(job: WallJob, step: string): boolean | undefined;
}

function isOn({ chore, owner, round }: WallJob, args: { chore: string; for: string; round: number }): boolean {
  return args.chore === chore && args.for === owner && args.round === round;
}

async function catchUp(): Promise<void> {
  if (isReachable() && !hasWaitingTaps()) await rereadWall();
}

/** Kept above the screens, so that the time to undo a tap outlasts the return to the board. */
export function useTaps(wall: WallView): Taps {
  const errorText = useErrorText();
  const { waiting, refused } = useQueue();
  const [shown, setShown] = useState<ReadonlyMap<string, Tap>>(new Map());
  const taps = useRef(new Map<string, Tap>()).current;
  const keyOf = (member: string, job: WallJob): string => `${member} ${idOf(job)}`;
  const queued = waiting.filter(({ undone }) => !undone).map(({ deed }) => deed);

  function set(key: string, tap?: Tap): void {
    if (tap) taps.set(key, tap);
    else taps.delete(key);
    setShown(new Map(taps));
  }

  async function settle(key: string, tap: Tap): Promise<void> {
    await catchUp();
    set(key, tap);
    window.setTimeout(() => taps.get(key) === tap && set(key), UNDO_MS);
  }

  function queue(job: WallJob, deed: Deed, shot?: Shot): Promise<string> {
    const member = wall.members.find(({ id }) => id === deed.args.member)?.name ?? '';
    return makeTap({ household: wall.household, deed, about: { chore: job.name, member }, shot });
  }

  function of(member: string, job: WallJob): Tap | undefined {
    const recent = shown.get(keyOf(member, job));
    const problem = refused.find(({ id }) => id === recent?.undoable)?.problem;
    if (problem) return { phase: 'refused', trouble: problem.detail };
    const waits = queued.some(({ op, args }) => op === 'wall_claim' && args.member === member && isOn(job, args));
    return waits ? { phase: 'queued', undoable: recent?.undoable } : recent;
  }

  async function finish(member: string, job: WallJob, shot?: Shot): Promise<void> {
    const key = keyOf(member, job);
    if (taps.get(key)?.phase === 'sending' || of(member, job)?.phase === 'queued') return;
    set(key, { phase: 'sending' });
    const args = { chore: job.chore, member, for: job.owner, round: job.round };
    try {
      const undoable = await queue(job, { op: 'wall_claim', args, waits: job.checked }, shot);
      await settle(key, { phase: 'sent', undoable });
    } catch (error) {
      await settle(key, { phase: 'refused', trouble: errorText(error) });
    }
  }

  async function undo(member: string, job: WallJob): Promise<void> {
    const key = keyOf(member, job);
    const id = taps.get(key)?.undoable;
    if (!id) return;
    set(key, { phase: 'sending' });
    try {
      await undoTap(id);
      await catchUp();
      set(key);
    } catch (error) {
      await settle(key, { phase: 'sent', trouble: errorText(error) });
    }
  }

  async function tickStep(member: string, job: WallJob, step: string, done: boolean): Promise<void> {
    const args = { chore: job.chore, member, for: job.owner, round: job.round, step, done };
    await queue(job, { op: 'wall_tick_step', args });
    await catchUp();
  }

  function stepOf(job: WallJob, step: string): boolean | undefined {
    const ticks = queued.flatMap(({ op, args }) => (op === 'wall_tick_step' && isOn(job, args) ? [args] : []));
    return ticks.findLast((tick) => tick.step === step)?.done;
  }

  return {
    any: shown.size > 0 || (waiting.length > 0 && !isDurable()),
    of,
    isRecent: (member, job) => shown.has(keyOf(member, job)),
    wantPin: (member) => waiting.some(({ locked, deed }) => locked && deed.args.member === member),
    finish,
    undo,
    tickStep,
    stepOf,
  };
}
