import type * as english from '../../en/app/erasure.ts';
import type { Translation } from '../../translation.ts';

export const erasure: Translation<typeof english.erasure> = {
  menu: 'Effacer un membre',
  menuHint: 'Pour qui demande l’oubli de ses données',
  choose: 'De qui effacer les données ? Rien ne se passe avant ta confirmation.',
  nobody: 'Il n’y a personne d’autre à effacer.',
  left: 'A quitté le foyer',
  title: 'Effacer {name} pour de bon ?',
  goes: 'Ce qui disparaît',
  goesText:
    'Nom, image et photos. Les notes de cette personne ou à son sujet, ses messages, son chat et le chat qui la nomme. Accès, jetons et téléphones. Ses présences et ses absences. Elle quitte le foyer, si ce n’est déjà fait.',
  stays: 'Ce qui reste',
  staysText:
    'Les tours, les relais et les statistiques restent sous « Ancien membre », pour que ceux des autres soient justes.',
  beyond: 'Ce qui échappe à l’effacement',
  beyondText:
    'Les sauvegardes et les exports antérieurs, les messages déjà envoyés et les noms donnés par exemple aux tâches ou aux appareils.',
  sources: 'Qu’est-ce qui lui appartient dans Home Assistant ?',
  confirm: 'Effacer',
  done: 'Le membre a été effacé.',
};
