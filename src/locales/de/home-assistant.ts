import * as english from '../en/home-assistant.ts';
import type { Translation } from '../translation.ts';

export const homeAssistant: Translation<typeof english.homeAssistant> = {
  troubles: {
    not_set_up: 'Home Assistant ist nicht verbunden. Ein Admin kann das unter „Haushalt“, „Smart Home“ einrichten.',
    bad_address:
      'Gib die Adresse an, mit der du Home Assistant im Browser öffnest, etwa http://homeassistant.local:8123, ohne Name und Passwort.',
    forbidden_address:
      'Dieser Server darf sich nicht mit dieser Adresse verbinden. Wer ihn betreibt, kann das beim Start mit --allow-host erlauben.',
    unknown_host:
      'Der Server, auf dem Pitchin läuft, findet diesen Namen nicht. Prüfe ihn oder nimm die IP-Adresse von Home Assistant.',
    no_connection:
      'Unter der Adresse von Home Assistant antwortet nichts. Prüfe, ob es läuft und ob Name, Port und http oder https stimmen.',
    bad_certificate:
      'Dem Zertifikat unter dieser Adresse ist nicht zu trauen. Nimm den Namen, für den es ausgestellt ist, oder die http://-Adresse von Home Assistant in deinem Netz.',
    not_home_assistant:
      'Unter dieser Adresse antwortet etwas, aber nicht Home Assistant. Prüfe den Port und http oder https. Ein Proxy dazwischen muss WebSockets durchlassen.',
    turned_away:
      'Diese Adresse hat Pitchin noch vor der Anmeldung abgewiesen. Vielleicht hat Home Assistant diesen Server nach Fehlversuchen gesperrt, oder ein Proxy verlangt eine eigene Anmeldung.',
    no_token:
      'Es fehlt ein Token. Öffne in Home Assistant dein Profil, dann „Sicherheit“, und erstelle ein langlebiges Zugriffstoken.',
    bad_token:
      'Home Assistant nimmt das Token nicht an. Öffne dort dein Profil, dann „Sicherheit“, erstelle ein langlebiges Zugriffstoken und trag es in Pitchin ein.',
    no_supervisor: 'Pitchin läuft nicht als App in Home Assistant und braucht deshalb dessen Adresse und ein Token.',
    no_answer: 'Home Assistant hat nicht rechtzeitig geantwortet.',
    closed: 'Home Assistant hat die Verbindung beendet, wie bei einem Neustart.',
    refused: 'Home Assistant wollte das Zuhause nicht beschreiben. Vielleicht ist es zu alt für Pitchin.',
    own_fault: 'In Pitchin ist etwas schiefgegangen. Mehr steht im Log des Servers.',
  },
  health: {
    connecting: 'Verbindet sich mit Home Assistant.',
    starting: 'Home Assistant startet. Pitchin wartet, bis alles geladen ist.',
    connected: 'Mit Home Assistant verbunden.',
    down: '{trouble} Pitchin versucht es weiter, und die Aufgaben laufen wie immer.',
    given_up: '{trouble} Die Aufgaben laufen wie immer.',
  },
  house: {
    off: 'Die Hausautomatik ist aus.',
    no_connection: 'Die Hausautomatik wartet auf die Verbindung zu Home Assistant.',
    untracked: 'Niemand wird geortet, das Haus gilt also nie als leer.',
    home: 'Jemand ist zu Hause.',
    guests: 'Gäste sind da, das Haus gilt also nicht als leer.',
    unheard: 'Von {devices} kommt nichts, es könnte also jemand da sein.',
    grace: 'Alle sind weg. Pitchin wartet bis {until}, falls jemand zurückkommt.',
    due_back:
      'Alle sind weg, aber {why, select, expected {jemand wollte bald zurück sein. Pitchin wartet bis {until}.} calendar {laut Kalender kommt gleich jemand. Pitchin wartet bis {until}.} other {jemand ist auf dem Heimweg.}}',
    kept: 'Alle sind weg, und Pitchin hat sich ums Haus gekümmert. Bis jemand heimkommt, passiert nichts mehr.',
  },
  setback:
    '{owed, select, true {{device} geht zurück auf {was}, sobald es antwortet.} again {{device} ist noch nicht zurück auf {was}. Nächster Versuch: {at}.} other {{device} steht auf {set} und geht zurück auf {was}, wenn jemand heimkommt.}}',
  appliance: {
    idle: 'Läuft nicht.',
    running: 'Läuft seit {since}.',
    still: 'Still. Bleibt das bis {until} so, gilt es als fertig.',
    unheard: 'Meldet sich nicht.',
  },
  expected: '{member} will bis {at} zurück sein.',
  presets: {
    home_connect: {
      name: 'Bosch, Siemens oder Neff (Home Connect)',
      hint: 'Wähle den Sensor für den Betriebszustand.',
    },
    miele: { name: 'Miele', hint: 'Wähle den Sensor, der so heißt wie das Gerät.' },
    lg_thinq: { name: 'LG (ThinQ)', hint: 'Wähle den Sensor für den aktuellen Status.' },
    smartthings: { name: 'Samsung (SmartThings)', hint: 'Wähle den Sensor für den Maschinenzustand.' },
    washer_plug: {
      name: 'Waschmaschine an einer Messsteckdose',
      hint: 'Wähle den Leistungssensor der Steckdose, in W oder kW.',
    },
    dishwasher_plug: {
      name: 'Spülmaschine an einer Messsteckdose',
      hint: 'Wähle den Leistungssensor der Steckdose. Das Trocknen braucht fast keinen Strom, deshalb wird länger gewartet.',
    },
    dryer_plug: {
      name: 'Trockner an einer Messsteckdose',
      hint: 'Wähle den Leistungssensor der Steckdose. Der Knitterschutz ist zu kurz, um als Durchlauf zu zählen.',
    },
    on_off: { name: 'Alles, was an ist, solange es läuft', hint: 'Wähle einen Binärsensor oder einen Schalter.' },
  },
  log: english.homeAssistant.log,
};
