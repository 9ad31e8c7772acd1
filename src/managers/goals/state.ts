import { aboutAward } from '../../engines/goals/awards.ts';
import { NOTED_SIGNALS, rebuildBook } from '../../engines/goals/book.ts';
import { writeDate } from '../../engines/time/local-time.ts';
import type { Day } from '../../schema/basics.ts';
import type { Award, Goal, Goals } from '../../schema/goal-records.ts';
import { historyOfTypes, ledgerWithin } from '../../store/past.ts';
import type { Store } from '../../store/tables.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';

export function todayIn({ household, now }: UnitOfWork): Day {
  return writeDate(household.settings.time_zone, now);
}

export function changeGoals(work: UnitOfWork, changes: Partial<Goals>): void {
  work.change({ goals: { ...work.household.goals, ...changes } });
}

/** Awards are numbered, so that a read which catches up in memory names the one that the timer will store. */
export function give(work: UnitOfWork, goal: Goal, award: Omit<Award, 'id' | 'goal' | 'taken_away'>): void {
  const last_award = work.household.goals.last_award + 1;
  changeGoals(work, { last_award });
  work.emit({ type: 'goal_won', ...aboutAward(goal, { ...award, id: String(last_award) }) });
}

/** Opens the book at its first day, from what is stored and what this unit has added. The next review folds it again. */
export async function reopenBook(work: UnitOfWork, store: Store): Promise<void> {
  const { id, goals, settings, sequence } = work.household;
  const stored = { first: 1, last: (work.history[0]?.sequence ?? sequence + 1) - 1 };
  const entries = await historyOfTypes(store, id, NOTED_SIGNALS, stored);
  const rows = await ledgerWithin(store, id, stored);
  // Entries that nobody has reacted to yet will be noted when they are.
  const history = [...entries, ...work.history.slice(0, work.reactedTo)];
  work.change({ goals: rebuildBook(goals, settings.time_zone, history, [...rows, ...work.ledger]) });
}
