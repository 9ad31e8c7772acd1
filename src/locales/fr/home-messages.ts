import type * as english from '../en/home-messages.ts';
import type { Translation } from '../translation.ts';

export const homeMessages: Translation<typeof english.homeMessages> = {
  lights_off: 'Personne n’est à la maison, Pitchin a donc éteint {devices}.',
  appliance_done: '{appliance} a terminé.',
  raised: '{appliance} a terminé. À faire : {chore}.',
  setback:
    'Personne n’est à la maison. Régler {device} sur {setting} maintenant, et revenir au réglage d’avant au retour de quelqu’un ?',
  lights: 'Personne n’est à la maison. Éteindre {device} ?',
  call: '{cause} : {what} ?',
  what: '{verb, select, turn_on {allumer {device}} turn_off {éteindre {device}} run {exécuter {device}} set_temperature {régler {device} sur {setting}} other {exécuter {service} sur {device}}}',
  degrees: '{value, number}°',
  range: '{low, number}–{high, number}°',
  failed:
    'Pitchin a voulu {what}, mais {outcome, select, no_effect {rien n’a changé.} rejected {Home Assistant a refusé : {detail}} unreachable {Home Assistant était injoignable.} forbidden {ses propres règles interdisent cet appel.} other {ne sait pas si cela a marché.}}',
  retry: '{failed} Pitchin va réessayer.',
  asked: 'Pitchin doit-il {what} ?',
  with: '{what} avec {data}',
};
