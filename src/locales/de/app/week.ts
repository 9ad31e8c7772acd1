import type * as english from '../../en/app/week.ts';
import type { Translation } from '../../translation.ts';

export const week: Translation<typeof english.week> = {
  title: 'Wochenplan',
  open: 'Wochenplan drucken',
  print: 'Drucken',
  empty: 'In dieser Woche ist nichts zu tun',
  anyone: 'Egal wer',
  away: 'Abwesend',
  box: 'Zu tun',
  late: 'Verspätet',
  by: 'bis {time}',
  byDay: 'bis {day, date, ::EEEE}',
  anyDay: 'an einem beliebigen Tag',
};
