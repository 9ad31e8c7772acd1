import type * as english from '../en/limits.ts';
import type { Translation } from '../translation.ts';

export const limitRefusals: Translation<typeof english.limitRefusals> = {
  limit_reached: `{of, select,
    members {Ein Haushalt kann {limit, number} Mitglieder haben. Entferne erst eins.}
    membersEver {Ein Haushalt kann insgesamt {limit, number} Mitglieder gehabt haben, entfernte mitgezählt. Benenne stattdessen eins um.}
    chores {Ein Haushalt kann {limit, number} Aufgaben haben, archivierte mitgezählt. Entferne erst eine.}
    rewards {Ein Haushalt kann {limit, number} Belohnungen haben. Entferne erst eine.}
    presets {Ein Haushalt kann {limit, number} Boni und Abzüge haben. Entferne erst einen.}
    requests {Ein Mitglied kann {limit, number} offene Anfragen nach Belohnungen haben.}
    goals {Ein Haushalt kann {limit, number} Ziele haben. Entferne erst eins.}
    bookings {Ein Mitglied kann {limit, number} Abwesenheiten geplant haben. Sag erst eine ab.}
    overrides {Bei einer Aufgabe lassen sich {limit, number} Termine im Voraus ändern.}
    calls {In einem Haushalt können {limit, number} Aufrufe an Home Assistant warten.}
    tokens {Ein Haushalt kann {limit, number} Tokens haben. Widerrufe erst eins.}
    tablets {Ein Haushalt kann {limit, number} Wandtablets haben. Entkopple erst eins.}
    other {Ein Haushalt kann davon höchstens {limit, number} haben.}}`,
  too_deep: 'Der Inhalt der Anfrage ist mehr als {limit, number} Ebenen tief verschachtelt.',
  too_slow: 'Die Anfrage ist nicht innerhalb von {limit, number} Sekunden angekommen. Sende sie noch einmal.',
  headers_too_large: 'Adresse und Header der Anfrage sind größer als {limit, number} Bytes.',
  malformed_request: 'Die Anfrage ist kein gültiges HTTP.',
  too_many_requests:
    '{of, select, address {Ohne Anmeldung kann eine Adresse} other {Eine Anmeldung kann}} {limit, number} Anfragen pro Minute senden. Versuch es gleich noch einmal.',
  too_many_connections:
    '{of, select, address {Eine Adresse} other {Dieser Server}} kann {limit, number} offene Verbindungen haben. Versuch es gleich noch einmal.',
  too_many_streams:
    '{of, select, household {Ein Haushalt} other {Eine Anmeldung}} kann {limit, number} Live-Ansichten geöffnet haben. Schließ erst eine.',
  too_many_devices: 'Ein Mitglied kann {limit, number} Geräte haben. Entferne erst eins.',
  too_often: 'Das lässt sich {limit, number}-mal pro Stunde anfordern. Versuch es später noch einmal.',
  photos_busy: 'Ein Haushalt kann {limit, number} Fotos auf einmal senden. Versuch es gleich noch einmal.',
};

export const limits: Translation<typeof english.limits> = {
  options: {
    rate_limit: 'Anfragen pro Minute je Anmeldung; eine Adresse ohne Anmeldung bekommt ein Fünftel',
    max_connections: 'offene Verbindungen; eine Adresse bekommt ein Zehntel',
  },
  bad_number: '{flag} muss eine ganze Zahl ab {least, number} sein, nicht „{value}“.',
};
