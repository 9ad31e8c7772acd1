import type * as english from '../../en/app/calendars.ts';
import type { Translation } from '../../translation.ts';

export const calendars: Translation<typeof english.calendars> = {
  title: 'Liens d’agenda',
  text: 'Retrouve les prochaines tâches, et à qui c’est le tour, dans ton agenda habituel.',
  whose: 'Les tâches de qui',
  mine: 'Mes tâches',
  everyones: 'Les tâches de tous',
  of: 'Tâches pour {name}',
  make: 'Créer un lien',
  made: 'Créé par {name}, {ago}',
  link: 'Lien',
  once: 'Il ne s’affiche que maintenant. Toute personne qui l’a peut lire cet agenda.',
  open: 'Ouvrir dans un agenda',
  how: 'Ou, dans ton agenda, ajoute un abonnement « à partir de l’URL » et colle le lien. Google et Outlook ont besoin d’une adresse joignable depuis Internet.',
  revoke: 'Révoquer le lien vers « {name} »',
  revokeTitle: 'Révoquer ce lien ?',
  revokeText: 'Les agendas qui l’utilisent ne seront plus mis à jour.',
  revokeConfirm: 'Révoquer',
};
