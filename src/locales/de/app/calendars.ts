import type * as english from '../../en/app/calendars.ts';
import type { Translation } from '../../translation.ts';

export const calendars: Translation<typeof english.calendars> = {
  title: 'Kalenderlinks',
  text: 'Sieh die kommenden Aufgaben und wer jeweils dran ist in dem Kalender, den du schon nutzt.',
  whose: 'Wessen Aufgaben',
  mine: 'Meine Aufgaben',
  everyones: 'Aufgaben aller',
  of: 'Aufgaben von {name}',
  make: 'Link erstellen',
  made: 'Erstellt von {name}, {ago}',
  link: 'Link',
  once: 'Er wird nur jetzt angezeigt. Wer ihn hat, kann diesen Kalender lesen.',
  open: 'In Kalender-App öffnen',
  how: 'Oder füge in deinem Kalender ein Abo „per URL“ hinzu und setze den Link ein. Google und Outlook brauchen eine Adresse, die aus dem Internet erreichbar ist.',
  revoke: 'Link zu „{name}“ widerrufen',
  revokeTitle: 'Diesen Link widerrufen?',
  revokeText: 'Kalender, die ihn nutzen, werden nicht mehr aktualisiert.',
  revokeConfirm: 'Widerrufen',
};
