import type * as english from '../en/erasure.ts';
import type { Translation } from '../translation.ts';

export const erasure: Translation<typeof english.erasure> = {
  former_member: 'Antiguo miembro',
  command: 'Borra para siempre todo lo que identifica a un miembro.',
  options: {
    yes: 'continuar; no se puede deshacer',
    sources: 'sus personas, rastreadores y calendarios en Home Assistant; por defecto, los que llevan su nombre',
  },
  choice: '{name} ({id}{left, select, true {, ya no está} other {}})',
  which: 'Más de un miembro ha tenido ese nombre: {choices}. Indica su id.',
  unconfirmed:
    'Esto borraría a {name} para siempre: nombre, fotos, notas, mensajes, chat, accesos, teléfonos y ausencias. Sus turnos, puntos y estadísticas se quedarían, sin nombre. Añade --yes para continuar.',
  done: 'Se borraron los datos de {name}. Siguen en las copias de seguridad y exportaciones anteriores hasta que estas se eliminen.',
};
