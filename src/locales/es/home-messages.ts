import type * as english from '../en/home-messages.ts';
import type { Translation } from '../translation.ts';

export const homeMessages: Translation<typeof english.homeMessages> = {
  lights_off: 'No hay nadie en casa, así que Pitchin ha apagado {devices}.',
  appliance_done: '{appliance} ha terminado.',
  raised: '{appliance} ha terminado. Ahora toca: {chore}.',
  setback: 'No hay nadie en casa. ¿Poner {device} a {setting} ahora, y como estaba cuando vuelva alguien?',
  lights: 'No hay nadie en casa. ¿Apagar {device}?',
  call: '{cause}: ¿{what}?',
  what: '{verb, select, turn_on {encender {device}} turn_off {apagar {device}} run {ejecutar {device}} set_temperature {poner {device} a {setting}} other {ejecutar {service} en {device}}}',
  degrees: '{value, number}°',
  range: '{low, number}–{high, number}°',
  failed:
    'Pitchin intentó {what}, pero {outcome, select, no_effect {no cambió nada.} rejected {Home Assistant lo rechazó: {detail}} unreachable {no pudo conectar con Home Assistant.} forbidden {sus propias reglas prohíben esa llamada.} other {no sabe si funcionó.}}',
  retry: '{failed} Volverá a intentarlo.',
  asked: '¿Debe Pitchin {what}?',
  with: '{what} con {data}',
};
