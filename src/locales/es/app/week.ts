import type * as english from '../../en/app/week.ts';
import type { Translation } from '../../translation.ts';

export const week: Translation<typeof english.week> = {
  title: 'Plan semanal',
  open: 'Imprimir la semana',
  print: 'Imprimir',
  empty: 'No hay nada que hacer esta semana',
  anyone: 'Cualquiera',
  away: 'Ausente',
  box: 'Por hacer',
  late: 'Con retraso',
  by: 'hasta las {time}',
  byDay: 'hasta el {day, date, ::EEEE}',
  anyDay: 'cualquier día',
};
