// Putting things right: taking a command back, standing in, and forgiving.
import { z } from 'zod';
import { Count, Day, Id, LocalTime } from './basics.ts';
import { HOUSEHOLD, type Operation } from './operation.ts';
import { MemberRef } from './settings.ts';

/** The commands that their sender can take back. A claim that waits is withdrawn with `undo` instead. */
export const Undoable = z.enum([
  'claim',
  'complete',
  'stand_in',
  'approve',
  'disapprove',
  'skip',
  'reset',
  'set_due',
  'set_turn',
]);
export type Undoable = z.infer<typeof Undoable>;

/** How far back misses and lost streaks can be forgiven. */
export const FORGIVABLE_DAYS = 60;

/** For everyone, unless `member` is given. Both days are included. */
export const Forgive = z.strictObject({ member: MemberRef.optional(), from: LocalTime, until: LocalTime });
export type Forgive = z.infer<typeof Forgive>;

export const ForgivenessView = z
  .object({
    /** The days that it would cover, once cut to those that can be forgiven. */
    from: Day,
    until: Day,
    misses: Count,
    /** How many streaks would be longer. */
    streaks: Count,
    /** How many penalties would be reversed. */
    penalties: Count,
    /** How many chores that are late now would no longer count against anyone. */
    spared: Count,
  })
  .meta({ id: 'Forgiveness' });
export type ForgivenessView = z.infer<typeof ForgivenessView>;

/** The latest days in a row with a miss or a lost streak, if they reach to yesterday, and who had one. */
export const MissedView = z.object({ from: Day, until: Day, members: z.array(Id) });
export type MissedView = z.infer<typeof MissedView>;

export const mendingOperations = {
  preview_forgive: { method: 'get', path: `${HOUSEHOLD}/forgive`, query: Forgive, response: ForgivenessView },
} as const satisfies Record<string, Operation>;
