// A goal of every kind, and what an approver does to them.
import fc from 'fast-check';
import type { CommandType } from '../../src/schema/commands.ts';
import type { NewGoal } from '../../src/schema/goals.ts';
import type { Household } from '../../src/schema/records.ts';
import type { Plan } from './plans.ts';
import type { Wish } from './wishes.ts';

export const GOALS: NewGoal[] = [
  { name: 'Daily', threshold: 2, every: 'day', prize: { points: 0.7 } },
  { name: 'Weekly', metric: 'chore_points', threshold: 40, every: 'week', prize: { points: 3.3, rewards: ['Seat'] } },
  { name: 'Earner', metric: 'points', threshold: 45, every: 'week', prize: { bonuses: ['Kind'] } },
  { name: 'Team', together: true, members: ['Ana', 'Ben'], threshold: 25, every: 'month', prize: { points: 2 } },
  { name: 'Collector', metric: 'awards', of_goal: 'Daily', threshold: 3, every: 'week', prize: { points: 1.1 } },
  { name: 'Run', metric: 'good_day_run', chores: ['Chore 0'], threshold: 4, every: 'month', prize: { points: 4 } },
  { name: 'Perfect', metric: 'perfect', chores: ['Chore 0'], every: 'week', prize: { points: 6 } },
  {
    name: 'Punctual',
    metric: 'good_days',
    good_day: { percent: 50, none_late: true },
    every: '3d',
    prize: { points: 1 },
  },
  { name: 'Habit', metric: 'chore_streak', threshold: 3, every: 'fortnight', prize: { penalties: ['Rude'] } },
  { name: 'Bronze', metric: 'points', threshold: 30, prize: { points: 5, multiplier: 1.15 } },
  {
    name: 'Silver',
    metric: 'points',
    threshold: 70,
    prize: { points: 2.5, multiplier: 1.5 },
    upkeep: { points: 25, every: '3d', grace_days: 1 },
  },
];

const goal = fc.noBias(fc.constantFrom(...GOALS.map(({ name }) => name)));
const name = fc.noBias(fc.nat(999)).map((number) => `Goal ${number}`);
const every = fc.constantFrom('day', 'week', '2d', null);
const newGoal = fc.record({ name, every, metric: fc.constantFrom('completions', 'good_day_run', 'points') });
/** Which of the household's awards a wish is about. */
const pick = fc.noBias(fc.nat(59));

function wish(weight: number, type: CommandType, args: fc.Arbitrary<object>) {
  return { weight, arbitrary: args.map((drawn): Wish => ({ type, args: { ...drawn } })) };
}

export const goalWish: fc.Arbitrary<Wish> = fc.oneof(
  wish(2, 'add_goal', newGoal),
  wish(2, 'add_goals', fc.record({ goals: fc.tuple(newGoal, newGoal) })),
  wish(2, 'edit_goal', fc.record({ goal, threshold: fc.constantFrom(1, 3, 50) })),
  wish(1, 'edit_goal', fc.record({ goal, every })),
  wish(2, 'remove_goal', fc.record({ goal })),
  wish(5, 'take_award', fc.record({ pick })),
  wish(5, 'allow_award', fc.record({ pick })),
);

export function aimedAtGoals({ goals }: Household, { type, args }: Wish): Wish['args'] {
  if (type !== 'take_award' && type !== 'allow_award') return args;
  const awards = goals.awards.filter(({ taken_away }) => taken_away === (type === 'allow_award'));
  const { goal = 'Daily', member = 'Ana' } = awards[Number(args.pick) % awards.length] ?? {};
  return { goal, member };
}

/** The same plan in a household that has goals, and changes them. */
export function withGoals(plan: Plan, seed: number): Plan {
  const wishes = fc.sample(fc.array(goalWish, { minLength: 3, maxLength: 3 }), { seed, numRuns: plan.bursts.length });
  return {
    ...plan,
    founding: { ...plan.founding, goals: GOALS },
    bursts: plan.bursts.map((burst, index) => ({ ...burst, wishes: [...burst.wishes, ...(wishes[index] ?? [])] })),
  };
}
