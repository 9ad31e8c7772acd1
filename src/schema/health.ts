import { z } from 'zod';

/** Why nothing can be stored. Each is a refusal's code too. */
export const StoreFault = z.enum([
  'disk_full',
  'disk_failing',
  'database_locked',
  'database_damaged',
  'database_read_only',
  'database_unreachable',
]);
export type StoreFault = z.infer<typeof StoreFault>;

/** The server can store what it is sent. Anyone may ask, so households are counted and not named. */
export const HealthView = z.object({
  status: z.enum(['ok', 'clock_behind', 'household_broken']),
  broken_households: z.int().optional(),
});
export type HealthView = z.infer<typeof HealthView>;
