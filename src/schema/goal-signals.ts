import { z } from 'zod';
import { Amount, Count, Day, Id } from './basics.ts';
import { Duty, HeadStart, RankStatus, Window } from './goal-records.ts';

const onGoal = { goal: Id, goal_name: z.string() };

/** One member's award. `award` is never used twice, not even when a goal that was taken back is won again. */
const onAward = {
  ...onGoal,
  member: Id,
  award: z.string(),
  /** With the prize's bonuses and penalties, so it may be negative. */
  points: Amount,
  /** Given free. */
  rewards: z.array(Id),
  /** The day of the work that met it. */
  day: Day,
  window: Window,
  /** For keeping up a rank. */
  renewal: z.boolean(),
  /** It stands for so many wins in another program. */
  imported: Count.optional(),
};

export const GOAL_SIGNALS = [
  z.object({ type: z.literal('goal_added'), ...onGoal }),
  z.object({ type: z.literal('goal_edited'), ...onGoal, changed: z.array(z.string()) }),
  z.object({ type: z.literal('goal_removed'), ...onGoal }),
  z.object({ type: z.literal('goal_won'), ...onAward }),
  z.object({ type: z.literal('goal_taken_back'), ...onAward, by_hand: z.boolean() }),
  z.object({ type: z.literal('goal_allowed'), ...onGoal, member: Id, award: z.string() }),
  z.object({ type: z.literal('goal_upkeep_changed'), ...onGoal, member: Id, status: RankStatus }),
  z.object({ type: z.literal('goal_progress_imported'), ...HeadStart.shape, ...onGoal, day: Day }),
  /** What was owed on a day, which nothing else in history says. Only where a goal needs it. */
  z.object({ type: z.literal('goal_day_ended'), day: Day, duties: z.array(Duty), away: z.array(Id) }),
] as const;
