import type { chatOperations } from '../schema/chat.ts';
import type { Routes } from './context.ts';

export const chatRoutes: Routes<typeof chatOperations> = {};
