import type * as english from '../../en/app/calendars.ts';
import type { Translation } from '../../translation.ts';

export const calendars: Translation<typeof english.calendars> = {
  title: 'Enlaces de calendario',
  text: 'Mira las próximas tareas, y a quién le toca cada una, en el calendario que ya usas.',
  whose: 'Tareas de quién',
  mine: 'Mis tareas',
  everyones: 'Las tareas de todos',
  of: 'Tareas de {name}',
  make: 'Crear un enlace',
  made: 'Creado por {name}, {ago}',
  link: 'Enlace',
  once: 'Solo se muestra ahora. Cualquiera que lo tenga puede leer este calendario.',
  open: 'Abrir en una app de calendario',
  how: 'O añade en tu calendario una suscripción «desde URL» y pega el enlace. Google y Outlook necesitan una dirección accesible desde internet.',
  revoke: 'Revocar el enlace a «{name}»',
  revokeTitle: '¿Revocar este enlace?',
  revokeText: 'Los calendarios que lo usan dejarán de actualizarse.',
  revokeConfirm: 'Revocar',
};
