import type * as english from '../en/goals.ts';
import type { Translation } from '../translation.ts';

export const goalHistory: Translation<typeof english.goalHistory> = {
  goal_added: '{by} a ajouté l’objectif « {goal_name} ».',
  goal_edited: '{by} a modifié l’objectif « {goal_name} ».',
  goal_removed: '{by} a supprimé l’objectif « {goal_name} ».',
  goal_won:
    '{member} {imported, select, true {avait déjà atteint} other {a {renewal, select, true {conservé} other {atteint}}}} « {goal_name} ».',
  goal_progress_imported: 'La progression vers « {goal_name} » a été importée pour {member}.',
  goal_taken_back:
    '{by_hand, select, true {{by} a retiré « {goal_name} » à {member}.} other {« {goal_name} » a été retiré à {member}.}}',
  goal_allowed: '{by} a rendu « {goal_name} » à {member}.',
  goal_upkeep_changed:
    '{status, select, grace {{member} a encore quelques jours pour conserver « {goal_name} ».} demoted {{member} n’a pas conservé « {goal_name} ».} other {{member} retrouve « {goal_name} ».}}',
  goal_day_ended: 'La journée a été comptée pour les objectifs.',
};

export const goals: Translation<typeof english.goals> = {
  sentence: '{task}{together, select, true { ensemble} other {}}{window}.',
  tasks: {
    points: 'Gagner {amount}',
    chore_points: 'Gagner {amount} avec {chosen, select, true {{chores}} other {les tâches}}',
    completions:
      '{chosen, select, true {Faire {chores} {count, plural, one {une fois} other {# fois}}} other {Faire {count, plural, one {une tâche} other {# tâches}}}}',
    good_days: 'Faire {rule}, sur {count, plural, one {un jour} other {# jours}}',
    good_day_run: 'Faire {rule}, {count, plural, one {sur un jour} other {# jours de suite}}',
    perfect: 'Faire {rule}, chaque jour',
    chore_streak:
      'Faire {chosen, select, true {{chores}} other {la même tâche}} {count, plural, one {une fois} other {# fois de suite}}',
    awards: 'Gagner « {other} » {count, plural, one {une fois} other {# fois}}',
  },
  rules: {
    all: '{chosen, select, true {{chores}{due_only, select, true { quand c’est prévu} other {}}} other {toutes les tâches{due_only, select, true { prévues} other {}}}}',
    percent:
      'au moins {percent} % {chosen, select, true {de {chores}} other {des tâches{due_only, select, true { prévues} other {}}}}',
    at_least:
      'au moins {chosen, select, true {{at_least, plural, one {une tâche} other {# tâches}} parmi {chores}} other {{at_least, plural, one {une tâche} other {# tâches différentes}}}}',
    none_late: '{what} sans aucun retard',
  },
  quoted: '« {name} »',
  numbered: '{name} {number}',
  deleted_chores: 'une tâche supprimée',
  periods: {
    day: 'un jour',
    week: 'une semaine',
    fortnight: 'quinze jours',
    month: 'un mois',
    quarter: 'un trimestre',
    year: 'un an',
    d: '{count, plural, one {un jour} other {# jours}}',
    w: '{count, plural, one {une semaine} other {# semaines}}',
    mo: '{count, plural, one {un mois} other {# mois}}',
  },
  windows: {
    within: ' en {period}',
    throughout: ' pendant {period}',
    first_day: ' le premier jour de chaque période ({period})',
    again: ' {from}, puis de nouveau {period} plus tard, et ainsi de suite',
    yearly: ' le {at, date, ::dMMMM}, chaque année',
    on: ' {from}',
    between: ' entre {from} et {until}',
    from: ', dès {from}',
    through: ' jusqu’à {until}',
    until: ' d’ici {until}',
  },
  prize: '{together, select, true {Tout le monde reçoit} other {À gagner :}} {things}.',
  cost: 'Coûte {amount}.',
  multiplier: 'Les tâches rapportent ×{multiplier, number}.',
  upkeep: 'Pour le conserver, il faut gagner {amount} en {period}.',
  progress: {
    amount: '{progress, number} sur {amount}',
    completions: '{progress} sur {threshold, plural, one {# tâche} other {# tâches}}',
    good_days: '{progress} sur {threshold, plural, one {# jour} other {# jours}}',
    good_day_run: '{progress} sur {threshold, plural, one {# jour} other {# jours de suite}}',
    perfect:
      '{progress, plural, =0 {Aucun jour manqué pour l’instant} one {# bonne journée, aucune de manquée} other {# bonnes journées, aucune de manquée}}',
    chore_streak: '{progress} sur {threshold} de suite',
    awards: '{progress} fois sur {threshold, number}',
    won: 'Gagné',
    spoilt: 'Pas cette fois',
    taken_away: 'Retiré',
    not_begun: 'Commence {day}',
    over: 'Terminé {day}',
  },
  ranks: {
    next: 'Encore {amount} pour {name}',
    top: 'Au sommet',
    barred: 'Plus de rang à atteindre',
    active: '{progress, number} sur {amount} d’ici {day} pour conserver {name}',
    grace: 'Dernière chance : {progress, number} sur {amount} d’ici {day} pour conserver {name}',
    demoted: '{progress, number} sur {amount} d’ici {day} pour retrouver {name}',
  },
  choices: {
    ladder: {
      title: 'Échelle des rangs',
      hint: 'Bronze, Argent, Or et Diamant. À chaque rang, les tâches rapportent plus.',
    },
    perfect_week: {
      title: 'Semaine parfaite',
      hint: 'Tout est fait, du lundi au dimanche. Les jours libres ne gâchent rien.',
    },
    streak: {
      title: 'Dix jours de suite',
      hint: 'Tout est fait, dix jours de suite. Les vacances ne cassent pas la série.',
    },
    birthday: { title: 'Anniversaire', hint: 'Un cadeau pour une seule tâche faite ce jour-là, chaque année.' },
    family: { title: 'Objectif en famille', hint: 'Les tâches de tous s’additionnent vers un même but, chaque mois.' },
    quest: { title: 'Quête de la semaine', hint: 'Un montant à gagner avec les tâches, du lundi au dimanche.' },
    challenge: { title: 'Défi', hint: 'Un nombre de tâches entre deux dates, une seule fois.' },
    habit: { title: 'Bonne habitude', hint: 'La même tâche vingt fois de suite, quel que soit son rythme.' },
    busy_day: { title: 'Grosse journée', hint: 'Un petit plus pour plusieurs tâches le même jour.' },
    hundred: { title: 'Les cent premières', hint: 'Une seule fois, à la centième tâche.' },
  },
  ladder: { bronze: 'Bronze', silver: 'Argent', gold: 'Or', diamond: 'Diamant' },
};
