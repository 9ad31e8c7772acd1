import type * as english from '../../en/app/mending.ts';
import type { Translation } from '../../translation.ts';

export const mending: Translation<typeof english.mending> = {
  someoneElse: 'Jemand anderes war’s',
  earlier: 'Schon früher erledigt',
  who: 'Wer hat’s erledigt?',
  when: 'Wann?',
  justNow: 'Gerade eben',
  before: 'Früher',
  day: 'Tag',
  time: 'Uhrzeit',
  markDone: 'Als erledigt eintragen',
  logged: '{name} hat „{chore}“ erledigt',
  pays: '{dated, select, true {Pünktlich erledigt zählt es für {owner}, verspätet für {name}.} other {Es zählt für {owner}.}}',
  forgive: {
    title: 'Verpasstes erlassen',
    why: 'Bei Krankheit oder wenn Pitchin nicht lief',
    days: 'Welche Tage?',
    yesterday: 'Gestern',
    today: 'Heute',
    week: 'Letzte 7 Tage',
    misses:
      '{count, plural, one {# verpasste Aufgabe zählt nicht mehr.} other {# verpasste Aufgaben zählen nicht mehr.}}',
    streaks: '{count, plural, one {# Serie kommt zurück.} other {# Serien kommen zurück.}}',
    penalties: '{count, plural, one {# Abzug wird erstattet.} other {# Abzüge werden erstattet.}}',
    spared:
      '{count, plural, one {# überfällige Aufgabe bleibt offen und wird niemandem angelastet.} other {# überfällige Aufgaben bleiben offen und werden niemandem angelastet.}}',
    since: '{names}, {days}. Krank, oder war Pitchin ausgefallen?',
    nothing: 'An diesen Tagen wurde nichts verpasst.',
    confirm: 'Erlassen',
    done: 'Erlassen',
  },
};
