import type { PointCommands } from '../schema/point-commands.ts';
import type { Handlers, Reactions } from './work/manager.ts';

export const shopCommands = {} as Handlers<
  Exclude<keyof typeof PointCommands, 'adjust' | 'apply' | 'pay_out' | 'reverse'>
>;

export const shopReactions: Reactions = {};
