import type * as english from '../en/statistics.ts';
import type { Translation } from '../translation.ts';

export const statistics: Translation<typeof english.statistics> = {
  csv_summary: 'Verlauf als CSV herunterladen',
  csv_about:
    'Das Neueste zuerst, mit den Filtern des Verlaufs. UTF-8 mit Byte Order Mark, Anführungszeichen nach RFC 4180, Zeiten nach der Uhr des Haushalts. Text, den eine Tabellenkalkulation für eine Formel halten könnte, beginnt mit einem Apostroph.',
  columns: {
    date: 'Datum',
    time: 'Uhrzeit',
    event: 'Ereignis',
    member: 'Mitglied',
    chore: 'Aufgabe',
    by: 'Von',
    sentence: 'Was passiert ist',
    minutes: 'Minuten',
    amount: 'Betrag',
    account: 'Guthaben von',
  },
};
