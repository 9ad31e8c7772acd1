// Finding a chore, and finding one's way through it: rooms, labels, links and checklists.
import { z } from 'zod';
import { Count, Id, LIMITS, Name } from './basics.ts';
import { HOUSEHOLD, type Operation } from './operation.ts';
import { MOST_LABELS, MOST_STEPS } from './sizes.ts';

export const Labels = z.array(Name).max(MOST_LABELS);

/** Ticks belong to the id, so a step keeps them when it is moved or reworded. */
export const Step = z.strictObject({ id: Id, text: Name });
export type Step = z.infer<typeof Step>;

export const Checklist = z.array(Step).max(MOST_STEPS);

/** A step given as text alone is the one that has that text already, or else a new one. */
export const NewChecklist = z.array(z.union([Name, Step.partial({ id: true })])).max(MOST_STEPS);
export type NewChecklist = z.infer<typeof NewChecklist>;

/** `serial` is the chore's as of the latest tick, which tells the claims before it from those after. */
export const Ticks = z.object({ steps: z.array(Id), serial: Count });

export const ChoreSearch = z.object({
  /** Every word must occur in the name, notes, room, labels or steps. */
  q: z.string().max(LIMITS.name).optional(),
  room: Name.optional(),
  label: Name.optional(),
  /** An assignee. */
  member: Name.optional(),
  /** `true` lists the archived chores instead of the others. */
  archived: z.enum(['true', 'false']).optional(),
});
export type ChoreSearch = z.infer<typeof ChoreSearch>;

/** `url` is relative to the app, unless the server knows its public address. */
export const ChoreLinkView = z.object({ chore: Id, name: z.string(), url: z.string() }).meta({ id: 'ChoreLink' });

export const organisingOperations = {
  list_chore_links: {
    method: 'get',
    path: `${HOUSEHOLD}/chore_links`,
    query: ChoreSearch,
    response: z.array(ChoreLinkView),
  },
} as const satisfies Record<string, Operation>;
