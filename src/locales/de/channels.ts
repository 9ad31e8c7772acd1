import * as english from '../en/channels.ts';
import type { Translation } from '../translation.ts';

export const channels: Translation<typeof english.channels> = {
  troubles: {
    not_set_up: 'Dieser Kanal ist nicht eingerichtet. Das kann ein Admin tun.',
    not_linked: 'Auf diesem Kanal ist kein Chat und kein Gerät verbunden.',
    stopped: 'Die Nachrichten wurden in diesem Chat gestoppt. Ein START dort schaltet sie wieder ein.',
    blocked: 'Dieser Chat hat Pitchin blockiert. Hebe die Blockierung auf und sende START.',
    bad_address: 'Diesen Chat oder dieses Gerät gibt es nicht mehr. Bitte neu verbinden.',
    not_in_sandbox: 'Dieses Handy ist nicht in Twilios Sandbox, der man alle drei Tage neu beitreten muss.',
    window_closed:
      'Nach 24 Stunden ohne Nachricht aus diesem Chat nimmt WhatsApp nur freigegebene Vorlagen an. Trag die Vorlage „Hinweis“ ein oder schreib Pitchin aus dem Chat.',
    bad_template: 'Twilio hat die Vorlage nicht angenommen. Prüfe ihre Content SID und ihre Variablen.',
    bad_sender: 'Twilio kennt diese Nummer nicht als WhatsApp-Absender dieses Kontos.',
    bad_credentials: 'Der Dienst hat das Token oder den Schlüssel nicht angenommen.',
    rate_limited: 'Der Dienst hat Pitchin gebeten, langsamer zu senden.',
    no_connection: 'Der Dienst war nicht erreichbar. Prüfe die Internetverbindung des Servers.',
    no_answer: 'Der Dienst hat nicht richtig geantwortet.',
    service_error: 'Der Dienst hat eine eigene Störung gemeldet.',
    interrupted: 'Pitchin wurde beim Senden gestoppt.',
    rejected: 'Der Dienst hat die Anfrage abgelehnt.',
    own_fault: 'In Pitchin ist etwas schiefgegangen. Mehr steht im Log des Servers.',
    forbidden_address:
      'Pitchin sendet nur an öffentliche HTTPS-Adressen, außer der Server wird mit --allow-host gestartet.',
    other_listener:
      'Ein anderes Programm liest die Nachrichten dieses Bots, oder er hat einen Webhook. Gib Pitchin einen eigenen Bot.',
    webhook_silent:
      'Nachrichten kamen bei Twilio an, wurden aber nicht weitergegeben, und Pitchin hat sie verspätet abgeholt. Prüfe die Webhook-Adresse in Twilio und ob der Server aus dem Internet erreichbar ist.',
    no_public_url:
      'WhatsApp braucht eine HTTPS-Adresse, unter der Twilio diesen Server erreicht. Starte Pitchin mit --public-url oder nimm Telegram, das keine braucht.',
    no_home: 'Die Companion-App läuft über Home Assistant, und das ist nicht verbunden. Ein Admin kann es verbinden.',
    home_down: 'Home Assistant war nicht erreichbar oder startet noch.',
    no_phone:
      'Home Assistant kennt dieses Handy nicht. Wurde es umbenannt oder die App neu eingerichtet, wähle es noch einmal.',
    phone_taken: 'Dieses Handy ist mit einem anderen Mitglied verbunden. Ein Admin kann das ändern.',
  },
  numbered: '{sentence} (Fehler {number}.)',
  statuses: {
    queued: 'Wartet auf den Versand.',
    sent: 'Gesendet.',
    delivered: 'Zugestellt.',
    read: 'Gelesen.',
    failed: 'Das Senden hat nicht geklappt.',
    unknown: 'Ob sie ankam, ist unklar. Deshalb wurde sie nicht noch einmal gesendet.',
    unreachable: 'Nicht gesendet: Der gewählte Kanal ist nicht eingerichtet, nicht verbunden oder gestoppt.',
    stale: 'Sie hatte sich erledigt und wurde nicht gesendet.',
  },
  taps_unheard:
    'Mitteilungen kommen ohne Tasten, weil Home Assistant nur seinen Admins meldet, was angetippt wurde. Für Tasten verbinde Pitchin mit dem Token eines Admins.',
  stop_words: 'stop stopall unsubscribe stopp abmelden abbestellen',
  start_words: 'start unstop starten',
  replies: {
    linked:
      'Hallo {name}! Dieser Chat ist jetzt mit {household} verbunden. Sag mir, was du erledigt hast, oder frag, was heute noch ansteht. Mit STOP bestellst du meine Nachrichten jederzeit ab.',
    wrong_code: 'Dieser Code ist falsch oder abgelaufen. Hol dir einen neuen.',
    stopped:
      'Ich sende hier nichts mehr, außer du schreibst zuerst. Deine Nachrichten stehen weiter in der App. Mit START kommen sie wieder hierher.',
    started: 'Nachrichten an diesen Chat sind an. Mit STOP bestellst du sie ab, und „Hilfe“ zeigt, was ich verstehe.',
    unreadable: 'Ich kann nur lesen, was du selbst schreibst, deshalb wurde nichts geändert.',
    too_long: 'Das ist mir zu lang, deshalb wurde nichts geändert. Versuch es kürzer.',
    lost_tap:
      'Deine Antwort kam spät bei mir an, und ich weiß nicht, worauf sie sich bezog. Nichts wurde geändert. Bitte tippe oder sende sie noch einmal.',
    heard_before:
      'Die Nachricht kam an, aber meine Antwort ging verloren. Frag, was heute noch ansteht, dann siehst du den Stand.',
  },
  test: { title: 'Ein Test von Pitchin', text: 'Hallo {name}! Nachrichten von {household} erreichen dich hier.' },
  templates: {
    body: 'Neues zu den Aufgaben in deinem Haushalt: {message} (Antworte einfach hier, oder sende STOP, um diese Nachrichten abzubestellen.)',
    done: 'Erledigt',
    approve: 'Bestätigen',
    not_yet: 'Noch nicht',
  },
  options: {
    twilio_url: 'die Adresse der Twilio-API, statt der üblichen',
    telegram_url: 'die Adresse der Telegram-Bot-API, statt der üblichen',
    allow_host:
      'Hosts als host oder host:port, durch Kommas getrennt, an die Push auch privat oder über einfaches HTTP gehen darf',
    bad_url: 'Die Adresse eines Dienstes muss mit http:// oder https:// beginnen, nicht „{value}“.',
  },
  log: english.channels.log,
};
