import type { goalViewOperations } from '../schema/goal-operations.ts';
import type { Routes } from './context.ts';

export const goalRoutes: Routes<typeof goalViewOperations> = {};
