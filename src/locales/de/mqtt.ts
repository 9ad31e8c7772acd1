import * as english from '../en/mqtt.ts';
import type { Translation } from '../translation.ts';

export const mqtt: Translation<typeof english.mqtt> = {
  troubles: {
    bad_address:
      'Das ist keine Broker-Adresse. Schreib sie wie homeassistant.local, mqtt://192.168.1.10:1883 oder mqtts://broker.example, ohne Benutzername und Passwort.',
    forbidden_address:
      'Dieser Server darf sich nicht mit dieser Adresse verbinden. Wer ihn betreibt, kann den Host mit --allow-host erlauben.',
    unknown_host: 'Es gibt keinen Rechner mit diesem Namen. Prüfe die Schreibweise oder nimm die IP-Adresse.',
    no_connection: 'Unter dieser Adresse und diesem Port antwortet nichts. Prüfe beides und ob der Broker läuft.',
    no_answer: 'Dort hat kein MQTT-Broker geantwortet. Prüfe den Port: meist 1883 für mqtt:// und 8883 für mqtts://.',
    bad_certificate:
      'Das Zertifikat des Brokers ist nicht vertrauenswürdig, abgelaufen oder gilt für einen anderen Namen. Ist es selbst erstellt, starte Pitchin mit NODE_EXTRA_CA_CERTS.',
    bad_login: 'Der Broker hat Benutzername und Passwort nicht angenommen.',
    old_broker: 'Der Broker kann kein MQTT 5. Nimm einen neueren, etwa Mosquitto 2.',
    not_allowed:
      'Der Broker hat eine Nachricht abgelehnt. Sein Benutzer muss unter pitchin/ und dem Discovery-Präfix lesen und schreiben dürfen.',
    none_provided:
      'Home Assistant bietet keinen Broker an. Installiere und starte dort die App „Mosquitto broker“ oder gib eine Adresse an.',
    lost: 'Die Verbindung zum Broker ist abgerissen.',
    taken_over:
      'Ein anderes Pitchin hat sich mit demselben Haushalt beim Broker gemeldet, etwa das, aus dem er exportiert wurde. Stoppe eins von beiden.',
    own_fault: 'In Pitchin ist etwas schiefgegangen. Mehr steht im Log des Servers.',
  },
  models: { household: 'Haushalt', member: 'Mitglied' },
  names: {
    claim: '{name} abhaken',
    approve: '{name} bestätigen',
    disapprove: '{name} zurückschicken',
    due_today: 'Heute fällig',
    overdue: 'Überfällig',
    waiting: 'Zu prüfen',
    points: 'Guthaben',
    rank: 'Rang',
    goal: 'Ziel {name}',
    reward: 'Belohnung {name}',
    redeem: '{name} einlösen',
    approve_reward: '{name} geben',
    disapprove_reward: '{name} ablehnen',
    events: 'Ereignisse',
    answers: 'Antworten',
  },
  unit: 'Punkte',
  status:
    '{state, select, claimed {Wartet} claimed_in_part {Wartet teilweise} approved {Erledigt} approved_in_part {Teils erledigt} overdue {Überfällig} completed_by_other {Erledigt von {who}} paused {Abwesend} taken_over {Von {who} übernommen} not_your_turn {{who} ist dran} not_in_claim_window {Noch zu früh} too_late {Zu spät} not_owed {Nichts zu tun} due {Bald fällig} other {Offen}}',
  reward_status:
    '{state, select, requested {Gewünscht} out_of_stock {Ausverkauft} not_enough_points {Noch {missing}} other {{cost}}}',
  dashboard: {
    today: 'Heute',
    chores: 'Aufgaben',
    rewards: 'Belohnungen',
    approve: '{name} von {who} bestätigen',
    not_yet: 'Noch nicht: {name} von {who}',
    confirm: '{name} einlösen?',
  },
  automations: {
    miss: {
      alias: 'Verpasste Aufgaben melden',
      hint: 'Zeigt für jede verpasste Aufgabe eine Benachrichtigung in Home Assistant. Setz stattdessen einen Lautsprecher oder ein Licht ein.',
      title: 'Eine Aufgabe wurde verpasst',
    },
    tag: {
      alias: 'Aufgabe mit einem Tag abhaken',
      hint: 'Ein Scan eines NFC-Tags oder QR-Codes hakt eine Aufgabe ab. Trag die ID deines Tags ein, dazu Aufgabe und Mitglied, mit Name oder ID.',
      chore: 'Geschirr spülen',
      member: 'Ana',
    },
    evening: {
      alias: 'Um 19:00 Uhr zeigen, was noch offen ist',
      hint: 'Zeigt eine Benachrichtigung mit den Aufgaben, die heute noch offen sind, falls es welche gibt.',
      title: 'Heute noch zu tun',
    },
  },
  log: english.mqtt.log,
};
