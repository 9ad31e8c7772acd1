import type * as english from '../../en/app/mending.ts';
import type { Translation } from '../../translation.ts';

export const mending: Translation<typeof english.mending> = {
  someoneElse: 'Quelqu’un d’autre l’a fait',
  earlier: 'Ça a été fait plus tôt',
  who: 'Qui l’a fait ?',
  when: 'Quand ?',
  justNow: 'À l’instant',
  before: 'Plus tôt',
  day: 'Jour',
  time: 'Heure',
  markDone: 'Noter comme fait',
  logged: '{name} a fait « {chore} »',
  pays: '{dated, select, true {À temps, le gain va à {owner}. En retard, il va à {name}.} other {Le gain va à {owner}.}}',
  forgive: {
    title: 'Pardonner des oublis',
    why: 'Pour un jour de maladie, ou une panne de Pitchin',
    days: 'Quels jours ?',
    yesterday: 'Hier',
    today: 'Aujourd’hui',
    week: '7 derniers jours',
    misses: '{count, plural, one {# oubli ne compte plus.} other {# oublis ne comptent plus.}}',
    streaks: '{count, plural, one {# série est rétablie.} other {# séries sont rétablies.}}',
    penalties: '{count, plural, one {# pénalité est remboursée.} other {# pénalités sont remboursées.}}',
    spared:
      '{count, plural, one {# tâche en retard reste à faire, sans pénaliser personne.} other {# tâches en retard restent à faire, sans pénaliser personne.}}',
    since: '{names}, {days}. Maladie, ou panne de Pitchin ?',
    nothing: 'Rien n’a été manqué ces jours-là.',
    confirm: 'Pardonner',
    done: 'Pardonné',
  },
};
