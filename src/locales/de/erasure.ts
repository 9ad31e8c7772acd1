import type * as english from '../en/erasure.ts';
import type { Translation } from '../translation.ts';

export const erasure: Translation<typeof english.erasure> = {
  former_member: 'Ehemaliges Mitglied',
  command: 'Löscht endgültig alles, was ein Mitglied erkennbar macht.',
  options: {
    yes: 'wirklich löschen; das lässt sich nicht rückgängig machen',
    sources: 'die Personen, Tracker und Kalender des Mitglieds in Home Assistant; sonst die, die seinen Namen tragen',
  },
  choice: '{name} ({id}{left, select, true {, nicht mehr dabei} other {}})',
  which: 'Diesen Namen hatten mehrere Mitglieder: {choices}. Gib stattdessen die ID an.',
  unconfirmed:
    'Das würde {name} endgültig löschen: Name, Fotos, Notizen, Nachrichten, Chat, Zugänge, Handys und Abwesenheiten. Aufgaben, Punkte und Statistik blieben ohne Namen erhalten. Füge --yes hinzu, um fortzufahren.',
  done: '{name} wurde gelöscht. Frühere Sicherungen und Exporte enthalten die Daten noch, bis sie gelöscht werden.',
};
