import type { Operation } from '../operation.ts';

export const mqttOperations = {} as const satisfies Record<string, Operation>;
