import { z } from 'zod';
import { DayOfYear } from './availability.ts';
import { Amount, Day, LIMITS, Name, Note, Picture } from './basics.ts';
import { because } from './flaws.ts';
import type { Goals } from './goal-records.ts';
import { MemberRef } from './settings.ts';

export { DAY_METRICS, isRank, POINT_METRICS } from './goal-kinds.ts';

export const Metric = z.enum([
  'points',
  'chore_points',
  'completions',
  'good_days',
  'good_day_run',
  'perfect',
  'chore_streak',
  'awards',
]);
export type Metric = z.infer<typeof Metric>;

export const NAMED_PERIODS = ['day', 'week', 'fortnight', 'month', 'quarter', 'year'] as const;
export const PERIOD = /^([1-9]\d{0,2})(d|w|mo)$/;

const Period = z
  .string(because('bad_period'))
  .refine((text) => PERIOD.test(text) || NAMED_PERIODS.some((name) => name === text), because('bad_period'))
  .meta({ example: 'week' });

const isDay = (text: string): boolean => Day.safeParse(text).success && text >= '1970' && text < '3000';
const GoalDay = z.string(because('bad_day')).refine(isDay, because('bad_day')).meta({ example: '2027-03-01' });

/** An id, or in a file a name. */
const Ref = z.string().min(1).max(LIMITS.name);
const Extras = z.array(Ref).max(20);

/** What makes a day good. Without `at_least` or `percent`, everything must be done. */
export const DayRule = z.strictObject({
  /** Different chores, due or not. */
  at_least: z.int().min(1).max(LIMITS.chores).optional(),
  percent: z.int().min(1).max(100).optional(),
  /** False also counts chores that can be done at any time. True unless given. */
  due_only: z.boolean().optional(),
  none_late: z.boolean().optional(),
});
export type DayRule = z.infer<typeof DayRule>;

export const Prize = z.strictObject({
  points: Amount.min(0).optional(),
  /** Given free. */
  rewards: Extras.optional(),
  bonuses: Extras.optional(),
  penalties: Extras.optional(),
  /** Only on a rank. */
  multiplier: z.number().min(0.01).max(100).optional(),
});
export type Prize = z.infer<typeof Prize>;

export const Upkeep = z.strictObject({
  points: Amount.positive(),
  every: Period,
  grace_days: z.int().min(0).max(365).optional(),
});
export type Upkeep = z.infer<typeof Upkeep>;

export const GoalSettings = z
  .strictObject({
    name: Name,
    description: Note,
    picture: Picture.nullable(),
    /** Null is everyone, now or later. */
    members: z.array(MemberRef).min(1).max(LIMITS.members).nullable(),
    /** Their work is added up, and each gets the prize. */
    together: z.boolean(),
    metric: Metric,
    /** Null is all of them. */
    chores: z.array(Ref).min(1).max(LIMITS.chores).nullable(),
    good_day: DayRule.nullable(),
    /** The goal whose `awards` are counted. */
    of_goal: Ref.nullable(),
    threshold: Amount.positive(),
    every: Period.nullable(),
    /** Each repeat lasts only for its first day. */
    first_day_only: z.boolean(),
    yearly_on: DayOfYear.nullable(),
    /** Both days are included. */
    from: GoalDay.nullable(),
    until: GoalDay.nullable(),
    prize: Prize,
    upkeep: Upkeep.nullable(),
  })
  .meta({ id: 'GoalSettings' });
export type GoalSettings = z.infer<typeof GoalSettings>;

export const GoalChanges = GoalSettings.partial();
export type GoalChanges = z.infer<typeof GoalChanges>;

export const NewGoal = GoalChanges.extend({ name: Name });
export type NewGoal = z.infer<typeof NewGoal>;

const goal = Ref;

export const GoalCommands = {
  add_goal: NewGoal,
  /** All or none, as for a ladder of ranks. */
  add_goals: z.strictObject({ goals: z.array(NewGoal).min(1).max(20) }),
  edit_goal: GoalChanges.extend({ goal }),
  remove_goal: z.strictObject({ goal }),
  /** The member's latest, unless one is named. */
  take_award: z.strictObject({ goal, member: MemberRef, award: z.string().max(200).optional() }),
  /** Undoes the latest `take_award`. */
  allow_award: z.strictObject({ goal, member: MemberRef }),
};

export const NO_GOALS: Goals = {
  list: [],
  pages: [],
  open_from: null,
  noting: null,
  stale: false,
  standings: [],
  reigns: {},
  former_reigns: [],
  awards: [],
  earlier: [],
  rejoined: {},
  last_award: 0,
};
