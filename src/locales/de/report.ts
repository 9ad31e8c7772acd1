import type * as english from '../en/report.ts';
import type { Translation } from '../translation.ts';

export const report: Translation<typeof english.report> = {
  lead: '{from, date, ::dMMM} bis {to, date, ::dMMM}: {whose, select, household {Zusammen habt ihr} own {Du hast} other {{member} hat}} {count, plural, =0 {keine Aufgaben} one {# Aufgabe} other {# Aufgaben}} erledigt.',
  effort: 'Das macht etwa {time} Arbeit.',
  minutes: '{minutes, plural, one {# Minute} other {# Minuten}}',
  hours: '{hours, plural, one {# Stunde} other {# Stunden}}',
  before: 'In der Woche davor {count, plural, one {war es # Aufgabe} other {waren es # Aufgaben}}.',
  line: '{member}: {figures}.',
  done: '{count, number} erledigt',
  late: 'davon {count, number} verspätet',
  missed: '{count, number} verpasst',
  earned: '{amount} verdient',
  spent: '{amount} ausgegeben',
  rewards: '{count, plural, one {# Belohnung} other {# Belohnungen}}',
  goals: '{count, plural, one {# Ziel} other {# Ziele}} erreicht',
  trouble: '{chore} wurde {count, number}-mal zu spät oder gar nicht erledigt.',
};
