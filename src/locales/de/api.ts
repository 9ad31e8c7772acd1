import type * as english from '../en/api.ts';
import type { Translation } from '../translation.ts';

export const api: Translation<typeof english.api> = {
  title: 'Pitchin-API',
  about:
    'Sende ein API-Token als `Authorization: Bearer …`; `GET /api/v1/session` nennt dann seinen Haushalt. Aufgaben und Mitglieder lassen sich per ID oder Name angeben. Eine Ablehnung ist ein Problem nach RFC 9457: `code` bleibt stabil, `detail` ist für Menschen.',
  commands: 'Befehle',
  views: 'Ansichten',
  accounts: 'Konten',
  done: 'Erledigt.',
  refused: 'Abgelehnt, nichts wurde geändert.',
  idempotency_key:
    'Ein beliebiger eigener Text. Eine Anfrage, die mit demselben Schlüssel noch einmal kommt, erhält die erste Antwort und ändert nichts.',
  events: 'Live-Änderungen als Server-Sent Events',
  events_about:
    'Jedes `change` ist ein Eintrag im Verlauf, mit seiner laufenden Nummer als Event-ID. `ready` folgt auf alles Verpasste. `resync` heißt, dass zu viel verpasst wurde: Lies das Board neu. `inbox` heißt, dass sich dein Posteingang geändert hat.',
  hooks: 'Webhooks',
  twilio_message: 'Twilio übergibt eine WhatsApp-Nachricht',
  twilio_status: 'Twilio meldet, was aus einer Nachricht wurde',
  twilio_about:
    'Nur für Twilio. Braucht keine Anmeldung, muss aber mit dem Auth Token des Haushalts für die öffentliche Adresse des Servers signiert sein.',
  health: 'Ob der Server und seine Datenbank laufen',
};
