import type { fairShareOperations } from '../schema/fair-shares.ts';
import type { Routes } from './context.ts';

export const fairShareRoutes: Routes<typeof fairShareOperations> = {};
