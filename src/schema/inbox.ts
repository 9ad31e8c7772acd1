import { z } from 'zod';
import { Id, Timestamp } from './basics.ts';
import { DropReason } from './home/signals.ts';
import { MessageKind, MessageSettings } from './settings.ts';

/** What keeps a message from going out. */
export const Hold = z.enum(['quiet_hours', 'focus', 'home_focus', 'budget', 'reserved']);
export type Hold = z.infer<typeof Hold>;

/** A device call that a message asked about. `by` is who said yes or no. */
const AskedCallView = z.object({
  call: z.int(),
  sentence: z.string(),
  fate: z.enum(['held', 'confirmed', ...DropReason.options]),
  by: Id.nullable(),
});
export type AskedCallView = z.infer<typeof AskedCallView>;

export const InboxView = z
  .object({
    settings: MessageSettings,
    focus_until: Timestamp.nullable(),
    /** Today's interruptions. */
    used: z.int(),
    unread: z.int(),
    /** Newest first. */
    messages: z.array(
      z.object({
        number: z.int(),
        kind: MessageKind,
        raised_at: Timestamp,
        text: z.string(),
        chore: Id.nullable(),
        calls: z.array(AskedCallView),
        status: z.enum(['waiting', 'sent', 'stale', 'muted']),
        hold: Hold.nullable(),
        /** Why it waits, or why it was not or may not have been delivered. Null if all is well. */
        why: z.string().nullable(),
      }),
    ),
    /** Pass as `before` for the next, older page. */
    next: z.int().nullable(),
  })
  .meta({ id: 'Inbox' });
export type InboxView = z.infer<typeof InboxView>;
