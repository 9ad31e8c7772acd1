import type * as english from '../en/limits.ts';
import type { Translation } from '../translation.ts';

export const limitRefusals: Translation<typeof english.limitRefusals> = {
  limit_reached: `{of, select,
    members {Un hogar puede tener {limit, number} miembros. Quita uno primero.}
    membersEver {Un hogar puede haber tenido {limit, number} miembros, contando los que se quitaron. Cambia el nombre de uno.}
    chores {Un hogar puede tener {limit, number} tareas, contando las archivadas. Quita una primero.}
    rewards {Un hogar puede tener {limit, number} premios. Quita uno primero.}
    presets {Un hogar puede tener {limit, number} bonificaciones y penalizaciones. Quita una primero.}
    requests {Un miembro puede tener {limit, number} peticiones de premios en espera.}
    goals {Un hogar puede tener {limit, number} metas. Quita una primero.}
    bookings {Un miembro puede tener {limit, number} ausencias programadas. Cancela una primero.}
    overrides {Una tarea puede tener {limit, number} turnos cambiados por adelantado.}
    calls {Un hogar puede tener {limit, number} llamadas a Home Assistant en espera.}
    tokens {Un hogar puede tener {limit, number} tokens. Revoca uno primero.}
    tablets {Un hogar puede tener {limit, number} tabletas de pared. Desvincula una primero.}
    other {Un hogar puede tener {limit, number} como máximo.}}`,
  too_deep: 'El cuerpo de la solicitud tiene más de {limit, number} niveles de anidación.',
  too_slow: 'La solicitud no llegó en {limit, number} segundos. Envíala de nuevo.',
  headers_too_large: 'La dirección y las cabeceras de la solicitud ocupan más de {limit, number} bytes.',
  malformed_request: 'La solicitud no es HTTP válido.',
  too_many_requests:
    '{of, select, address {Sin iniciar sesión, una dirección} other {Una sesión}} puede enviar {limit, number} solicitudes por minuto. Inténtalo de nuevo en un momento.',
  too_many_connections:
    '{of, select, address {Una dirección} other {Este servidor}} puede tener {limit, number} conexiones abiertas. Inténtalo de nuevo en un momento.',
  too_many_streams:
    '{of, select, household {Un hogar} other {Una sesión}} puede tener {limit, number} pantallas en directo abiertas. Cierra una primero.',
  too_many_devices: 'Un miembro puede tener {limit, number} dispositivos. Quita uno primero.',
  too_often: 'Eso se puede pedir {limit, number} veces por hora. Vuelve a intentarlo más tarde.',
  photos_busy: 'Un hogar puede enviar {limit, number} fotos a la vez. Inténtalo de nuevo en un momento.',
};

export const limits: Translation<typeof english.limits> = {
  options: {
    rate_limit: 'solicitudes por minuto para cada sesión; una dirección sin sesión tiene la quinta parte',
    max_connections: 'conexiones abiertas; una dirección tiene la décima parte',
  },
  bad_number: '{flag} debe ser un número entero de {least, number} o más; no vale «{value}».',
};
