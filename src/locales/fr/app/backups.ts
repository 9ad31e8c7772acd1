import type * as english from '../../en/app/backups.ts';
import type { Translation } from '../../translation.ts';

export const backups: Translation<typeof english.backups> = {
  title: 'Sauvegardes',
  hint: 'Revenir à un jour précédent',
  text: 'Le serveur sauvegarde le foyer chaque nuit. Restaurer une sauvegarde annule tout ce qui s’est passé depuis. Les accès et les connexions ne changent pas.',
  none: 'Il n’y a pas encore de sauvegarde. La première sera faite cette nuit.',
  reasons: {
    nightly: 'De nuit',
    manual: 'Faite sur le serveur',
    'before-upgrade': 'Avant une mise à jour',
    'before-restore': 'Avant une restauration',
  },
  restore: 'Restaurer la sauvegarde du {when}',
  confirmTitle: 'Revenir au {when} ?',
  confirmText:
    'Tout ce qui s’est passé depuis est annulé, pour tout le monde. L’état actuel est d’abord sauvegardé, pour que tu puisses y revenir.',
  confirm: 'Restaurer',
  done: 'Le foyer a été restauré.',
};
