import type * as english from '../../en/app/offline.ts';
import type { Translation } from '../../translation.ts';

export const offline: Translation<typeof english.offline> = {
  notSent: 'Noch nicht gesendet',
  waiting: '{count, plural, one {# Eingabe} other {# Eingaben}} zu senden',
  waitingText: 'Auf diesem Gerät gespeichert. Gesendet wird, sobald Pitchin erreichbar ist.',
  savedMeanwhile: 'Deine Eingaben werden gespeichert.',
  keepOpen: 'Dieser Browser kann sie nicht speichern. Lass diese Seite deshalb offen.',
  signInToSend:
    '{count, plural, one {Eine Eingabe auf diesem Gerät ist} other {# Eingaben auf diesem Gerät sind}} noch nicht gesendet. Das geschieht, wenn sich dieselbe Person wieder anmeldet.',
  undo: '„{tap}“ rückgängig machen',
  photo: 'Das Foto',
  savePhoto: 'Foto speichern',
  refused: 'Nicht gezählt: {tap} ({member})',
  needsPin: 'PIN zum Senden nötig',
  choreGone: 'Diese Aufgabe gibt es nicht mehr. Es wurde nichts geändert.',
  tooLate: 'Diese Runde war vorbei, bevor die Eingabe gesendet werden konnte. Es wurde nichts geändert.',
  tooLargeForProxy:
    'Das ist größer, als der Proxy vor Pitchin durchlässt. Wer Pitchin betreibt, kann dessen Grenze anheben.',
  dismiss: 'Ausblenden',
  taps: {
    tick_step: 'Ein Schritt von {chore}',
    approve: 'Bestätigung von {chore}',
    undo: 'Rücknahme von {chore}',
  },
  install: {
    title: 'App installieren',
    hint: 'Auf dem Startbildschirm, auch offline',
    needsHttps: 'Braucht eine HTTPS-Adresse',
    insecure:
      'Diese Seite läuft über einfaches HTTP. Nur mit HTTPS installieren Browser eine App, öffnen sie ohne Netz und erlauben ihre Benachrichtigungen. Eingaben werden trotzdem gespeichert und gesendet, sobald die Verbindung wieder da ist.',
    getHttps:
      'Wer Pitchin betreibt, kann HTTPS in wenigen Minuten einrichten. Wie das geht, steht im Handbuch unter „Installing and offline“.',
    framed:
      'Pitchin wird hier in einer anderen Seite angezeigt. Öffne seine eigene Adresse im Browser und installiere es dort.',
    safari: 'Tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“.',
    menu: 'Öffne das Menü des Browsers und wähle „App installieren“ oder „Zum Startbildschirm hinzufügen“. Fehlt beides, ist die App schon installiert, oder dieser Browser kann sie nicht installieren.',
  },
};
