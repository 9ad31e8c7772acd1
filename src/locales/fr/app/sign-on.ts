import type * as english from '../../en/app/sign-on.ts';
import type { Translation } from '../../translation.ts';

export const signOn: Translation<typeof english.signOn> = {
  continue: 'Continuer avec {provider}',
  failed: 'La connexion n’a pas abouti',
  back: 'Retour',
  title: 'Connexion avec {provider}',
  off: 'Aucun compte associé',
  as: 'Compte associé : {account}',
  connect: 'Associer',
  connectText: 'Confirme ton mot de passe Pitchin, puis connecte-toi là-bas. Les deux moyens marcheront ensuite.',
  disconnect: 'Dissocier',
  disconnectText: 'Ensuite, seul ton mot de passe te connectera, et tes autres appareils seront déconnectés.',
  onlyWayIn:
    'C’est ton seul moyen de connexion. Pour utiliser plutôt un mot de passe, demande un lien à l’admin de ton foyer.',
};
