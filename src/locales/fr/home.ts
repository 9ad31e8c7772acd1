import * as english from '../en/home.ts';
import type { Translation } from '../translation.ts';

export const homeHistory: Translation<typeof english.homeHistory> = {
  connection_set_up:
    '{by} a configuré la connexion {connection, select, mqtt {au broker MQTT} other {à Home Assistant}}.',
  connection_removed:
    '{by} a retiré la connexion {connection, select, mqtt {au broker MQTT} other {à Home Assistant}}.',
  house_emptied:
    '{again, select, true {La connexion est revenue et la maison est toujours vide : l’attente recommence.} other {Tout le monde est sorti.}}',
  house_occupied:
    '{occupancy, select, home {De retour : {devices}.} guests {Il y a des invités, la maison ne compte donc pas comme vide.} unheard {Pas de nouvelles ({devices}) : il y a peut-être quelqu’un.} other {Plus personne n’est suivi.}}',
  back_expected:
    '{dated, select, true {{member} pense rentrer pour {until}.} other {{member} n’a plus d’heure de retour.}}',
  housekeeping_waited:
    'La maison reste comme elle est pour l’instant : {why, select, expected {quelqu’un a dit rentrer bientôt} calendar {un agenda indique que quelqu’un va rentrer} other {quelqu’un est sur le chemin du retour}}.',
  house_kept:
    '{calls, plural, =0 {La maison est vide depuis un moment, et il n’y avait rien à éteindre ni à baisser.} other {La maison est vide depuis un moment, et personne ne doit rentrer.}}',
  device_left:
    'Pitchin n’a pas touché à {label} : {why, select, unheard {l’appareil ne répondait pas} off {l’appareil était éteint} saving {l’appareil était déjà au réglage réduit, ou au-delà} changed {l’appareil n’était plus au réglage réduit} switched_off {l’intendance a été désactivée, donc le réglage réduit reste} other {l’appareil n’a pas de réglage réduit dans ce mode}}.',
  restore_waited: '{label} ne répond pas, et reste donc au réglage réduit.',
  lights_turned_off: 'Pitchin éteint {devices}.',
  calls_held: 'En attente d’un oui pour {what}.',
  call_confirmed: '{by} a dit oui pour {what}.',
  call_dropped:
    'Pitchin a renoncé à {what} : {why, select, declined {{by} a dit non} lapsed {personne n’a répondu en un jour} home {quelqu’un est rentré avant} guests {il y a des invités} other {l’intendance a été désactivée}}.',
  call_ended:
    '{outcome, select, took_effect {Fait, et vérifié : {what}.} sent {Envoyé, sans moyen de vérifier : {what}.} other {{failed}}}',
  cycle_began: '{appliance} a démarré.',
  cycle_too_short:
    '{appliance} n’a tourné que {minutes, plural, one {# minute} other {# minutes}} : ce n’est pas un cycle.',
  cycle_finished: '{appliance} a terminé après {minutes, plural, one {# minute} other {# minutes}}.',
};

export const home: Translation<typeof english.home> = { log: english.home.log };
