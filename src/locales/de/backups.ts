import type * as english from '../en/backups.ts';
import type { Translation } from '../translation.ts';

export const backups: Translation<typeof english.backups> = {
  commands: {
    backup: 'Jetzt alles sichern, auch während der Server läuft.',
    restore:
      'Den ganzen Server oder einen Haushalt aus einer Sicherung wiederherstellen. Ohne Datei: die Sicherungen auflisten.',
  },
  options: {
    backups: 'der Ordner für Sicherungen; sonst „backups“ im Datenordner',
    time: 'wann nachts gesichert wird, nach der Uhr dieses Rechners; oder „off“',
    all: 'alles auf dem Server ersetzen',
    household: 'nur diesen Haushalt ersetzen',
  },
  made: 'Gesichert in {file}',
  none: 'In {folder} gibt es noch keine Sicherung.',
  replaced: 'Der vorherige Stand liegt in {file}',
  set_aside: 'Die Datenbank ließ sich nicht öffnen und liegt jetzt in {file}',
  restored:
    '{count, plural, one {# Haushalt} other {# Haushalte}} wiederhergestellt. Die Zeit seit der Sicherung wird niemandem angelastet.',
};
