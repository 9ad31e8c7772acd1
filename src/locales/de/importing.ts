import type * as english from '../en/importing.ts';
import type { Translation } from '../translation.ts';

export const importing: Translation<typeof english.importing> = {
  archived: 'Archiviert',
  too_slow: 'Das Lesen der Datei dauerte länger als {seconds, number} Sekunden und wurde abgebrochen.',
  too_heavy:
    'Das Lesen der Datei braucht mehr als {limit, number} MB Arbeitsspeicher, und mehr gibt Pitchin dafür nicht her.',
  reader_stopped:
    'Die Datei ließ sich nicht lesen: Sie ist beschädigt, oder dem Rechner ging der Arbeitsspeicher oder der Speicherplatz aus.',
  interrupted: 'Der Import wurde abgebrochen. Es wurde nichts gespeichert.',
  progress:
    '{stage, select, reading {Datei wird gelesen} building {Haushalt wird angelegt} checking {Er wird geprüft} other {Er wird gespeichert}} … {done, number, percent}',
};
