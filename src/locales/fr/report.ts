import type * as english from '../en/report.ts';
import type { Translation } from '../translation.ts';

export const report: Translation<typeof english.report> = {
  lead: 'Du {from, date, ::dMMM} au {to, date, ::dMMM} : {count, plural, =0 {{whose, select, household {vous n’avez} own {tu n’as} other {{member} n’a}} fait aucune tâche} one {{whose, select, household {ensemble, vous avez} own {tu as} other {{member} a}} fait # tâche} other {{whose, select, household {ensemble, vous avez} own {tu as} other {{member} a}} fait # tâches}}.',
  effort: 'Cela fait environ {time} de travail.',
  minutes: '{minutes, plural, one {# minute} other {# minutes}}',
  hours: '{hours, plural, one {# heure} other {# heures}}',
  before: 'La semaine d’avant, c’était {count, plural, one {# tâche} other {# tâches}}.',
  line: '{member} : {figures}.',
  done: '{count, plural, one {# faite} other {# faites}}',
  late: 'dont {count, number} en retard',
  missed: '{count, plural, one {# manquée} other {# manquées}}',
  earned: '{amount} de gains',
  spent: '{amount} de dépenses',
  rewards: '{count, plural, one {# récompense} other {# récompenses}}',
  goals: '{count, plural, one {# objectif atteint} other {# objectifs atteints}}',
  trouble: '{chore} : en retard ou manquée {count, number} fois.',
};
