import { z } from 'zod';
import { Id } from './basics.ts';
import { Receipt } from './commands.ts';
import { GoalChoice, GoalPreview, GoalsView } from './goal-views.ts';
import { GoalCommands, NewGoal } from './goals.ts';
import { HOUSEHOLD, type Operation } from './operation.ts';

const GOAL = `${HOUSEHOLD}/goals/{goal}` as const;
const goal = { goal: true } as const;
const response = Receipt;

export const goalCommandOperations = {
  add_goal: { method: 'post', path: `${HOUSEHOLD}/goals`, body: GoalCommands.add_goal, response },
  add_goals: { method: 'post', path: `${HOUSEHOLD}/goals/several`, body: GoalCommands.add_goals, response },
  edit_goal: { method: 'patch', path: GOAL, body: GoalCommands.edit_goal.omit(goal), response },
  remove_goal: { method: 'delete', path: GOAL, response },
  take_award: { method: 'post', path: `${GOAL}/take_award`, body: GoalCommands.take_award.omit(goal), response },
  allow_award: { method: 'post', path: `${GOAL}/allow_award`, body: GoalCommands.allow_award.omit(goal), response },
} as const satisfies Record<keyof typeof GoalCommands, Operation>;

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
