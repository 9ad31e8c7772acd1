import type * as english from '../../en/app/mqtt.ts';
import type { Translation } from '../../translation.ts';

export const mqtt: Translation<typeof english.mqtt> = {
  title: 'Aufgaben in Home Assistant',
  text: 'Home Assistant bekommt für jedes Mitglied ein Gerät mit Sensoren, Tasten und Ereignissen für Dashboards und Automationen.',
  broker: 'MQTT-Broker',
  about: 'Du brauchst einen Broker wie Mosquitto, mit dem die MQTT-Integration von Home Assistant verbunden ist.',
  own: 'Broker von Home Assistant',
  states: {
    not_set_up: 'Nicht eingerichtet',
    connecting: 'Verbindet …',
    connected: 'Verbunden',
    failing: 'Nicht verbunden',
    leaving: 'Wird entfernt',
  },
  working:
    '{count, number} Sensoren, Tasten und Ereignisse liegen auf dem Broker. Die Verbindung wurde {ago} aufgebaut.',
  failing: 'Es ging {ago} schief. Pitchin versucht es weiter, und alles andere funktioniert solange.',
  leaving: 'Pitchin entfernt seine Geräte aus Home Assistant. Dafür muss der Broker laufen.',
  forget: 'Nicht mehr warten',
  forgetTitle: 'Nicht mehr auf den Broker warten?',
  forgetText:
    'Adresse und Passwort werden jetzt gelöscht. Die Geräte von Pitchin musst du in Home Assistant selbst löschen.',
  setUp: 'Einrichten',
  change: 'Ändern',
  form: {
    own: 'Broker von Home Assistant nutzen',
    ownHint: 'Die App „Mosquitto broker“. Sie braucht weder Adresse noch Passwort.',
    url: 'Adresse',
    urlHint: 'Etwa homeassistant.local oder mqtts://broker.example:8883.',
    username: 'Benutzername',
    usernameHint: 'Bei der App „Mosquitto broker“ geht jedes Home-Assistant-Konto.',
    password: 'Passwort',
    kept: 'Leer lassen, um das gespeicherte zu behalten.',
    prefix: 'Discovery-Präfix',
    prefixHint: 'Ändere das nur, wenn du es in Home Assistant geändert hast.',
    save: 'Verbinden',
  },
  remove: 'Verbindung entfernen',
  removeTitle: 'Verbindung entfernen?',
  removeText:
    'Die Geräte von Pitchin verschwinden aus Home Assistant. Dashboards und Automationen, die sie nutzen, funktionieren nicht mehr.',
  removeConfirm: 'Entfernen',
  approvals: {
    title: 'Wer was darf',
    always: 'Wer Home Assistant oder den Broker nutzen kann, kann für jedes Mitglied Aufgaben abhaken.',
    alwaysWithPoints:
      'Wer Home Assistant oder den Broker nutzen kann, kann für jedes Mitglied Aufgaben abhaken und Belohnungen wünschen.',
    allow: 'Befehle mit Prüfrecht erlauben',
    hint: 'Tasten zum Bestätigen und Automationen, die bestätigen, überspringen, verschieben oder pausieren.',
    hintWithPoints:
      'Tasten zum Bestätigen und Automationen, die bestätigen, überspringen, verschieben, pausieren oder Punkte geben.',
    warning:
      'MQTT verrät nicht, wer eine Taste gedrückt hat. Ist das an, haben alle Prüfrecht, die Home Assistant oder den Broker nutzen können, auch für die eigenen Aufgaben.',
    inNameOf: 'Im Verlauf steht alles im Namen von {name}.',
  },
  examples: {
    dashboard: 'Dashboard',
    dashboardTitle: 'Ein Dashboard für „{household}“',
    dashboardHint:
      'Lege in Home Assistant ein leeres Dashboard an, bearbeite es, wähle „Raw-Konfigurationseditor“ und füge das hier ein. Kopiere es neu, wenn Aufgaben oder Mitglieder dazukommen.',
    automations: 'Beispiel-Automationen',
    automationsHint: 'Erstelle in Home Assistant eine neue Automation, wähle „In YAML bearbeiten“ und füge eine ein.',
    show: 'YAML zeigen',
    copy: 'Kopieren',
    download: 'Herunterladen',
    notCopied: 'Dieser Browser wollte es nicht kopieren. Lade es stattdessen herunter.',
  },
  topics: {
    title: 'Für eigene Automationen',
    command: 'Topic für Befehle',
    commandHint: 'Nimmt JSON an, etwa {example}.',
    answer: 'Topic für Antworten',
  },
};
