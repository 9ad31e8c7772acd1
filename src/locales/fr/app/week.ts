import type * as english from '../../en/app/week.ts';
import type { Translation } from '../../translation.ts';

export const week: Translation<typeof english.week> = {
  title: 'Semainier',
  open: 'Imprimer la semaine',
  print: 'Imprimer',
  empty: 'Rien à faire cette semaine',
  anyone: 'N’importe qui',
  away: 'Absence',
  box: 'À faire',
  late: 'En retard',
  by: 'avant {time}',
  byDay: 'd’ici {day, date, ::EEEE}',
  anyDay: 'n’importe quel jour',
};
