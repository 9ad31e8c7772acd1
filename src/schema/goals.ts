import { z } from 'zod';
import { Name } from './basics.ts';

export const NewGoal = z.strictObject({ name: Name });
export type NewGoal = z.infer<typeof NewGoal>;

/** A household's goals, and where everyone stands in them. */
export const Goals = z.object({});
export type Goals = z.infer<typeof Goals>;

export const NO_GOALS: Goals = {};

export const GoalCommands = { add_goal: NewGoal };
