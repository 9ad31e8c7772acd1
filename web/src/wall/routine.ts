import type { WallJob, WallMember, WallView } from '../../../src/schema/wall.ts';
import { PICTURES } from '../pictures/set.ts';

export type Part = WallView['part'];

export const PARTS: Part[] = ['morning', 'afternoon', 'evening'];
export const PART_PICTURES: Record<Part, string> = {
  morning: PICTURES.sunrise_over_mountains,
  afternoon: PICTURES.sun,
  evening: PICTURES.crescent_moon,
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
export function belongsTo(job: WallJob, part: Part, present: Part): boolean {
  if (job.part === part) return true;
  if (part !== present) return false;
  if (job.part === 'any_time' || job.state === 'late') return true;
  return isOpen(job) && PARTS.indexOf(job.part) < PARTS.indexOf(present);
}
