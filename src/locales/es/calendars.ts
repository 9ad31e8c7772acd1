import type * as english from '../en/calendars.ts';
import type { Translation } from '../translation.ts';

export const calendars: Translation<typeof english.calendars> = {
  feed_summary: 'Los próximos turnos en iCalendar, para quien tenga el enlace',
  of_household: 'Tareas: {household}',
  of_member: 'Tareas de {member}',
  event: '{chore} · {who}',
};
