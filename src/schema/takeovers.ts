import { z } from 'zod';
import { Id, Timestamp } from './basics.ts';
import { MemberRef } from './settings.ts';

const Option = z.object({
  /** Why it would be refused, as a code and in words. */
  refusal: z.object({ code: z.string(), detail: z.string() }).nullable(),
  /** Who gets the points, until when, and how many takeovers each would have left. */
  terms: z.string().nullable(),
});

/** Without `taker`, it is whoever asks. */
export const OfferQuery = z.object({ taker: MemberRef.optional() });

/** `exchange` is there only when the taker has a favour to return. */
export const OfferView = z.object({ takeover: Option, exchange: Option.nullable() }).meta({ id: 'TakeoverOffer' });
export type OfferView = z.infer<typeof OfferView>;

export const TakeoverQuery = z.object({
  /** Leaves only this member's takeovers in `entries`; the totals stay the household's. */
  member: Id.optional(),
  /** This week and those before it; 12 unless given. */
  weeks: z.coerce.number<number>().int().min(1).max(520).optional(),
});

export const TakeoverOutcome = z.enum(['open', 'waiting', 'on_time', 'late', 'handed_back', 'not_done']);
export type TakeoverOutcome = z.infer<typeof TakeoverOutcome>;

export const TakeoverReport = z
  .object({
    weeks: z.int(),
    limit: z.int(),
    /** A takeover that was handed back is not counted as help. */
    members: z.array(
      z.object({
        member: Id,
        helped: z.int(),
        was_helped: z.int(),
        finished_late: z.int(),
        /** Weeks in which they used up the limit as it is now. */
        weeks_at_limit: z.int(),
      }),
    ),
    /** How often someone tried, and was refused for the limit. */
    refused_at_limit: z.int(),
    /** Newest first. */
    entries: z.array(
      z.object({
        id: Id,
        at: Timestamp,
        chore: Id,
        chore_name: z.string(),
        taker: Id,
        owner: Id,
        exchange: z.boolean(),
        outcome: TakeoverOutcome,
      }),
    ),
  })
  .meta({ id: 'TakeoverReport' });
export type TakeoverReport = z.infer<typeof TakeoverReport>;
