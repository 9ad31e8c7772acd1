import type * as english from '../../en/app/notifications.ts';
import type { Translation } from '../../translation.ts';

export const notifications: Translation<typeof english.notifications> = {
  product: 'Pitchin',
  unreadable: 'Il y a du nouveau dans tes messages.',
  notApplied: 'Rien n’a changé',
  failed: 'Ça n’a pas marché',
  unreachable: 'Pitchin est injoignable. Vérifie ta connexion, puis réessaie.',
  signedOut: 'Ta session est fermée sur cet appareil. Ouvre Pitchin pour te connecter.',
};
