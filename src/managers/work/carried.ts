// The totals, streaks, awards and requests that a member brings from another program. Nothing is paid for any of them.
import { aboutChore, changeTally } from '../../engines/chores/draft.ts';
import { aboutAward, aboutGoal } from '../../engines/goals/awards.ts';
import { importedAward, importedProgress } from '../../engines/goals/imported.ts';
import { findGoal } from '../../engines/goals/settings.ts';
import { findChore, findMember } from '../../engines/household/lookup.ts';
import { aboutRequest, shopAfter } from '../../engines/points/requests.ts';
import { findReward } from '../../engines/points/shop.ts';
import { writeDate } from '../../engines/time/local-time.ts';
import type { Id } from '../../schema/basics.ts';
import type { Carried, CarriedGoal, CarriedTally } from '../../schema/carried.ts';
import { Totals } from '../../schema/import-signals.ts';
import type { UnitOfWork } from './unit-of-work.ts';

function known<Record>(record: Record | undefined, name: string): Record {
  if (!record) throw new Error(`What was carried names nothing that exists: ${name}`);
  return record;
}

export function carryIn(work: UnitOfWork, { totals, tallies = [], goals = [], requests = [], ...own }: Carried): void {
  const member = known(findMember(work.household, own.member), own.member).id;
  for (const tally of tallies) carryTally(work, member, tally);
  if (totals) carryTotals(work, member, totals, tallies);
  for (const goal of goals) carryGoal(work, member, goal);
  for (const { reward: name, at } of requests) {
    const reward = known(findReward(work.household, name), name);
    const about = aboutRequest(reward, { id: work.newId(), member, cost: reward.settings.cost });
    const signal = { type: 'reward_requested', ...about, waits: true } as const;
    work.change({ shop: shopAfter(work.household.shop, signal, Math.min(at, work.now)) });
    work.emit(signal);
  }
}

function carryTally(work: UnitOfWork, member: Id, { chore: name, ...tally }: CarriedTally): void {
  const chore = known(findChore(work.household, name), name);
  const { streak, missed_streak, missed_longest_streak, ...totals } = tally;
  const { approved: completed, missed } = totals;
  work.changeChore(chore, (draft) =>
    changeTally(draft, member, { streak, missed_streak, missed_longest_streak, completed, missed }),
  );
  work.emit({ type: 'chore_totals_imported', ...aboutChore(chore), member, ...totals });
}

/** Files contradict themselves, so a member has done at least what their chores add up to. */
function carryTotals(
  work: UnitOfWork,
  member: Id,
  totals: NonNullable<Carried['totals']>,
  tallies: CarriedTally[],
): void {
  const onChores = (key: keyof Totals): number => tallies.reduce((sum, tally) => sum + tally[key], 0);
  const rest = { ...totals };
  for (const key of Totals.keyof().options) rest[key] = Math.max(0, totals[key] - onChores(key));
  work.changeMember(member, () => ({
    completed: rest.approved + onChores('approved'),
    missed: rest.missed + onChores('missed'),
  }));
  if (Object.values(rest).some((count) => count > 0)) work.emit({ type: 'totals_imported', member, ...rest });
}

function carryGoal(work: UnitOfWork, member: Id, carried: CarriedGoal): void {
  const { household } = work;
  const goal = known(findGoal(household, carried.goal), carried.goal);
  const today = writeDate(household.settings.time_zone, work.now);
  const award = carried.won && importedAward(goal.settings, carried.won, today);
  if (award) {
    const last_award = household.goals.last_award + 1;
    work.change({ goals: { ...household.goals, last_award } });
    work.emit({ type: 'goal_won', ...aboutAward(goal, { ...award, member, id: String(last_award) }) });
  }
  for (const { count, chore } of importedProgress(goal.settings, carried.progress, today)) {
    const on_chore = chore === undefined ? null : known(findChore(household, chore), chore).id;
    const { metric } = goal.settings;
    work.emit({ type: 'goal_progress_imported', ...aboutGoal(goal), member, metric, count, on_chore, day: today });
  }
}
