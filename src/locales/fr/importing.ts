import type * as english from '../en/importing.ts';
import type { Translation } from '../translation.ts';

export const importing: Translation<typeof english.importing> = {
  archived: 'Archivée',
  too_slow: 'La lecture du fichier a pris plus de {seconds, number} secondes et a été arrêtée.',
  too_heavy: 'La lecture du fichier demande plus de {limit, number} Mo de mémoire, le maximum que Pitchin lui accorde.',
  reader_stopped:
    'Le fichier n’a pas pu être lu : il est endommagé, ou la machine a manqué de mémoire ou d’espace disque.',
  interrupted: 'L’import a été interrompu. Rien n’a été enregistré.',
  progress:
    '{stage, select, reading {Lecture du fichier} building {Création du foyer} checking {Vérification} other {Enregistrement}}… {done, number, percent}',
};
