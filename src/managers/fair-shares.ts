import type { Reactions } from './work/manager.ts';

export const fairShareReactions: Reactions = {};
