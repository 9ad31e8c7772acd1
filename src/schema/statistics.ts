import { z } from 'zod';
import type { Operation } from './operation.ts';

/** What a weekly report's message is worded from. */
export const WeekSummary = z.object({ week: z.string() });
export type WeekSummary = z.infer<typeof WeekSummary>;

export const statisticsOperations = {} as const satisfies Record<string, Operation>;
