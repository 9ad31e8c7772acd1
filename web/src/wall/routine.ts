import type { WallJob, WallMember, WallView } from '../../../src/schema/wall.ts';
import { PICTURES } from '../pictures/set.ts';

export type Part = WallView['part'];
/** What nobody owes has a place of its own, so that a routine can end without it. */
export type Place = Part | 'extra';

export const PLACES: Place[] = ['morning', 'afternoon', 'evening', 'extra'];
export const PART_PICTURES: Record<Place, string> = {
  morning: PICTURES.sunrise_over_mountains,
  afternoon: PICTURES.sun,
  evening: PICTURES.crescent_moon,
  extra: PICTURES.sparkles,
};

export function idOf({ chore, owner }: WallJob): string {
  return `${chore} ${owner}`;
}

export function isOpen({ state }: WallJob): boolean {
  return state === 'todo' || state === 'late';
}

/** Whose face stands for the wait. */
export function checkerOf({ members }: WallView): WallMember | undefined {
  return members.find(({ approver, away }) => approver && !away) ?? members.find(({ approver }) => approver);
}

/** The present part of the day also holds what can be done at any time, and what is left from before. */
export function belongsTo(job: WallJob, part: Place, present: Part): boolean {
  if (job.extra) return part === 'extra';
  if (job.part === part) return true;
  if (part !== present) return false;
  if (job.part === 'any_time' || job.state === 'late') return true;
  return isOpen(job) && PLACES.indexOf(job.part) < PLACES.indexOf(present);
}

/** A part's own routine comes first: at bedtime the bath, and only then what the morning left. */
export function jobsIn(jobs: WallJob[], part: Place, present: Part): WallJob[] {
  const isOther = (job: WallJob): number => Number(job.part !== part);
  return jobs.filter((job) => belongsTo(job, part, present)).sort((a, b) => isOther(a) - isOther(b));
}

/** Whether it is the last of its part of the day, or of all that are shown. */
export function endsRoutine(job: WallJob, shown: WallJob[]): boolean {
  const left = shown.filter((other) => isOpen(other) && idOf(other) !== idOf(job));
  const routine = shown.filter(({ part }) => part === job.part && part !== 'any_time');
  return left.length === 0 || (routine.length > 1 && !left.some((other) => routine.includes(other)));
}
