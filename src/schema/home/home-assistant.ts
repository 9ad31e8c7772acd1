import type { Operation } from '../operation.ts';

export const homeAssistantOperations = {} as const satisfies Record<string, Operation>;
