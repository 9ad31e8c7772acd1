import type * as english from '../../en/app/importing.ts';
import type { Translation } from '../../translation.ts';

export const importing: Translation<typeof english.importing> = {
  offer: 'Oder mit einer Datei starten',
  formats: 'ChoreOps, KidsChores, Donetick, Grocy, Pitchin oder eine Tabelle',
  template: 'Tabelle zum Ausfüllen herunterladen',
  title: 'Einziehen',
  stage:
    '{stage, select, sending {Datei wird gesendet} waiting {Warten} storing {Wird gespeichert} checking {Wird geprüft} other {Datei wird gelesen}} …',
  refused: 'Die Datei wurde nicht importiert',
  tooLarge: 'Pitchin liest Dateien bis {limit, number} MB.',
  another: 'Andere Datei wählen',
  which: 'Was davon ist deins?',
  notYet: 'Noch ist nichts gespeichert.',
  points: '{count, plural, one {# Punkt} other {# Punkte}}',
  entries: '{count, plural, =0 {Keiner} one {# Eintrag} other {# Einträge}}',
  lists: { chores: 'Aufgaben', rewards: 'Belohnungen', goals: 'Ziele' },
  notes: 'Gut zu wissen',
  who: 'Wer bist du?',
  newcomer: 'Jemand anderes',
  confirm: 'Importieren und anmelden',
  movedIn: 'Ihr seid eingezogen',
  inviteText: 'Gib den anderen einen Link zum Anmelden, jetzt oder später.',
  invite: 'Einladen',
  inviteName: '{name} einladen',
  start: 'Zu den heutigen Aufgaben',
};
