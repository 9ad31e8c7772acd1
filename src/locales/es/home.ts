import type * as english from '../en/home.ts';
import type { Translation } from '../translation.ts';

/** `{what}` is in the infinitive: "apagar Pasillo". */
export const homeHistory: Translation<typeof english.homeHistory> = {
  connection_set_up:
    '{by} configuró la conexión con {connection, select, mqtt {el bróker MQTT} other {Home Assistant}}.',
  connection_removed: '{by} quitó la conexión con {connection, select, mqtt {el bróker MQTT} other {Home Assistant}}.',
  house_emptied:
    '{again, select, true {Volvió la conexión y la casa sigue vacía, así que la espera empieza de nuevo.} other {No queda nadie en casa.}}',
  house_occupied:
    '{occupancy, select, home {De nuevo en casa: {devices}.} guests {Hay visitas, así que la casa no cuenta como vacía.} unheard {No se sabe nada de {devices}, así que podría haber alguien.} other {Ya no se localiza a nadie.}}',
  back_expected:
    '{dated, select, true {{member} espera estar de vuelta para {until}.} other {{member} ya no tiene hora de llegada.}}',
  housekeeping_waited:
    'Por ahora la casa se queda como está: {why, select, expected {alguien dijo que volvería pronto} calendar {un calendario dice que alguien está por llegar} other {alguien viene de camino}}.',
  house_kept:
    '{calls, plural, =0 {La casa lleva un rato vacía, y no había nada que apagar ni bajar.} other {La casa lleva un rato vacía, y nadie está por llegar.}}',
  device_left:
    'No se tocó {label}: {why, select, unheard {no respondía} off {no estaba en marcha} saving {ya estaba en su temperatura de ahorro, o más allá} changed {ya no estaba en su temperatura de ahorro} switched_off {se desactivó el cuidado de la casa, así que sigue en su temperatura de ahorro} other {no tiene temperatura de ahorro en el modo en que estaba}}.',
  restore_waited: '{label} no responde, así que sigue en su temperatura de ahorro.',
  lights_turned_off: 'Apagando {devices}.',
  calls_held: 'Esperando un sí para {what}.',
  call_confirmed: '{by} dijo que sí a {what}.',
  call_dropped:
    'Pitchin no llegó a {what}: {why, select, declined {{by} dijo que no} lapsed {nadie respondió en un día} home {alguien llegó antes a casa} guests {hay visitas} other {se desactivó el cuidado de la casa}}.',
  call_ended:
    '{outcome, select, took_effect {Hecho y comprobado: {what}.} sent {Enviado, sin forma de comprobarlo: {what}.} other {{failed}}}',
  cycle_began: '{appliance} se puso en marcha.',
  cycle_too_short:
    '{appliance} solo funcionó {minutes, plural, one {# minuto} other {# minutos}}, y eso no es un ciclo.',
  cycle_finished: '{appliance} terminó tras {minutes, plural, one {# minuto} other {# minutos}}.',
};

export const home: Translation<typeof english.home> = {
  log: {
    report_failed: 'No se pudo guardar lo que informó la casa del hogar {household}. Se reintentará en un minuto.',
  },
};
