import type * as english from '../en/api.ts';
import type { Translation } from '../translation.ts';

export const api: Translation<typeof english.api> = {
  title: 'API de Pitchin',
  about:
    'Envoie un jeton d’API dans `Authorization: Bearer …` ; `GET /api/v1/session` indique alors son foyer. Une tâche ou un membre se désigne par son identifiant ou par son nom. Un refus est un problème RFC 9457, dont le `code` est stable et dont le `detail` s’adresse aux humains.',
  commands: 'Commandes',
  views: 'Vues',
  accounts: 'Comptes',
  done: 'Fait.',
  refused: 'Refusé, et rien n’a changé.',
  idempotency_key:
    'Un texte de ton choix. Une requête renvoyée avec la même clé reçoit la première réponse et ne change rien.',
  events: 'Mises à jour en direct, par server-sent events',
  events_about:
    'Chaque `change` est une ligne de l’historique, et son numéro sert d’identifiant à l’événement. `ready` suit ce qui a été manqué. `resync` signifie que trop de choses ont été manquées : relis le tableau. `inbox` signifie que tes propres messages ont changé.',
  hooks: 'Webhooks',
  twilio_message: 'Twilio transmet un message WhatsApp',
  twilio_status: 'Twilio indique ce qu’un message est devenu',
  twilio_about:
    'Réservé à Twilio. Pas besoin de connexion, mais la requête doit être signée avec l’Auth Token du foyer, pour l’adresse publique du serveur.',
  health: 'Indique si le serveur et sa base de données fonctionnent',
};
