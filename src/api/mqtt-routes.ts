import type { mqttOperations } from '../schema/home/mqtt.ts';
import type { Routes } from './context.ts';

export const mqttRoutes: Routes<typeof mqttOperations> = {};
