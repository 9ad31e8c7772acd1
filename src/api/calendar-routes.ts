import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Hono } from 'hono';
import { languageIn } from '../locales/translate.ts';
import { calendarLinksFor, issueCalendarLink, revokeCalendarLink } from '../managers/accounts/calendar-links.ts';
import { hashSecret } from '../managers/accounts/secrets.ts';
import {
  CALENDAR_PATH,
  type CalendarLink,
  type CalendarLinkView,
  type calendarOperations,
  type IssuedCalendarLink,
} from '../schema/calendars.ts';
import { type Answer, accept } from '../schema/refusals.ts';
import { findCalendarLink } from '../store/calendars.ts';
import { calendarEvents, calendarName } from '../views/calendar.ts';
import { timestamp } from '../views/wording.ts';
import type { Env, Routes, Services } from './context.ts';
import { askedLanguage } from './languages.ts';
import { look } from './look.ts';
import { problem } from './problems.ts';

function linkView({ id, member, made_by, created_at }: CalendarLink): CalendarLinkView {
  return { id, member, made_by, created_at: timestamp(created_at) };
}

export const calendarRoutes: Routes<typeof calendarOperations> = {
  list_calendar_links: (call) =>
    look(call, async ({ household }) =>
      accept((await calendarLinksFor(call.households.store, household, call.actor.member)).map(linkView)),
    ),
  async add_calendar_link({ households, actor, body, publicUrl, homeUrl }): Promise<Answer<IssuedCalendarLink>> {
    const issued = await issueCalendarLink(households, actor, body.member);
    if (!issued.ok) return issued;
    const path = `${CALENDAR_PATH}?key=${issued.result.secret}`;
    const base = publicUrl ?? homeUrl;
    return accept({ ...linkView(issued.result.link), path: path.slice(1), url: base ? base + path : null });
  },
  revoke_calendar_link: ({ households, actor, params }) => revokeCalendarLink(households, actor, params.link),
};

/** A calendar app cannot sign in, so the link is all that it has. */
export function addCalendarFeed(app: Hono<Env>, services: Services): void {
  const { households } = services;
  app.get(CALENDAR_PATH, async (http) => {
    http.header('Cache-Control', 'no-store');
    const link = await findCalendarLink(households.store, hashSecret(http.req.query('key') ?? ''));
    const snapshot = link && (await households.read(link.household));
    if (!link || !snapshot) return problem(http, askedLanguage(http, services), { code: 'not_found' });

    const reader = { ...snapshot, language: languageIn(snapshot.household, link.member) };
    const { writeCalendar, writeEvents } = await import('../formats/icalendar.ts');
    const edition = { stamp: snapshot.now, sequence: snapshot.household.sequence };
    let events = '';
    for (const chore of snapshot.household.chores) {
      events += writeEvents(calendarEvents(reader, chore, link.member), edition);
      // Commands get their turn between two chores.
      await nextTurn();
    }
    const text = writeCalendar(calendarName(reader, link.member), events);
    return http.body(text, 200, { 'Content-Type': 'text/calendar; charset=utf-8' });
  });
}
