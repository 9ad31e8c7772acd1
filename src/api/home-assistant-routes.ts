import type { homeAssistantOperations } from '../schema/home/home-assistant.ts';
import type { Routes } from './context.ts';

export const homeAssistantRoutes: Routes<typeof homeAssistantOperations> = {};
