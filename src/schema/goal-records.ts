// What is kept of goals. All but the goals themselves and today's duties can be counted again from history.
import { z } from 'zod';
import { Amount, Count, Day, Id } from './basics.ts';
import { GoalSettings, Metric, Upkeep } from './goals.ts';

export const Rules = z.object({
  settings: GoalSettings,
  /** Days are judged from this one on. */
  made_on: Day,
  /** When these rules came in. A window that had ended by then is not theirs to judge. */
  ruled_on: Day,
});
export type Rules = z.infer<typeof Rules>;

export const Goal = Rules.extend({
  id: Id,
  /** Oldest first. */
  former: z.array(Rules),
});
export type Goal = z.infer<typeof Goal>;

/** Both days are included. */
export const Window = z.object({ from: Day, until: Day });
export type Window = z.infer<typeof Window>;

/** A claim that stands or waits; or one that a closing round threw away, which counts neither way. */
export const Work = z.object({
  claim: Id,
  chore: Id,
  round: z.int(),
  member: Id,
  owner: Id,
  pays: Id,
  status: z.enum(['waiting', 'approved', 'cleared']),
  points: Amount,
  sequence: Count,
});
export type Work = z.infer<typeof Work>;

/** A share that a member answered for on one day. `coming` is the next round of one that is due again today. */
export const Duty = z.object({
  member: Id,
  chore: Id,
  round: z.int(),
  owner: Id,
  kind: z.enum(['due', 'any_time', 'coming']),
  late: z.boolean(),
  /** Its round has closed. */
  over: z.boolean(),
  /** It was done in the program that the household came from, so there is no work for it here. */
  imported: z.literal(true).optional(),
});
export type Duty = z.infer<typeof Duty>;

/** Progress that was made in another program. It counts while the goal keeps that metric. A streak's names its chore. */
export const HeadStart = z.object({ goal: Id, member: Id, metric: Metric, count: Amount, on_chore: Id.nullable() });
export type HeadStart = z.infer<typeof HeadStart>;

/** One day of the day book. */
export const Page = z.object({
  day: Day,
  work: z.array(Work),
  /** Points from anything but chores and prizes, by their ledger key. */
  gifts: z.array(z.object({ key: z.string(), member: Id, points: Amount, sequence: Count })),
  lost_streaks: z.array(z.object({ member: Id, chore: Id, round: Count.optional(), sequence: Count })),
  duties: z.array(Duty),
  /** Members who were paused, or had points off, at some time of the day. */
  away: z.array(Id),
  head_starts: z.array(HeadStart).optional(),
});
export type Page = z.infer<typeof Page>;

export const Award = z.object({
  id: z.string(),
  goal: Id,
  member: Id,
  /** The day of the work that met it. */
  day: Day,
  window: Window,
  /** For keeping up a rank, and not for reaching it. */
  renewal: z.boolean(),
  points: Amount,
  rewards: z.array(Id),
  /** By hand. It is kept so that its window is not simply won again. */
  taken_away: z.boolean(),
  /** It stands for so many wins in another program, whose work is not in the book. So only a hand takes it away. */
  imported: Count.optional(),
});
export type Award = z.infer<typeof Award>;

/** How far a member, or a team, has come in one window. */
export const Progress = z.object({
  window: Window,
  /** Points, chores, awards or good days; for a run, its length now. */
  count: z.number(),
  bad_days: Count,
  /** Days that will be good if their waiting claims are approved. */
  waiting_days: Count,
  /** By member and chore: the streak, and the last round that added to it. */
  streaks: z.record(z.string(), z.object({ length: Count, round: z.int() })),
  met_on: Day.nullable(),
});
export type Progress = z.infer<typeof Progress>;

export const RankStatus = z.enum(['active', 'grace', 'demoted']);
export type RankStatus = z.infer<typeof RankStatus>;

/** One cycle of a rank's upkeep. */
export const Cycle = z.object({
  status: RankStatus,
  window: Window,
  points: z.number(),
  /** Claims made in it that are still waiting. */
  waiting: Count,
});
export type Cycle = z.infer<typeof Cycle>;

/** A member's highest rank. Its upkeep counts what came after the history entry `sequence`, on `since`. */
export const Reign = z.object({
  goal: Id,
  since: Day,
  sequence: Count,
  status: RankStatus,
  /** As it stood before the first page. */
  cycle: Cycle.nullable(),
});
export type Reign = z.infer<typeof Reign>;

/** A reign with upkeep, which ended on `until`. */
export const FormerReign = z.object({ member: Id, reign: Reign, upkeep: Upkeep, until: Day });
export type FormerReign = z.infer<typeof FormerReign>;

export const Goals = z.object({
  list: z.array(Goal),
  /** The day book: recent days on which something happened, oldest first. */
  pages: z.array(Page),
  /** Days before this one are folded into `standings`, `reigns` and `earlier`. Null if none is. */
  open_from: Day.nullable(),
  /** The day whose duties are still being noted. */
  noting: Day.nullable(),
  /** Something changed on a folded day, so nothing is judged until history has been read again. */
  stale: z.boolean(),
  /** As they stood before the first page. A null member is the team. */
  standings: z.array(z.object({ goal: Id, member: Id.nullable(), progress: Progress })),
  reigns: z.record(Id, Reign),
  former_reigns: z.array(FormerReign),
  /** Oldest first: those of windows that are still in the book, and each member's last before them. */
  awards: z.array(Award),
  /** All other awards, summed. */
  earlier: z.array(z.object({ goal: Id, member: Id, times: Count, points: z.number() })),
  /** When each member last joined, or had points switched back on. */
  rejoined: z.record(Id, Day),
  last_award: Count,
});
export type Goals = z.infer<typeof Goals>;
