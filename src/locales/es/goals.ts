import type * as english from '../en/goals.ts';
import type { Translation } from '../translation.ts';

export const goalHistory: Translation<typeof english.goalHistory> = {
  goal_added: '{by} añadió la meta «{goal_name}».',
  goal_edited: '{by} cambió la meta «{goal_name}».',
  goal_removed: '{by} eliminó la meta «{goal_name}».',
  goal_won:
    '{member} {imported, select, true {ya había logrado} other {{imported, select, true {ya había logrado} other {{renewal, select, true {mantuvo} other {logró}}}}}} «{goal_name}».',
  goal_taken_back:
    '{by_hand, select, true {{by} le quitó «{goal_name}» a {member}.} other {{member} se quedó sin «{goal_name}».}}',
  goal_allowed: '{by} le devolvió «{goal_name}» a {member}.',
  goal_upkeep_changed:
    '{status, select, grace {{member} tiene unos días más para mantener «{goal_name}».} demoted {{member} no mantuvo «{goal_name}».} other {{member} recuperó «{goal_name}».}}',
  goal_progress_imported: 'Se importó el progreso de {member} en «{goal_name}».',
  goal_day_ended: 'Se anotó el día para las metas.',
};

export const goals: Translation<typeof english.goals> = {
  sentence: '{task}{together, select, true { en equipo} other {}}{window}.',
  tasks: {
    points: 'Ganar {amount}',
    chore_points: 'Ganar {amount} con {chosen, select, true {{chores}} other {tareas}}',
    completions:
      '{chosen, select, true {Completar {chores} {count, plural, one {una vez} other {# veces}}} other {Hacer {count, plural, one {una tarea} other {# tareas}}}}',
    good_days: 'Completar {rule}, {count, plural, one {un día} other {# días}}',
    good_day_run: 'Completar {rule}, {count, plural, one {un día} other {# días seguidos}}',
    perfect: 'Completar {rule}, cada día',
    chore_streak:
      'Completar {chosen, select, true {{chores}} other {la misma tarea}} {count, plural, one {una vez} other {# veces seguidas}}',
    awards: 'Lograr «{other}» {count, plural, one {una vez} other {# veces}}',
  },
  rules: {
    all: '{chosen, select, true {{chores}{due_only, select, true { siempre que toque} other {}}} other {todas las tareas{due_only, select, true { que toquen} other {}}}}',
    percent:
      'al menos el {percent} % de {chosen, select, true {{chores}} other {las tareas{due_only, select, true { que toquen} other {}}}}',
    at_least:
      'al menos {chosen, select, true {{at_least} de {chores}} other {{at_least, plural, one {una tarea} other {# tareas distintas}}}}',
    none_late: '{what} sin ningún retraso',
  },
  quoted: '«{name}»',
  numbered: '{name} {number}',
  deleted_chores: 'una tarea eliminada',
  periods: {
    day: 'un día',
    week: 'una semana',
    fortnight: 'dos semanas',
    month: 'un mes',
    quarter: 'un trimestre',
    year: 'un año',
    d: '{count, plural, one {un día} other {# días}}',
    w: '{count, plural, one {una semana} other {# semanas}}',
    mo: '{count, plural, one {un mes} other {# meses}}',
  },
  windows: {
    within: ' en {period}',
    throughout: ' durante {period}',
    first_day: ' el primer día de cada periodo de {period}',
    again: ' {from}, y de nuevo tras cada periodo de {period}',
    yearly: ' el {at, date, ::dMMMM} de cada año',
    on: ' {from}',
    between: ' entre {from} y {until}',
    from: ', desde {from}',
    through: ' hasta {until}',
    until: ', como muy tarde {until}',
  },
  prize: '{together, select, true {Cada cual gana} other {Se gana}} {things}.',
  cost: 'Cuesta {amount}.',
  multiplier: 'Las tareas dan ×{multiplier, number}.',
  upkeep: 'Para mantenerlo, gana {amount} en {period}.',
  progress: {
    amount: '{progress, number} de {amount}',
    completions: '{progress} de {threshold, plural, one {# tarea} other {# tareas}}',
    good_days: '{progress} de {threshold, plural, one {# día} other {# días}}',
    good_day_run: '{progress} de {threshold, plural, one {# día} other {# días seguidos}}',
    perfect:
      '{progress, plural, =0 {Sin fallar ningún día por ahora} one {# día bueno, sin fallar} other {# días buenos, sin fallar}}',
    chore_streak: '{progress} de {threshold} seguidas',
    awards: '{progress} de {threshold, plural, one {# vez} other {# veces}}',
    won: 'Lograda',
    spoilt: 'Esta vez no',
    taken_away: 'Retirada',
    not_begun: 'Empieza {day}',
    over: 'Terminó {day}',
  },
  ranks: {
    next: 'A {amount} de {name}',
    top: 'En lo más alto',
    barred: 'No quedan rangos por alcanzar',
    active: '{progress, number} de {amount}, hasta {day}, para mantener {name}',
    grace: 'Última oportunidad: {progress, number} de {amount}, hasta {day}, para mantener {name}',
    demoted: '{progress, number} de {amount}, hasta {day}, para recuperar {name}',
  },
  choices: {
    ladder: { title: 'Escalera de rangos', hint: 'Bronce, Plata, Oro y Diamante. Con cada rango, las tareas dan más.' },
    perfect_week: { title: 'Semana perfecta', hint: 'Todo hecho, de lunes a domingo. Los días libres no restan.' },
    streak: { title: 'Racha de diez días', hint: 'Todo hecho, diez días seguidos. Las vacaciones no la cortan.' },
    birthday: { title: 'Cumpleaños', hint: 'Un regalo por hacer una sola tarea ese día, cada año.' },
    family: { title: 'Meta familiar', hint: 'Las tareas de todos suman para un mismo objetivo cada mes.' },
    quest: { title: 'Misión semanal', hint: 'Ganar cierta cantidad con tareas, de lunes a domingo.' },
    challenge: { title: 'Reto', hint: 'Cierto número de tareas entre dos fechas, una sola vez.' },
    habit: { title: 'Buen hábito', hint: 'La misma tarea veinte veces seguidas, toque cuando toque.' },
    busy_day: { title: 'Día a tope', hint: 'Un pequeño extra por hacer varias tareas en un día.' },
    hundred: { title: 'Las primeras cien', hint: 'Una sola vez, por la tarea número cien.' },
  },
  ladder: { bronze: 'Bronce', silver: 'Plata', gold: 'Oro', diamond: 'Diamante' },
};
