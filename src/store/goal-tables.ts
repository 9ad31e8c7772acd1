export type GoalTables = Record<never, never>;

export const GOAL_MIGRATION: string[] = [];
