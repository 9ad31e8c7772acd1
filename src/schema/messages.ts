import { z } from 'zod';
import { Count, Day, Due, Id, Instant } from './basics.ts';
import { type Channel, MessageKind } from './settings.ts';
import { Signal } from './signals.ts';
import { WeekSummary } from './statistics.ts';

/** A share as it stood when a message about it was raised. */
export const AboutShare = z.object({
  chore: Id,
  chore_name: z.string(),
  round: Count,
  owner: Id,
  responsible: Id,
  due: Due.nullable(),
});
export type AboutShare = z.infer<typeof AboutShare>;

/** Facts, not words: a message is worded when it is read, in its reader's language. */
export const Subject = z.discriminatedUnion('of', [
  z.object({ of: z.literal('share'), share: AboutShare }),
  z.object({ of: z.literal('signal'), actor: Id.nullable(), signal: Signal }),
  z.object({ of: z.literal('day'), shares: z.array(AboutShare), waiting_claims: Count }),
  z.object({ of: z.literal('week'), summary: WeekSummary }),
]);
export type Subject = z.infer<typeof Subject>;

export const Message = z.object({
  /** Counted within the household. */
  number: Count,
  member: Id,
  kind: MessageKind,
  raised_at: Instant,
  subject: Subject,
});
export type Message = z.infer<typeof Message>;

/** A message that no longer waits. It stays in the inbox, sent or not. */
export const PastMessage = Message.extend({
  fate: z.enum(['sent', 'stale', 'muted']),
  at: Instant,
  delivery: Id.nullable(),
});
export type PastMessage = z.infer<typeof PastMessage>;

/** One interruption: a member's waiting messages of one kind, together. */
export interface Delivery {
  id: Id;
  member: Id;
  channel: Channel;
  kind: MessageKind;
  at: Instant;
  messages: Message[];
}

export const Mailbox = z.object({
  /** The midnight that began the day on which `used` interruptions were spent. */
  day: Instant,
  used: Count,
  unread: Count,
  /** How many of those are about each member's points, and so are hidden while those are off. */
  unread_points: z.record(Id, Count).optional(),
  summarised_day: Instant,
  /** The first day of the week that was last reported on. */
  reported_week: Day.optional(),
});
export type Mailbox = z.infer<typeof Mailbox>;

/** All that the gate remembers. */
export const Post = z.object({
  waiting: z.array(Message),
  /** What has been said once about the current rounds, and is not said again. */
  raised: z.array(z.string()),
  /** News of the last day that was taken back: messages about it, up to that number, no longer stand. */
  retracted: z.array(z.object({ about: z.string(), up_to: Count, at: Instant })).optional(),
  boxes: z.record(Id, Mailbox),
  last_number: Count,
  /** When time alone may next raise or release a message. */
  wake_at: Instant.nullable(),
});
export type Post = z.infer<typeof Post>;

export const EMPTY_POST: Post = { waiting: [], raised: [], boxes: {}, last_number: 0, wake_at: null };
