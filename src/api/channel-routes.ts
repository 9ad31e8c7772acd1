import type { channelOperations } from '../schema/channels.ts';
import type { Routes } from './context.ts';

export const channelRoutes: Routes<typeof channelOperations> = {};
