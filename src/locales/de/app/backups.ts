import type * as english from '../../en/app/backups.ts';
import type { Translation } from '../../translation.ts';

export const backups: Translation<typeof english.backups> = {
  title: 'Sicherungen',
  hint: 'Zu einem früheren Tag zurückkehren',
  text: 'Der Server sichert den Haushalt jede Nacht. Eine Wiederherstellung macht alles rückgängig, was seitdem geschah. Anmeldungen und Verbindungen bleiben, wie sie sind.',
  none: 'Es gibt noch keine Sicherung. Die erste entsteht heute Nacht.',
  reasons: {
    nightly: 'Nächtlich',
    manual: 'Am Server angelegt',
    'before-upgrade': 'Vor einer Aktualisierung',
    'before-restore': 'Vor einer Wiederherstellung',
  },
  restore: 'Sicherung von {when} wiederherstellen',
  confirmTitle: 'Zurück zu {when}?',
  confirmText:
    'Alles, was seitdem geschah, wird für alle rückgängig gemacht. Der jetzige Stand wird vorher gesichert, du kannst also zu ihm zurück.',
  confirm: 'Wiederherstellen',
  done: 'Der Haushalt wurde wiederhergestellt.',
};
