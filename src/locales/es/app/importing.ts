import type * as english from '../../en/app/importing.ts';
import type { Translation } from '../../translation.ts';

export const importing: Translation<typeof english.importing> = {
  offer: 'O empieza con un archivo',
  formats: 'ChoreOps, KidsChores, Donetick, Grocy, Pitchin o una hoja de cálculo',
  template: 'Descargar una hoja para rellenar',
  title: 'Mudanza',
  stage:
    '{stage, select, sending {Enviando el archivo} waiting {Esperando} storing {Guardando} checking {Comprobando} other {Leyendo el archivo}}…',
  refused: 'No se importó el archivo',
  tooLarge: 'Pitchin lee archivos de hasta {limit, number} MB.',
  another: 'Elegir otro archivo',
  which: '¿Cuál es el tuyo?',
  notYet: 'Aún no se ha guardado nada.',
  points: '{count, plural, one {# punto} other {# puntos}}',
  entries: '{count, plural, =0 {Ninguno} one {# entrada} other {# entradas}}',
  lists: { chores: 'Tareas', rewards: 'Premios', goals: 'Metas' },
  notes: 'Conviene saber',
  who: '¿Quién eres?',
  newcomer: 'Otra persona',
  confirm: 'Importar y entrar',
  movedIn: 'Mudanza terminada',
  inviteText: 'Dales a los demás un enlace para entrar, ahora o más tarde.',
  invite: 'Invitar',
  inviteName: 'Invitar a {name}',
  start: 'Ver las tareas de hoy',
};
