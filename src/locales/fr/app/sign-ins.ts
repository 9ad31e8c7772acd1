import type * as english from '../../en/app/sign-ins.ts';
import type { Translation } from '../../translation.ts';

export const signIns: Translation<typeof english.signIns> = {
  title: 'Appareils connectés',
  text: 'Déconnecte un appareil perdu ou inconnu. Si quelqu’un d’autre risque de connaître le mot de passe, change-le aussi.',
  none: 'Aucun appareil n’est connecté.',
  make: '{browser} sur {system}',
  unknown: 'Appareil inconnu',
  current: 'Cet appareil',
  since: 'Connecté {ago}',
  end: 'Déconnecter {name}',
  endOthers: 'Déconnecter les autres',
  endAll: 'Tout déconnecter',
};
