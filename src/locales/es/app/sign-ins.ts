import type * as english from '../../en/app/sign-ins.ts';
import type { Translation } from '../../translation.ts';

export const signIns: Translation<typeof english.signIns> = {
  title: 'Sesiones abiertas',
  text: 'Cierra la sesión de un dispositivo perdido o desconocido. Si alguien más puede saber la contraseña, cámbiala también.',
  none: 'No hay ninguna sesión abierta.',
  make: '{browser} en {system}',
  unknown: 'Dispositivo desconocido',
  current: 'Este dispositivo',
  since: 'Sesión iniciada {ago}',
  end: 'Cerrar la sesión de {name}',
  endOthers: 'Cerrar las demás',
  endAll: 'Cerrar todas',
};
