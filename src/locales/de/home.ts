import * as english from '../en/home.ts';
import type { Translation } from '../translation.ts';

/** `{what}` ends in an infinitive, such as "Flur ausschalten", so it follows "wollte", "soll" or a colon. */
export const homeHistory: Translation<typeof english.homeHistory> = {
  connection_set_up:
    '{by} hat die Verbindung {connection, select, mqtt {zum MQTT-Broker} other {zu Home Assistant}} eingerichtet.',
  connection_removed:
    '{by} hat die Verbindung {connection, select, mqtt {zum MQTT-Broker} other {zu Home Assistant}} entfernt.',
  house_emptied:
    '{again, select, true {Die Verbindung steht wieder, und das Haus ist noch leer. Die Wartezeit beginnt also neu.} other {Alle sind weg.}}',
  house_occupied:
    '{occupancy, select, home {Wieder zu Hause: {devices}.} guests {Gäste sind da, das Haus gilt also nicht als leer.} unheard {Von {devices} kommt nichts, es könnte also jemand da sein.} other {Es wird niemand mehr geortet.}}',
  back_expected:
    '{dated, select, true {{member} will bis {until} zurück sein.} other {{member} hat keine Zeit für die Rückkehr mehr angegeben.}}',
  housekeeping_waited:
    'Im Haus bleibt vorerst alles, wie es ist: {why, select, expected {Jemand wollte bald zurück sein} calendar {Laut Kalender kommt gleich jemand} other {Jemand ist auf dem Heimweg}}.',
  house_kept:
    '{calls, plural, =0 {Das Haus ist schon eine Weile leer, und es gab nichts auszuschalten oder abzusenken.} other {Das Haus ist schon eine Weile leer, und niemand wird zurückerwartet.}}',
  device_left:
    '{label} blieb unverändert: {why, select, unheard {Es hat sich nicht gemeldet} off {Es war aus} saving {Es war schon mindestens so sparsam eingestellt} changed {Es stand nicht mehr auf dem Sparwert} switched_off {Die Hausautomatik wurde ausgeschaltet, es bleibt also auf dem Sparwert} other {Für seinen Modus gibt es keinen Sparwert}}.',
  restore_waited: '{label} meldet sich nicht und steht deshalb noch auf dem Sparwert.',
  lights_turned_off: 'Wird ausgeschaltet: {devices}.',
  calls_held: 'Wartet auf ein Ja: {what}.',
  call_confirmed: '{by} hat Ja gesagt: {what}.',
  call_dropped:
    'Pitchin wollte {what}, hat es aber gelassen: {why, select, declined {{by} hat Nein gesagt} lapsed {Einen Tag lang hat niemand geantwortet} home {Jemand kam vorher heim} guests {Gäste sind da} other {Die Hausautomatik wurde ausgeschaltet}}.',
  call_ended:
    '{outcome, select, took_effect {Erledigt und geprüft: {what}.} sent {Gesendet, aber nicht prüfbar: {what}.} other {{failed}}}',
  cycle_began: '{appliance} läuft.',
  cycle_too_short: '{appliance} lief nur {minutes, plural, one {# Minute} other {# Minuten}}, das ist kein Durchlauf.',
  cycle_finished: '{appliance} war nach {minutes, plural, one {# Minute} other {# Minuten}} fertig.',
};

export const home: Translation<typeof english.home> = { log: english.home.log };
