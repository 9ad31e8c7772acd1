import type * as english from '../../en/app/importing.ts';
import type { Translation } from '../../translation.ts';

export const importing: Translation<typeof english.importing> = {
  offer: 'Ou pars d’un fichier',
  formats: 'ChoreOps, KidsChores, Donetick, Grocy, Pitchin ou un tableur',
  template: 'Télécharger un tableau à remplir',
  title: 'Emménager',
  stage:
    '{stage, select, sending {Envoi du fichier} waiting {En attente} storing {Enregistrement} checking {Vérification} other {Lecture du fichier}}…',
  refused: 'Le fichier n’a pas été importé',
  tooLarge: 'Pitchin lit des fichiers jusqu’à {limit, number} Mo.',
  another: 'Choisir un autre fichier',
  which: 'Lequel est le tien ?',
  notYet: 'Rien n’est encore enregistré.',
  points: '{count, plural, one {# point} other {# points}}',
  entries: '{count, plural, =0 {Aucun} one {# entrée} other {# entrées}}',
  lists: { chores: 'Tâches', rewards: 'Récompenses', goals: 'Objectifs' },
  notes: 'Bon à savoir',
  who: 'Qui es-tu ?',
  newcomer: 'Quelqu’un d’autre',
  confirm: 'Importer et se connecter',
  movedIn: 'Emménagement terminé',
  inviteText: 'Donne aux autres un lien pour se connecter, maintenant ou plus tard.',
  invite: 'Inviter',
  inviteName: 'Inviter {name}',
  start: 'Voir les tâches du jour',
};
