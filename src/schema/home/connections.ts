import { z } from 'zod';

/** What a household keeps open to its home. */
export const ConnectionKind = z.enum(['home_assistant', 'mqtt']);
export type ConnectionKind = z.infer<typeof ConnectionKind>;
