import type * as english from '../en/calendars.ts';
import type { Translation } from '../translation.ts';

export const calendars: Translation<typeof english.calendars> = {
  feed_summary: 'Die nächsten Termine als iCalendar, für alle mit dem Link',
  of_household: 'Aufgaben: {household}',
  of_member: 'Aufgaben von {member}',
  event: '{chore} · {who}',
};
