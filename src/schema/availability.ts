import { z } from 'zod';
import { Day, Due, Duration, Id, Instant, LocalTime } from './basics.ts';
import { because } from './flaws.ts';

export const Rule = z.string().min(1).max(500).meta({ example: 'FREQ=WEEKLY;BYDAY=MO,TH' });

/** A pause that comes round by a rule. A `start` that is a date alone is the start of that day. */
export const Away = z.strictObject({ start: LocalTime, repeat: Rule, for: Duration });
export type Away = z.infer<typeof Away>;

export const DayOfYear = z
  .string(because('bad_day_of_year'))
  .refine((text) => Day.safeParse(`2000-${text}`).success, because('bad_day_of_year'))
  .meta({ example: '03-14' });

/** Months, or ranges that include both of their days and may run over New Year. */
export const Season = z
  .array(
    z.union([z.int().min(1).max(12), z.strictObject({ from: DayOfYear, until: DayOfYear })], because('bad_season')),
  )
  .min(1)
  .max(24);
export type Season = z.infer<typeof Season>;

/** A pause that is still to come, or that holds only for some chores. */
export const Booking = z.object({
  from: Instant,
  until: Instant.nullable(),
  chores: z.array(Id).nullable(),
  begun: z.boolean(),
});
export type Booking = z.infer<typeof Booking>;

/** A date alone is the first day as `from`, and the last as `until`. */
export const BookingView = z.object({
  from: z.string(),
  until: z.string().nullable(),
  chores: z.array(Id).nullable(),
  begun: z.boolean(),
});
export type BookingView = z.infer<typeof BookingView>;

const onChore = { chore: Id, chore_name: z.string() };
const onSome = { member: Id, chore_names: z.array(z.string()) };

export const AVAILABILITY_SIGNALS = [
  z.object({ type: z.literal('pause_booked'), ...onSome, from: Instant, until: Due.nullable() }),
  z.object({ type: z.literal('pause_cancelled'), member: Id, from: Instant }),
  z.object({
    type: z.literal('pause_backdated'),
    member: Id,
    from: Instant,
    until: Due,
    chores: z.array(Id).nullable(),
  }),
  z.object({ type: z.literal('chores_paused'), ...onSome }),
  z.object({ type: z.literal('chores_resumed'), ...onSome }),
  z.object({ type: z.literal('season_changed'), ...onChore, in_season: z.boolean() }),
  z.object({
    type: z.literal('share_covered'),
    ...onChore,
    member: Id,
    round: z.int(),
    absent: Id,
    ended: z.boolean(),
  }),
] as const;
