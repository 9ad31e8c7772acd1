import { z } from 'zod';
import { Day, Id } from './basics.ts';
import { RankStatus } from './goal-records.ts';
import { GoalSettings, NewGoal } from './goals.ts';
import { HOUSEHOLD, type Operation } from './operation.ts';

/** Where one member, or the team, stands in a goal's present window. */
export const StandingView = z.object({
  /** Null for the team. */
  member: Id.nullable(),
  progress: z.number(),
  /** For `perfect`: the good days so far and the days still to come. */
  threshold: z.number(),
  won: z.boolean(),
  /** `spoilt` is a perfect window with a bad day; `taken_away`, an award that an approver took. */
  state: z.enum(['open', 'won', 'spoilt', 'taken_away', 'not_begun', 'over']),
  /** "3 of 10 days in a row" */
  sentence: z.string(),
  times_won: z.int(),
});
export type StandingView = z.infer<typeof StandingView>;

export const GoalView = z
  .object({
    id: Id,
    ...GoalSettings.shape,
    rank: z.boolean(),
    /** What it takes, and what it gives; the second is null without a prize. */
    sentence: z.string(),
    prize_sentence: z.string().nullable(),
    /** The present window, or else the next or the last. Null where it has no start, or no end. */
    window_start: Day.nullable(),
    window_end: Day.nullable(),
    /** Who can win it. */
    players: z.array(Id),
    standings: z.array(StandingView),
  })
  .meta({ id: 'Goal' });
export type GoalView = z.infer<typeof GoalView>;

const Step = z.object({ goal: Id, name: z.string(), picture: z.string().nullable(), threshold: z.number() });

export const RankView = z
  .object({
    member: Id,
    /** The rank that they act as: one lower than their highest while they are demoted. */
    rank: Step.nullable(),
    next: Step.nullable(),
    earned: z.number(),
    multiplier: z.number(),
    status: RankStatus,
    upkeep: z.object({ progress: z.number(), threshold: z.number(), until: Day, sentence: z.string() }).nullable(),
    /** "40 points to Silver" */
    sentence: z.string(),
  })
  .meta({ id: 'Rank' });
export type RankView = z.infer<typeof RankView>;

export const AwardView = z
  .object({
    id: z.string(),
    goal: Id,
    name: z.string(),
    picture: z.string().nullable(),
    member: Id,
    day: Day,
    points: z.number(),
    times_won: z.int(),
    taken_away: z.boolean(),
  })
  .meta({ id: 'Award' });
export type AwardView = z.infer<typeof AwardView>;

export const GoalsView = z
  .object({
    goals: z.array(GoalView),
    /** For each member who has a ladder to climb. */
    ranks: z.array(RankView),
    /** Newest first: each member's latest for each goal. History has them all. */
    awards: z.array(AwardView),
  })
  .meta({ id: 'Goals' });
export type GoalsView = z.infer<typeof GoalsView>;

/** A ready-made choice. A ladder is several goals. */
export const GoalChoice = z
  .object({ key: z.string(), title: z.string(), hint: z.string(), picture: z.string(), goals: z.array(NewGoal) })
  .meta({ id: 'GoalChoice' });
export type GoalChoice = z.infer<typeof GoalChoice>;

export const GoalPreview = GoalView.pick({ sentence: true, prize_sentence: true });
export type GoalPreview = z.infer<typeof GoalPreview>;

export const goalViewOperations = {
  list_goals: { method: 'get', path: `${HOUSEHOLD}/goals`, response: GoalsView },
  list_goal_choices: { method: 'get', path: `${HOUSEHOLD}/goals/choices`, response: z.array(GoalChoice) },
  preview_goal: {
    method: 'post',
    path: `${HOUSEHOLD}/goals/preview`,
    body: NewGoal.extend({ goal: Id.optional() }),
    response: GoalPreview,
  },
} as const satisfies Record<string, Operation>;
