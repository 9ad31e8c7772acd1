import type * as english from '../en/faults.ts';
import type { Translation } from '../translation.ts';

export const faultRefusals: Translation<typeof english.faultRefusals> = {
  disk_full: 'Der Datenträger des Servers ist voll. Es lässt sich nichts speichern, bis jemand Platz schafft.',
  disk_failing:
    'Der Server kann seinen Datenträger nicht lesen oder beschreiben. Sag der Person Bescheid, die Pitchin betreibt.',
  database_locked: 'Ein anderes Programm hat die Datenbank des Servers gesperrt. Vorerst lässt sich nichts speichern.',
  database_damaged:
    'Die Datenbank des Servers ist beschädigt. Es lässt sich nichts speichern, bis eine Sicherung wiederhergestellt ist.',
  database_read_only:
    'Die Datenbank des Servers ist schreibgeschützt, daher lässt sich nichts speichern. Sag der Person Bescheid, die Pitchin betreibt.',
  database_unreachable: 'Der Server erreicht seine Datenbank nicht. Versuch es gleich noch einmal.',
  household_broken:
    'Die Daten dieses Haushalts lassen sich nicht lesen oder aktualisieren. Sag der Person Bescheid, die Pitchin betreibt.',
};

export const faults: Translation<typeof english.faults> = {
  advice: {
    disk_full: 'Der Datenträger der Datenbank ist voll: Schaff dort Platz.',
    disk_failing:
      'Der Datenträger der Datenbank lässt sich nicht lesen oder beschreiben: Prüfe ihn und das Systemprotokoll.',
    database_locked: 'Ein anderes Programm hat die Datenbank gesperrt: Schließe es oder beende seine Transaktion.',
    database_damaged: 'Die Datenbank ist beschädigt: Stoppe den Server und wähle mit „pitchin restore“ eine Sicherung.',
    database_read_only:
      'Die Datenbank ist schreibgeschützt: Prüfe die Rechte der Datei oder ob PostgreSQL ein Standby-Server ist.',
    database_unreachable: 'Die Datenbank antwortet nicht: Prüfe, ob PostgreSQL läuft und Pitchin hereinlässt.',
  },
  damaged_file: 'Die Datenbank {file} ist beschädigt oder keine Datenbank: Wähle mit „pitchin restore“ eine Sicherung.',
  broken_household:
    'Der Haushalt {household} lässt sich nicht laden oder aktualisieren ({cause}): Stell ihn einzeln aus einer älteren Sicherung wieder her.',
  stop_overdue:
    'Pitchin ist nicht binnen {seconds, number} Sekunden fertig geworden und wurde trotzdem beendet. Was es bestätigt hat, ist gespeichert.',
  log: {
    began: 'Das Speichern schlägt fehl. {advice} ({cause})',
    ended: 'Die Datenbank funktioniert nach {seconds, number} s wieder.',
    broken:
      'Der Haushalt {household} lässt sich nicht laden oder aktualisieren; die anderen laufen weiter. Führe „pitchin doctor“ aus.',
    mended: 'Der Haushalt {household} funktioniert wieder.',
  },
};
