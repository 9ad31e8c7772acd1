import { z } from 'zod';
import { Amount, Id } from './basics.ts';

/** One member's award. `award` is never used twice, not even when a goal that was taken back is won again. */
const onAward = {
  goal: Id,
  goal_name: z.string(),
  member: Id,
  award: z.string(),
  points: Amount,
  /** Given free. */
  rewards: z.array(Id),
};

export const GOAL_SIGNALS = [
  z.object({ type: z.literal('goal_won'), ...onAward }),
  z.object({ type: z.literal('goal_taken_back'), ...onAward }),
] as const;
