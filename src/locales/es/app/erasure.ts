import type * as english from '../../en/app/erasure.ts';
import type { Translation } from '../../translation.ts';

export const erasure: Translation<typeof english.erasure> = {
  menu: 'Borrar a un miembro',
  menuHint: 'Para quien pida que se borren sus datos',
  choose: '¿De quién son los datos? No pasa nada hasta que confirmes.',
  nobody: 'No hay nadie más a quien borrar.',
  left: 'Ya no está en el hogar',
  title: '¿Borrar a {name} para siempre?',
  goes: 'Qué se borra',
  goesText:
    'Nombre, imagen y fotos. Las notas suyas o sobre esa persona, sus mensajes, su chat y el chat que la nombra. Accesos, tokens y teléfonos. Cuándo estuvo en casa o fuera. Deja el hogar, si aún está en él.',
  stays: 'Qué se queda',
  staysText: 'Los turnos, relevos y estadísticas quedan como «Antiguo miembro», para que cuadren los de los demás.',
  beyond: 'Adónde no llega',
  beyondText:
    'Las copias de seguridad y exportaciones anteriores, los mensajes ya enviados y los nombres que se pusieron a cosas como tareas o dispositivos.',
  sources: '¿Qué es suyo en Home Assistant?',
  confirm: 'Borrar',
  done: 'Se borraron los datos del miembro.',
};
