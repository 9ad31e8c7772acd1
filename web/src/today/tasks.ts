import type { BoardView, ChoreView, ShareView } from '../../../src/schema/views.ts';
import { dateOf, localTime } from '../time/calendar.ts';

/** The four states that people see, and `off` for a share that asks nothing of its owner. */
export type Look = 'todo' | 'waiting' | 'done' | 'late' | 'off';

/** One row of a list: a share, or the one that stands for a whole first-come chore. */
export interface Task {
  id: string;
  chore: ChoreView;
  share: ShareView;
  look: Look;
  /** Who answers for it: the share's owner, or whoever took it over. */
  doer: string;
  /** Up for grabs, so it is nobody's in particular. */
  anyone: boolean;
}

function isFirstCome(chore: ChoreView): boolean {
  return chore.criteria === 'shared_first' && chore.assignees.length > 1;
}

/** Part of a first-come chore's one row. A share that was taken over has a row of its own. */
export function isPooled({ chore, share }: Pick<Task, 'chore' | 'share'>): boolean {
  return isFirstCome(chore) && !share.taken_by;
}

export function doerOf({ member, taken_by }: ShareView): string {
  return taken_by ?? member;
}

/** Whether whoever answers for the share could tick it off now. */
export function isClaimable({ taken_by, taker_can_claim, can_claim }: ShareView): boolean {
  return taken_by ? taker_can_claim : can_claim;
}

export function isOpen({ look }: Task): boolean {
  return look === 'todo' || look === 'late';
}

export function isFinished({ look }: Task): boolean {
  return look === 'done' || look === 'waiting';
}

/** A round that closes on approval has already made way for the next, but today's work should still show as done. */
function movedOnToday(board: BoardView, { last_completed, due, open, taken_by }: ShareView): boolean {
  // What the owner did earlier is not the taker's work.
  if (taken_by) return false;
  if (last_completed === null || (open && (due === null || dateOf(due) <= board.today))) return false;
  return dateOf(localTime(last_completed, board.household.time_zone)) === board.today;
}

function lookOf(board: BoardView, chore: ChoreView, share: ShareView): Look {
  // A chore that asks for several goes is to do until it has had them all, or all that today allows.
  if (chore.times > 1 && share.open && isClaimable(share)) return share.state === 'overdue' ? 'late' : 'todo';
  if (share.stored_state === 'claimed') return 'waiting';
  if (share.state === 'approved' || share.state === 'completed_by_other') return 'done';
  if (share.state === 'overdue') return 'late';
  // Tomorrow morning's bag is wanted this evening, even if today's was packed today.
  const isWantedAgain = chore.claims_from.length > 0 && share.today && isClaimable(share);
  if (movedOnToday(board, share) && !isWantedAgain) return 'done';
  return share.open ? 'todo' : 'off';
}

export function taskOf(board: BoardView, chore: ChoreView, share: ShareView): Task {
  const look = lookOf(board, chore, share);
  const anyone = isPooled({ chore, share }) && (look === 'todo' || look === 'late');
  return { id: `${chore.id} ${share.member}`, chore, share, look, doer: doerOf(share), anyone };
}

function firstComeTask(chore: ChoreView, tasks: Task[], me: string): Task[] {
  const task =
    tasks.find((other) => isFinished(other) && other.share.state !== 'completed_by_other') ??
    tasks.find((other) => isOpen(other) && other.share.member === me) ??
    tasks.find(isOpen);
  return task ? [{ ...task, id: chore.id }] : [];
}

function tasksWhere(board: BoardView, me: string, wanted: (share: ShareView) => boolean): Task[] {
  return board.chores.flatMap((chore) => {
    const tasks = chore.shares.filter(wanted).map((share) => taskOf(board, chore, share));
    const single = tasks.filter(
      (task) => !isPooled(task) && task.look !== 'off' && task.share.state !== 'completed_by_other',
    );
    return [...firstComeTask(chore, tasks.filter(isPooled), me), ...single];
  });
}

/** By the time of day alone, which stays the same when a round moves on: a ticked row keeps its place. */
function byRoutine(a: Task, b: Task): number {
  const time = ({ chore, share }: Task): string => (share.due ?? chore.due)?.slice(11, 16) || '24:00';
  return time(a).localeCompare(time(b)) || a.chore.name.localeCompare(b.chore.name);
}

export function todaysTasks(board: BoardView, me: string): Task[] {
  return tasksWhere(board, me, (share) => share.today || movedOnToday(board, share)).sort(byRoutine);
}

/** What is owed on a later day, soonest first. */
export function comingTasks(board: BoardView, me: string): Task[] {
  const dueAt = ({ share }: Task): string => share.due_at ?? '';
  const isComing = (share: ShareView): boolean => share.open && !share.today && !movedOnToday(board, share);
  return tasksWhere(board, me, isComing).sort((a, b) => dueAt(a).localeCompare(dueAt(b)));
}
