import type { statisticsOperations } from '../schema/statistics.ts';
import type { Routes } from './context.ts';

export const statisticsRoutes: Routes<typeof statisticsOperations> = {};
