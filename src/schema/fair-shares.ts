import { z } from 'zod';
import { Count, Day, Id, Instant } from './basics.ts';
import { HOUSEHOLD, type Operation } from './operation.ts';
import { ChoreSettings } from './settings.ts';

/** What a member's load is worked out from. Whatever is too old to count is dropped at the next change. */
export const Workload = z.object({
  joined: Day,
  /** The minutes of their approved claims, by the day of the claim. */
  done: z.record(Day, Count),
  /** Oldest first. The last may still be running. */
  pauses: z.array(z.object({ from: Instant, until: Instant.nullable() })),
});
export type Workload = z.infer<typeof Workload>;

const MinutesADay = z.number().min(0);

export const MemberSplit = z.object({
  member: Id,
  capacity: z.number(),
  /** What `least_load` compares. */
  load: MinutesADay,
  /** Of the last 28, those since they joined on which they were not paused. */
  days_at_home: z.number().min(0),
  /** Done on each of those days, and their part of the household's by capacity. Null for under a day at home. */
  lately: z.object({ minutes: MinutesADay, fair: MinutesADay }).nullable(),
  /** The same for the chores as they are set, with everyone at home. */
  planned: z.object({ minutes: MinutesADay, fair: MinutesADay }),
});
export type MemberSplit = z.infer<typeof MemberSplit>;

export const SuggestedChanges = ChoreSettings.pick({
  assignees: true,
  schedules: true,
  criteria: true,
  rotation_pick: true,
}).partial();
export type SuggestedChanges = z.infer<typeof SuggestedChanges>;

export const SuggestionView = z.object({
  chore: Id,
  /** The body of the `edit` that makes the change. */
  changes: SuggestedChanges,
  sentence: z.string(),
  effect: z.string(),
  /** What it does to the current round. */
  today: z.string().nullable(),
  /** Each member's planned minutes a day, once it is made. */
  planned: z.record(Id, MinutesADay),
});
export type SuggestionView = z.infer<typeof SuggestionView>;

export const FairSharesView = z
  .object({
    /** In the household's own order. */
    members: z.array(MemberSplit),
    /** Of the plan. `nothing_to_split` is fewer than two members, or no regular work. */
    verdict: z.enum(['nothing_to_split', 'even', 'uneven']),
    summary: z.string(),
    suggestion: SuggestionView.nullable(),
  })
  .meta({ id: 'FairShares' });
export type FairSharesView = z.infer<typeof FairSharesView>;

const FairSharesQuery = z.object({
  /** The ids of chores that the suggestion must leave as they are, with commas between. */
  keep: z.string().max(4000).optional(),
});

export const fairShareOperations = {
  get_fair_shares: {
    method: 'get',
    path: `${HOUSEHOLD}/fair_shares`,
    query: FairSharesQuery,
    response: FairSharesView,
  },
} as const satisfies Record<string, Operation>;
