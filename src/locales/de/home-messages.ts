import type * as english from '../en/home-messages.ts';
import type { Translation } from '../translation.ts';

export const homeMessages: Translation<typeof english.homeMessages> = {
  lights_off: 'Niemand ist zu Hause, daher hat Pitchin {devices} ausgeschaltet.',
  appliance_done: '{appliance} ist fertig.',
  raised: '{appliance} ist fertig. Als Nächstes: {chore}.',
  setback: 'Niemand ist zu Hause. {device} jetzt auf {setting} stellen und wieder zurück, sobald jemand heimkommt?',
  lights: 'Niemand ist zu Hause. {device} ausschalten?',
  call: '{cause}: {what}?',
  what: '{verb, select, turn_on {{device} einschalten} turn_off {{device} ausschalten} run {{device} ausführen} set_temperature {{device} auf {setting} stellen} other {{service} für {device} ausführen}}',
  degrees: '{value, number}°',
  range: '{low, number}–{high, number}°',
  failed:
    'Pitchin wollte {what}, aber {outcome, select, no_effect {nichts hat sich geändert.} rejected {Home Assistant hat abgelehnt: {detail}} unreachable {Home Assistant war nicht erreichbar.} forbidden {die eigenen Regeln verbieten diesen Aufruf.} other {ob es geklappt hat, ist unklar.}}',
  retry: '{failed} Pitchin versucht es noch einmal.',
  asked: 'Soll Pitchin {what}?',
  with: '{what} (mit {data})',
};
