// Links with which a calendar app subscribes to a member's chores, or to everyone's.
import { z } from 'zod';
import { type Id, type Instant, Timestamp } from './basics.ts';
import { HOUSEHOLD, type Operation } from './operation.ts';
import { MemberRef } from './settings.ts';

/** For each member who makes them. */
export const MOST_CALENDAR_LINKS = 50;

/** The secret goes in the query, which Pitchin never logs. */
export const CALENDAR_PATH = '/calendar.ics';
export const CalendarQuery = z.object({ key: z.string() });

export interface CalendarLink {
  household: Id;
  id: Id;
  /** Whose chores it shows; null for everyone's. */
  member: Id | null;
  made_by: Id;
  created_at: Instant;
}

export const CalendarLinkView = z
  .object({ id: z.string(), member: z.string().nullable(), made_by: z.string(), created_at: Timestamp })
  .meta({ id: 'CalendarLink' });
export type CalendarLinkView = z.infer<typeof CalendarLinkView>;

const IssuedCalendarLink = CalendarLinkView.extend({
  /** Relative to the app's own address. */
  path: z.string(),
  /** Null where the server does not know its address. */
  url: z.string().nullable(),
});
export type IssuedCalendarLink = z.infer<typeof IssuedCalendarLink>;

const path = `${HOUSEHOLD}/calendar_links` as const;

export const calendarOperations = {
  list_calendar_links: { method: 'get', path, response: z.array(CalendarLinkView) },
  add_calendar_link: {
    method: 'post',
    path,
    body: z.strictObject({ member: MemberRef.nullable().default(null) }),
    response: IssuedCalendarLink,
  },
  revoke_calendar_link: { method: 'delete', path: `${path}/{link}`, response: z.object({}) },
} as const satisfies Record<string, Operation>;
