import type * as english from '../en/backups.ts';
import type { Translation } from '../translation.ts';

export const backups: Translation<typeof english.backups> = {
  commands: {
    backup: 'Tout sauvegarder maintenant, même si le serveur tourne.',
    restore: 'Restaurer tout le serveur, ou un foyer, depuis une sauvegarde. Sans fichier, lister les sauvegardes.',
  },
  options: {
    backups: 'le dossier des sauvegardes ; par défaut « backups » dans le dossier des données',
    time: 'l’heure de la sauvegarde de nuit, selon l’horloge de cette machine ; ou « off »',
    all: 'tout remplacer sur le serveur',
    household: 'ne remplacer que ce foyer',
  },
  made: 'Sauvegardé dans {file}',
  none: 'Il n’y a pas encore de sauvegarde dans {folder}.',
  replaced: 'L’état précédent se trouve dans {file}',
  set_aside: 'La base de données n’a pas pu être ouverte, et a été déplacée vers {file}',
  restored:
    '{count, plural, one {# foyer restauré} other {# foyers restaurés}}. Le temps écoulé depuis la sauvegarde ne pénalise personne.',
};
