import { Receipt } from './commands.ts';
import { GoalCommands } from './goals.ts';
import { HOUSEHOLD, type Operation } from './operation.ts';

export const goalCommandOperations = {
  add_goal: { method: 'post', path: `${HOUSEHOLD}/goals`, body: GoalCommands.add_goal, response: Receipt },
} as const satisfies Record<keyof typeof GoalCommands, Operation>;

export const goalViewOperations = {} as const satisfies Record<string, Operation>;
