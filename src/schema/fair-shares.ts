import { z } from 'zod';
import type { Operation } from './operation.ts';

/** What a member's load is worked out from. */
export const Workload = z.object({});
export type Workload = z.infer<typeof Workload>;

export const fairShareOperations = {} as const satisfies Record<string, Operation>;
