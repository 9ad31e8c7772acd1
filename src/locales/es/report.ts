import type * as english from '../en/report.ts';
import type { Translation } from '../translation.ts';

export const report: Translation<typeof english.report> = {
  lead: 'Del {from, date, ::dMMM} al {to, date, ::dMMM}: {count, plural, =0 {{whose, select, household {no se hizo} own {no hiciste} other {{member} no hizo}} ninguna tarea} one {{whose, select, household {en casa se hizo} own {hiciste} other {{member} hizo}} # tarea} other {{whose, select, household {en casa se hicieron} own {hiciste} other {{member} hizo}} # tareas}}.',
  effort: 'Eso supone alrededor de {time} de trabajo.',
  minutes: '{minutes, plural, one {# minuto} other {# minutos}}',
  hours: '{hours, plural, one {# hora} other {# horas}}',
  before: 'La semana anterior {count, plural, one {fue # tarea} other {fueron # tareas}}.',
  line: '{member}: {figures}.',
  done: '{count, plural, one {# hecha} other {# hechas}}',
  late: '{count, number} con retraso',
  missed: '{count, number} sin hacer',
  earned: 'ganancias de {amount}',
  spent: 'gastos de {amount}',
  rewards: '{count, plural, one {# premio} other {# premios}}',
  goals: '{count, plural, one {# meta lograda} other {# metas logradas}}',
  trouble: '«{chore}» se hizo tarde o quedó sin hacer {count, number} veces.',
};
