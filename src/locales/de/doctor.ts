import type * as english from '../en/doctor.ts';
import type { Translation } from '../translation.ts';

export const doctor: Translation<typeof english.doctor> = {
  command: 'Prüft Datenbank, Punktebuch, Postausgang, Sicherungen und Verbindungen, ohne etwas zu ändern.',
  json: 'die Befunde als JSON ausgeben',
  line: '{ok, select, true {ok    } other {FEHLER}}  {subject}: {message}',
  unchecked: 'Das ließ sich nicht prüfen: {cause}',
  checks: {
    database: 'Datenbank',
    version: 'Tabellen',
    integrity: 'Datei',
    disk: 'Speicherplatz',
    clock: 'Uhr',
    household: 'Haushalte',
    ledger: 'Punktebuch',
    outbox: 'Postausgang',
    backup: 'Sicherung',
    home_assistant: 'Home Assistant',
    mqtt: 'MQTT',
    telegram: 'Telegram',
    whatsapp: 'WhatsApp',
    webhook: 'Webhook',
    sign_on: 'OpenID Connect',
  },
  database: {
    sqlite: 'SQLite, in der Datei {file}',
    postgres: 'PostgreSQL antwortet.',
  },
  version: {
    fine: 'Version {version}, wie dieses Pitchin sie erwartet.',
    behind:
      '{version, plural, =0 {Pitchins Tabellen fehlen. Prüfe, ob es die richtige Datenbank ist.} other {Version # ist älter als die dieses Pitchin.}} „pitchin serve“ bringt sie beim Start auf den neuesten Stand.',
  },
  integrity: {
    fine: 'Sie ist unbeschädigt.',
    damaged: 'Sie ist beschädigt. Stoppe den Server und wähle mit „pitchin restore“ eine Sicherung.',
  },
  disk: {
    fine: '{free, number} MB sind frei in {folder}',
    low: 'In {folder} sind nur {free, number} MB frei. Schaffe Platz für {needed, number} MB, damit die nächste Sicherung passt.',
  },
  clock: {
    fine: 'Kein Haushalt ist ihr voraus.',
    behind:
      '{name} ist schon bei {at} und steht still. Stelle die Uhr dieses Rechners; wenn sie stimmt, stoppe den Server und führe „pitchin rewind-clock“ aus.',
    skewed:
      'Sie weicht um {minutes, number} min von der des PostgreSQL-Servers ab. Lass beide Rechner ihre Uhr per NTP stellen.',
  },
  household: {
    fine: 'Jeder lässt sich laden und aktualisieren.',
    broken:
      'Er lässt sich nicht laden oder aktualisieren ({cause}). Führe „pitchin restore“ mit --household {id} aus, und melde das, falls niemand die Datenbank bearbeitet hat.',
  },
  ledger: {
    fine: 'Jedes Guthaben ist die Summe seiner Buchungen, und nichts wurde doppelt gezahlt.',
    wrong_balance:
      '{name} hat {balance, number}, die Buchungen ergeben aber {sum, number}. Stelle den Haushalt aus einer Sicherung wieder her, und melde das, falls niemand die Datenbank bearbeitet hat.',
    paid_twice:
      'Die Buchung {key} zahlt etwas zum zweiten Mal. Stelle den Haushalt aus einer Sicherung wieder her, und melde das, falls niemand die Datenbank bearbeitet hat.',
  },
  outbox: {
    fine: 'Nichts hängt fest, und in den letzten 24 Stunden ist nichts gescheitert.',
    stuck:
      '{count, plural, one {# Nachricht wartet} other {# Nachrichten warten}} seit über 15 Minuten. {troubled, select, true {{trouble}} other {Prüfe, ob der Server läuft.}}',
    failed:
      '{count, plural, one {# Nachricht ist} other {# Nachrichten sind}} in den letzten 24 Stunden gescheitert. {troubled, select, true {{trouble}} other {Das Protokoll des Servers nennt den Grund.}}',
    unknown:
      '{count, plural, one {# Nachricht} other {# Nachrichten}} der letzten 24 Stunden {count, plural, one {kam} other {kamen}} vielleicht nicht an; wiederholt wird nichts. Sende einen Test aus den Nachrichten-Einstellungen des Mitglieds. {trouble}',
  },
  backup: {
    fine: 'Die letzte ist {hours, plural, =0 {keine Stunde} one {# Stunde} other {# Stunden}} alt.',
    not_yet: 'Es gibt noch keine. Die erste entsteht heute Nacht.',
    off: 'Nächtliche Sicherungen sind aus. {some, select, true {Die letzte ist {hours, number} Stunden alt.} other {Es gibt keine in {folder}}}',
    old: 'Die letzte ist {hours, number} Stunden alt. Führe „pitchin backup“ aus, und sieh im Protokoll des Servers nach, warum die nächtliche fehlt.',
    none: 'In {folder} gibt es keine. Prüfe --backups und führe „pitchin backup“ aus.',
  },
  connections: {
    fine: 'Pitchin kann sich anmelden.',
    home: 'Pitchin kann sich anmelden. Die Version ist {version}.',
    last_seen: 'Die Anmeldung klappt, aber der letzte Versuch des Servers ist gescheitert. {trouble}',
    webhook: '„{name}“ ist erreichbar.',
    webhook_paused: '„{name}“ ist pausiert.',
    webhook_fails:
      '„{name}“ scheitert. {trouble} {stopped, select, true {Er wurde angehalten: Setze ihn in der App fort.} other {Ein Admin kann ihn in der App testen.}}',
    provider: '{name} antwortet als Anbieter.',
    provider_fails: '{name} ist nicht nutzbar. Prüfe --oidc-issuer und ob der Anbieter läuft: {cause}',
  },
};
