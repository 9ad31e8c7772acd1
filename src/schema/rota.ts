import { z } from 'zod';
import { Due, Id, LIMITS, LocalTime } from './basics.ts';
import { HOUSEHOLD, type Operation } from './operation.ts';
import { MemberRef } from './settings.ts';
import { AskedDay } from './statistics.ts';

/** What is different about one occurrence, kept under its scheduled time. */
export const Override = z.object({
  occurrence: Due,
  /** Whose round it is on an `independent` chore. */
  member: Id.nullable(),
  skip: z.boolean(),
  due: Due.nullable(),
  to: Id.nullable(),
});
export type Override = z.infer<typeof Override>;

/** `member` offers their turn on this chore for one that `asked` has. */
export const SwapOffer = z.object({ member: Id, occurrence: Due, asked: Id, for_chore: Id, for_occurrence: Due });
export type SwapOffer = z.infer<typeof SwapOffer>;

const chore = z.string().min(1).max(LIMITS.name);
const about = { chore, occurrence: LocalTime };

export const RotaCommands = {
  /** What is not given stays as it is; `null` and `false` put it back as scheduled. */
  override: z.strictObject({
    ...about,
    member: MemberRef.optional(),
    skip: z.boolean().optional(),
    due: LocalTime.nullish(),
    to: MemberRef.nullish(),
  }),
  offer_swap: z.strictObject({ ...about, member: MemberRef, for_chore: chore.optional(), for_occurrence: LocalTime }),
  answer_swap: z.strictObject({ ...about, member: MemberRef, agree: z.boolean() }),
};

const onOccurrence = { chore: Id, chore_name: z.string(), occurrence: Due };
const onSwap = { ...onOccurrence, member: Id, asked: Id, for_chore_name: z.string(), for_occurrence: Due };

export const ROTA_SIGNALS = [
  z.object({ type: z.literal('occurrence_changed'), ...onOccurrence, ...Override.shape }),
  z.object({ type: z.literal('swap_offered'), ...onSwap }),
  z.object({ type: z.literal('swap_answered'), ...onSwap, answer: z.enum(['agreed', 'declined', 'withdrawn']) }),
] as const;

export const RotaQuery = z.object({
  /** The first day, from today to `ROTA_DAYS_AHEAD` days on. */
  from: AskedDay.optional(),
  days: z.coerce.number<number>().int().min(1).max(35).optional(),
  only: z.enum(['rotation']).optional(),
});
export type RotaQuery = z.infer<typeof RotaQuery>;

export const ROTA_DAYS_AHEAD = 56;

export const RotaTurn = z.object({
  chore: Id,
  /** The scheduled time, by which commands name it. */
  occurrence: z.string(),
  due: z.string(),
  /** The day on which it stands: its due day, or today if it is late. */
  day: z.string(),
  /** Who owes it, if every turn before it is done in time. For a skipped one, whose rounds it is on an `independent` chore. */
  members: z.array(Id),
  late: z.boolean(),
  skipped: z.boolean(),
  given: z.boolean(),
});
export type RotaTurn = z.infer<typeof RotaTurn>;

export const SwapView = z.object({
  chore: Id,
  member: Id,
  occurrence: z.string(),
  asked: Id,
  for_chore: Id,
  for_occurrence: z.string(),
});
export type SwapView = z.infer<typeof SwapView>;

/** An absence from all chores. A date alone is its first day as `from`, and its last as `until`. */
export const RotaAbsence = z.object({ members: z.array(Id), from: z.string(), until: z.string().nullable() });
export type RotaAbsence = z.infer<typeof RotaAbsence>;

export const RotaView = z
  .object({ days: z.array(z.string()), turns: z.array(RotaTurn), swaps: z.array(SwapView), away: z.array(RotaAbsence) })
  .meta({ id: 'Rota' });
export type RotaView = z.infer<typeof RotaView>;

export const rotaOperations = {
  get_rota: { method: 'get', path: `${HOUSEHOLD}/rota`, query: RotaQuery, response: RotaView },
} as const satisfies Record<string, Operation>;
