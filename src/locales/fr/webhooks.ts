import type * as english from '../en/webhooks.ts';
import { webhooks as inEnglish } from '../en/webhooks.ts';
import type { Translation } from '../translation.ts';

export const webhooks: Translation<typeof english.webhooks> = {
  test: 'Ceci est un test de Pitchin.',
  troubles: {
    bad_address: 'L’adresse doit commencer par https:// ou http://, sans espace, nom d’utilisateur ni mot de passe.',
    forbidden_address:
      'Ce serveur n’a pas le droit d’appeler cette adresse. Sur Internet, il faut https://. La personne qui gère le serveur peut en autoriser d’autres avec --allow-host.',
    unknown_host: 'Aucun hôte ne porte ce nom.',
    no_connection: 'La connexion a échoué. Vérifie l’adresse, et que le destinataire est en marche.',
    no_answer: 'Le destinataire n’a pas répondu à temps.',
    bad_certificate: 'Le certificat du destinataire n’est pas reconnu, ou a expiré.',
    redirected: 'Le destinataire redirige ailleurs (statut {status}). Donne l’adresse vers laquelle il redirige.',
    gone: 'Le destinataire dit que cette adresse n’existe plus (statut 410).',
    rejected: 'Le destinataire a répondu avec le statut {status}.',
    own_fault: 'Pitchin n’a pas pu l’envoyer. Le journal du serveur dit pourquoi.',
  },
  log: inEnglish.log,
};
