import type { GoalCommands } from '../schema/goals.ts';
import type { Handlers, Reactions } from './work/manager.ts';

export const goalCommands = {} as Handlers<keyof typeof GoalCommands>;

export const goalReactions: Reactions = {};
