import type * as english from '../../en/app/notifications.ts';
import type { Translation } from '../../translation.ts';

export const notifications: Translation<typeof english.notifications> = {
  product: 'Pitchin',
  unreadable: 'Hay novedades en tu buzón.',
  notApplied: 'No cambió nada',
  failed: 'No se pudo completar',
  unreachable: 'No se puede conectar con Pitchin. Revisa tu conexión y vuelve a intentarlo.',
  signedOut: 'No tienes sesión en este dispositivo. Abre Pitchin para iniciarla.',
};
