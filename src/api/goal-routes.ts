import type { goalViewOperations } from '../schema/goal-views.ts';
import { accept } from '../schema/refusals.ts';
import { goalChoices } from '../views/goals/choices.ts';
import { goalViews, previewGoal } from '../views/goals.ts';
import type { Routes } from './context.ts';
import { look } from './look.ts';

export const goalRoutes: Routes<typeof goalViewOperations> = {
  list_goals: (call) => look(call, (reader) => accept(goalViews(reader))),

  list_goal_choices: (call) => look(call, (reader) => accept(goalChoices(reader)), { role: 'approver' }),

  preview_goal: ({ body: { goal, ...changes }, ...call }) =>
    look(call, (reader) => previewGoal(reader, changes, goal), { role: 'approver' }),
};
