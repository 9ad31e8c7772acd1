import type * as english from '../../en/app/photos.ts';
import type { Translation } from '../../translation.ts';

export const photos: Translation<typeof english.photos> = {
  of: 'Photo : {name}',
  yours: 'Ta photo',
  required: 'Une photo est demandée',
  optional: 'Ajoute une photo si tu veux',
  take: 'Prendre une photo',
  retake: 'En prendre une autre',
  choose: 'Choisir une photo',
  send: 'Fait, envoyer la photo',
  without: 'Fait, sans photo',
  usePhoto: 'Utiliser une photo',
  delete: 'Supprimer cette photo',
  deleteForGood: 'La supprimer pour de bon',
  unreadable: 'Ce fichier ne peut pas être lu comme une photo. Choisis un JPEG, un PNG ou un WebP.',
  setting: {
    title: 'Preuve en photo',
    off: 'Non',
    offHint: 'Un geste suffit pour cocher.',
    optional: 'Facultative',
    optionalHint: 'La personne qui la fait peut ajouter une photo.',
    required: 'Obligatoire',
    requiredHint:
      'Seulement avec une photo, dans l’appli ou sur la tablette murale. Une personne qui valide peut quand même la cocher pour quelqu’un d’autre.',
  },
};
