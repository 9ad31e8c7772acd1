export type StatisticsTables = Record<never, never>;

export const STATISTICS_MIGRATION: string[] = [];
