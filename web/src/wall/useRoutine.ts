import { useState } from 'react';
import type { WallJob, WallMember, WallView } from '../../../src/schema/wall.ts';
import type { Shot } from '../photos/camera.ts';
import { idOf, isOpen, jobsIn, type Part, type Place } from './routine.ts';
import type { Taps } from './useTaps.ts';

export interface RoutineProps {
  wall: WallView;
  member: WallMember;
  taps: Taps;
  offline: boolean;
  part: Place;
  present: Part;
}

/** The jobs of one part of the day, as this visit has seen them: a tile keeps its place, and shows a tap at once. */
export function useRoutine({
  member,
  taps,
  offline,
  part,
  present,
}: RoutineProps): [WallJob[], (job: WallJob, shot?: Shot) => void] {
  const [seen, setSeen] = useState<string[]>([]);
  const [tapped, setTapped] = useState<Record<string, WallJob>>({});
  const fresh = jobsIn(member.jobs, part, present)
    .map(idOf)
    .filter((id) => !seen.includes(id));
  if (fresh.length > 0) setSeen([...seen, ...fresh]);

  function isTicked(job: WallJob): boolean {
    const phase = taps.of(member.id, job)?.phase;
    // Also a job that is wanted several times, so that a double tap counts once.
    return phase === 'sending' || phase === 'queued' || (phase === 'sent' && (offline || !job.sent_back));
  }

  function tileOf(id: string): WallJob[] {
    const before = tapped[id];
    // Finishing a job may take it off the list, but its undo arrow needs a tile.
    const kept = before && { ...before, sent_back: null };
    const job = member.jobs.find((other) => idOf(other) === id) ?? (kept && isTicked(kept) ? kept : undefined);
    if (!job || !isOpen(job)) return job ? [job] : [];
    if (isTicked(job)) return [{ ...job, state: job.checked ? 'waiting' : 'done', sent_back: null }];
    // Finishing this morning's round may have opened this evening's.
    return [before && job.round > before.round ? { ...job, state: 'done' } : job];
  }

  function finish(job: WallJob, shot?: Shot): void {
    setTapped({ ...tapped, [idOf(job)]: job });
    void taps.finish(member.id, job, shot);
  }

  return [[...seen, ...fresh].flatMap(tileOf), finish];
}
