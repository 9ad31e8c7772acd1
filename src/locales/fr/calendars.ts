import type * as english from '../en/calendars.ts';
import type { Translation } from '../translation.ts';

export const calendars: Translation<typeof english.calendars> = {
  feed_summary: 'Les prochains tours au format iCalendar, pour qui a le lien',
  of_household: 'Tâches : {household}',
  of_member: 'Tâches pour {member}',
  event: '{chore} · {who}',
};
