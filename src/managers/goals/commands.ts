import { aboutAward, aboutGoal, awardsOf } from '../../engines/goals/awards.ts';
import { findGoal, validGoal } from '../../engines/goals/settings.ts';
import { endReign } from '../../engines/goals/upkeep.ts';
import { changedKeys, findMemberEver } from '../../engines/household/lookup.ts';
import { usesPoints } from '../../engines/points/players.ts';
import { type Id, LIMITS } from '../../schema/basics.ts';
import type { CommandOf, Receipt } from '../../schema/commands.ts';
import type { Award, Goal } from '../../schema/goal-records.ts';
import { DAY_METRICS, type GoalCommands, type NewGoal, NO_GOALS } from '../../schema/goals.ts';
import { limitReached } from '../../schema/limits.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import type { Store } from '../../store/tables.ts';
import { type Handlers, type Reactions, whilePointsOn, withMember } from '../work/manager.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';
import { setMultipliers } from './review.ts';
import { changeGoals, give, reopenBook, todayIn } from './state.ts';

/** Changing these changes nobody's progress. */
const NOT_RULES = ['name', 'description', 'picture', 'prize', 'upkeep'];

function withGoal<Result>(work: UnitOfWork, ref: string, act: (goal: Goal) => Result): Result | Answer<never> {
  const goal = findGoal(work.household, ref);
  return goal ? act(goal) : refuse({ code: 'unknown_goal', name: ref });
}

async function add(work: UnitOfWork, added: NewGoal[], store: Store): Promise<Answer<Receipt>> {
  for (const changes of added) {
    const { list } = work.household.goals;
    if (list.length >= LIMITS.goals) return refuse(limitReached('goals'));
    const settings = validGoal(work.household, work.now, changes);
    if (!settings.ok) return settings;
    const today = todayIn(work);
    const goal = { id: work.newId(), settings: settings.result, made_on: today, ruled_on: today, former: [] };
    changeGoals(work, { list: [...list, goal] });
    work.emit({ type: 'goal_added', ...aboutGoal(goal) });
  }
  await reopenBook(work, store);
  return accept({ goal: work.household.goals.list.at(-1)?.id });
}

async function edit(work: UnitOfWork, before: Goal, changes: Partial<NewGoal>, store: Store): Promise<Answer<Receipt>> {
  const settings = validGoal(work.household, work.now, changes, before);
  if (!settings.ok) return settings;
  const changed = changedKeys(before.settings, settings.result);
  if (changed.length === 0) return accept({ goal: before.id });

  const hasNewRules = changed.some((key) => !NOT_RULES.includes(key));
  const { id, former, ...rules } = before;
  const goal = {
    id,
    former: hasNewRules ? [...former, rules] : former,
    settings: settings.result,
    // What was owed on earlier days may never have been noted.
    made_on: DAY_METRICS.includes(before.settings.metric) ? before.made_on : todayIn(work),
    ruled_on: hasNewRules ? todayIn(work) : before.ruled_on,
  };
  if (changed.includes('upkeep')) endReigns(work, id);
  changeGoals(work, { list: work.household.goals.list.map((other) => (other === before ? goal : other)) });
  work.emit({ type: 'goal_edited', ...aboutGoal(goal), changed });
  if (hasNewRules) await reopenBook(work, store);
  return accept({ goal: goal.id });
}

function endReigns(work: UnitOfWork, goal: Id): void {
  for (const [member, reign] of Object.entries(work.household.goals.reigns)) {
    if (reign.goal === goal) changeGoals(work, endReign(work.household.goals, member, todayIn(work)));
  }
}

/** What it has paid stays paid. */
function remove(work: UnitOfWork, goal: Goal): Answer<Receipt> {
  const { list, standings, awards, earlier, former_reigns, last_award } = work.household.goals;
  const counting = list.find(({ settings }) => settings.of_goal === goal.id);
  if (counting) return refuse({ code: 'goal_in_use', name: counting.settings.name });

  const isOthers = (record: { goal: Id }): boolean => record.goal !== goal.id;
  const rest = {
    list: list.filter((other) => other !== goal),
    standings: standings.filter(isOthers),
    awards: awards.filter(isOthers),
    earlier: earlier.filter(isOthers),
    former_reigns: former_reigns.filter(({ reign }) => isOthers(reign)),
  };
  changeGoals(work, rest.list.length > 0 ? rest : { ...NO_GOALS, last_award });
  endReigns(work, goal.id);
  setMultipliers(work);
  work.emit({ type: 'goal_removed', ...aboutGoal(goal) });
  return accept({ goal: goal.id });
}

function withAward(
  work: UnitOfWork,
  args: CommandOf<'take_award'>,
  store: Store,
  takenAway: boolean,
  act: (goal: Goal, award: Award) => void,
): Answer<Receipt> | Promise<Answer<Receipt>> {
  return withGoal(work, args.goal, (goal) =>
    withMember(work, findMemberEver, args.member, async (member) => {
      if (!usesPoints(work.household, member.id)) return refuse({ code: 'points_off' });
      await reopenBook(work, store);
      const award = awardsOf(work.household.goals, goal.id, member.id).findLast(
        ({ id, taken_away }) => taken_away === takenAway && id === (args.award ?? id),
      );
      if (!award) return refuse({ code: 'no_award' });
      act(goal, award);
      return accept({ goal: goal.id, member: member.id });
    }),
  );
}

export const goalCommands: Handlers<keyof typeof GoalCommands> = {
  add_goal: whilePointsOn((work, goal, store) => add(work, [goal], store)),
  add_goals: whilePointsOn((work, { goals }, store) => add(work, goals, store)),
  edit_goal: whilePointsOn((work, { goal: ref, ...changes }, store) =>
    withGoal(work, ref, (goal) => edit(work, goal, changes, store)),
  ),
  remove_goal: whilePointsOn((work, args) => withGoal(work, args.goal, (goal) => remove(work, goal))),
  take_award: whilePointsOn((work, args, store) =>
    withAward(work, args, store, false, (goal, award) =>
      work.emit({ type: 'goal_taken_back', ...aboutAward(goal, award), by_hand: true }),
    ),
  ),
  allow_award: whilePointsOn((work, args, store) =>
    withAward(work, args, store, true, (goal, award) => {
      work.emit({ type: 'goal_allowed', ...aboutGoal(goal), member: award.member, award: award.id });
      give(work, goal, award);
    }),
  ),
};

/** Windows that ended while someone's points were off are not paid afterwards. */
function rejoin(work: UnitOfWork, members: Id[]): void {
  const { list, rejoined } = work.household.goals;
  const days = Object.fromEntries(members.map((member) => [member, todayIn(work)]));
  if (list.length > 0) changeGoals(work, { rejoined: { ...rejoined, ...days } });
}

export const goalReactions: Reactions = {
  household_configured(work, { changed }): void {
    if (changed.includes('points'))
      rejoin(
        work,
        work.household.members.map(({ id }) => id),
      );
  },
  member_edited(work, { member, changed }): void {
    if (changed.includes('uses_points')) rejoin(work, [member]);
  },
  member_added: (work, { member }) => rejoin(work, [member]),
  clock_rewound(work): void {
    const { list, noting } = work.household.goals;
    if (list.length > 0) changeGoals(work, { stale: true, reigns: {}, noting: noting && todayIn(work) });
  },
};
