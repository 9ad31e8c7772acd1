import type * as english from '../../en/app/organising.ts';
import type { Translation } from '../../translation.ts';

export const organising: Translation<typeof english.organising> = {
  room: 'Raum',
  allRooms: 'Alle Räume',
  label: 'Schlagwort',
  labels: 'Schlagwörter',
  labelsHint: 'Trenne sie mit Kommas.',
  allLabels: 'Alle Schlagwörter',
  roomAndLabels: 'Raum und Schlagwörter',
  none: 'Keine',
  checklist: {
    title: 'Checkliste',
    count: '{count, plural, =0 {Keine} one {# Schritt} other {# Schritte}}',
    progress: '{done, number} von {count, plural, one {# Schritt} other {# Schritten}}',
    step: 'Schritt {number, number}',
    add: 'Schritt hinzufügen',
    moveUp: 'Schritt {number, number} nach oben',
    remove: 'Schritt {number, number} entfernen',
    hint: 'Die Aufgabe lässt sich auch mit offenen Schritten abhaken.',
  },
  archive: {
    title: 'Archiviert',
    do: 'Archivieren',
    hint: 'Niemand muss sie erledigen. Ihr Verlauf bleibt.',
    note: 'Diese Aufgabe ist archiviert, also muss sie niemand erledigen.',
    bringBack: 'Zurückholen',
    done: '{name} archiviert',
    broughtBack: '{name} zurückgeholt',
  },
  link: {
    title: 'Aufgabe',
    gone: 'Diese Aufgabe gibt es hier nicht',
    goneText: 'Sie wurde gelöscht oder gehört zu einem anderen Haushalt.',
    allChores: 'Alle Aufgaben ansehen',
    notYours: 'Bei dieser Aufgabe hast du nichts zu tun.',
    didIt: 'Hab ich erledigt',
  },
  codes: {
    title: 'QR-Codes',
    open: 'QR-Codes drucken',
    openOne: 'QR-Code und NFC-Link',
    text: 'Kleb einen Code dorthin, wo die Aufgabe erledigt wird. Ein Scan öffnet sie, bereit zum Abhaken.',
    print: 'Drucken',
    codeOf: 'QR-Code, der „{name}“ öffnet',
    address: 'Adresse für einen NFC-Tag',
    addressHint: 'Schreib sie mit einer beliebigen NFC-App als URL auf den Tag. Sie enthält kein Passwort.',
    local:
      'Diese Codes führen zu {host}, was ein Handy nicht erreicht. Öffne Pitchin unter der Adresse, die eure Handys nutzen, und drucke von dort.',
  },
};
