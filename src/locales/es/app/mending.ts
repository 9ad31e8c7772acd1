import type * as english from '../../en/app/mending.ts';
import type { Translation } from '../../translation.ts';

export const mending: Translation<typeof english.mending> = {
  someoneElse: 'Lo hizo otra persona',
  earlier: 'Se hizo antes',
  who: '¿Quién lo hizo?',
  when: '¿Cuándo?',
  justNow: 'Ahora mismo',
  before: 'Antes',
  day: 'Día',
  time: 'Hora',
  markDone: 'Marcar como hecha',
  logged: '{name} hizo «{chore}»',
  pays: '{dated, select, true {Si se hizo a tiempo, gana {owner}. Si se hizo tarde, gana {name}.} other {Gana {owner}.}}',
  forgive: {
    title: 'Perdonar tareas sin hacer',
    why: 'Por un día de enfermedad, o si Pitchin no funcionaba',
    days: '¿Qué días?',
    yesterday: 'Ayer',
    today: 'Hoy',
    week: 'Últimos 7 días',
    misses: '{count, plural, one {# tarea sin hacer deja de contar.} other {# tareas sin hacer dejan de contar.}}',
    streaks: '{count, plural, one {Se recupera # racha.} other {Se recuperan # rachas.}}',
    penalties: '{count, plural, one {Se devuelve # penalización.} other {Se devuelven # penalizaciones.}}',
    spared:
      '{count, plural, one {# tarea con retraso sigue pendiente, sin perjudicar a nadie.} other {# tareas con retraso siguen pendientes, sin perjudicar a nadie.}}',
    since: '{names}, {days}. ¿Enfermedad, o no funcionaba Pitchin?',
    nothing: 'Esos días no quedó nada sin hacer.',
    confirm: 'Perdonar',
    done: 'Perdonado',
  },
};
