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
  /** Up for grabs, so it is nobody's in particular. */
  anyone: boolean;
}

export function isFirstCome(chore: ChoreView): boolean {
  return chore.criteria === 'shared_first' && chore.assignees.length > 1;
}

export function isOpen({ look }: Task): boolean {
  return look === 'todo' || look === 'late';
}

export function isFinished({ look }: Task): boolean {
  return look === 'done' || look === 'waiting';
}

/** A round that closes on approval has already made way for the next, but today's work should still show as done. */
function movedOnToday(board: BoardView, { last_completed, due, open }: ShareView): boolean {
  if (last_completed === null || (open && (due === null || dateOf(due) <= board.today))) return false;
  return dateOf(localTime(last_completed, board.household.time_zone)) === board.today;
}

function lookOf(board: BoardView, share: ShareView): Look {
  if (share.stored_state === 'claimed') return 'waiting';
  if (share.state === 'approved' || share.state === 'completed_by_other') return 'done';
  if (share.state === 'overdue') return 'late';
  if (movedOnToday(board, share)) return 'done';
  return share.open ? 'todo' : 'off';
}

export function taskOf(board: BoardView, chore: ChoreView, share: ShareView): Task {
  const look = lookOf(board, share);
  const anyone = isFirstCome(chore) && (look === 'todo' || look === 'late');
  return { id: `${chore.id} ${share.member}`, chore, share, look, anyone };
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
    if (isFirstCome(chore)) return firstComeTask(chore, tasks, me);
    return tasks.filter(({ look, share }) => look !== 'off' && share.state !== 'completed_by_other');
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
