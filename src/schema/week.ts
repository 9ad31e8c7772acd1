// A week's work as boxes to tick on paper.
import { z } from 'zod';
import { Day, Id } from './basics.ts';
import { HOUSEHOLD, type Operation } from './operation.ts';
import { MemberRef } from './settings.ts';
import { AskedDay } from './statistics.ts';

export const WeekQuery = z.object({
  /** Any day of this week, or of one that begins within `ROTA_DAYS_AHEAD` days. */
  date: AskedDay.optional(),
  member: MemberRef.optional(),
});
export type WeekQuery = z.infer<typeof WeekQuery>;

export const WeekRow = z.object({
  chore: Id,
  /** Any one of these may do it, if the row is in nobody's own list. */
  among: z.array(Id),
  /** Whether the boxes can be ticked on any day up to their own. */
  any_day: z.boolean(),
  /** One for each claim that is still wanted. Only a chore with no due time has a box with no day. */
  boxes: z.array(z.object({ day: Day.nullable(), time: z.string().nullable(), late: z.boolean() })),
});
export type WeekRow = z.infer<typeof WeekRow>;

export const WeekView = z
  .object({
    /** From Monday. Those before today have no boxes. */
    days: z.array(Day),
    lists: z.array(
      z.object({
        /** Null, and last, for work that falls to whoever gets there first. */
        member: Id.nullable(),
        /** The days on which they are away at noon. */
        away: z.array(Day),
        rows: z.array(WeekRow),
      }),
    ),
  })
  .meta({ id: 'Week' });
export type WeekView = z.infer<typeof WeekView>;

export const weekOperations = {
  get_week: { method: 'get', path: `${HOUSEHOLD}/week`, query: WeekQuery, response: WeekView },
} as const satisfies Record<string, Operation>;
