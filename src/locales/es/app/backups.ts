import type * as english from '../../en/app/backups.ts';
import type { Translation } from '../../translation.ts';

export const backups: Translation<typeof english.backups> = {
  title: 'Copias de seguridad',
  hint: 'Volver a un día anterior',
  text: 'El servidor guarda una copia del hogar cada noche. Restaurar una deshace todo lo ocurrido desde entonces. Los accesos y las conexiones no cambian.',
  none: 'Todavía no hay copias. La primera se hace esta noche.',
  reasons: {
    nightly: 'Nocturna',
    manual: 'Hecha en el servidor',
    'before-upgrade': 'Antes de una actualización',
    'before-restore': 'Antes de una restauración',
  },
  restore: 'Restaurar la copia de {when}',
  confirmTitle: '¿Volver a {when}?',
  confirmText:
    'Se deshace todo lo ocurrido desde entonces, para todo el hogar. Antes se guarda una copia de lo que hay ahora, para que puedas volver.',
  confirm: 'Restaurar',
  done: 'Hogar restaurado.',
};
