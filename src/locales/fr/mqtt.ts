import type * as english from '../en/mqtt.ts';
import { mqtt as inEnglish } from '../en/mqtt.ts';
import type { Translation } from '../translation.ts';

export const mqtt: Translation<typeof english.mqtt> = {
  troubles: {
    bad_address:
      'Ce n’est pas l’adresse d’un broker. Écris-la comme homeassistant.local, mqtt://192.168.1.10:1883 ou mqtts://broker.example, sans nom d’utilisateur ni mot de passe.',
    forbidden_address:
      'Ce serveur n’a pas le droit de joindre cette adresse. La personne qui le gère peut autoriser l’hôte avec --allow-host.',
    unknown_host: 'Aucune machine ne porte ce nom. Vérifie l’orthographe, ou donne son adresse IP.',
    no_connection: 'Rien ne répond à cette adresse et sur ce port. Vérifie-les, et que le broker est en marche.',
    no_answer: 'Aucun broker MQTT n’a répondu. Vérifie le port : en général 1883 pour mqtt://, et 8883 pour mqtts://.',
    bad_certificate:
      'Le certificat du broker n’est pas reconnu, a expiré, ou porte un autre nom. Si tu l’as créé toi-même, lance Pitchin avec NODE_EXTRA_CA_CERTS.',
    bad_login: 'Le broker n’a pas accepté le nom d’utilisateur et le mot de passe.',
    old_broker: 'Ce broker ne parle pas MQTT 5. Prends-en un plus récent, comme Mosquitto 2.',
    not_allowed:
      'Le broker a refusé un message. Son utilisateur doit pouvoir lire et écrire sous pitchin/ et sous le préfixe de découverte.',
    none_provided:
      'Home Assistant ne propose aucun broker. Installe et démarre son appli Mosquitto broker, ou donne une adresse.',
    lost: 'La connexion au broker a été perdue.',
    taken_over:
      'Un autre Pitchin s’est connecté au broker avec ce même foyer, par exemple celui d’où il a été exporté. Arrête l’un des deux.',
    own_fault: 'Pitchin a eu un problème. Le journal du serveur en dit plus.',
  },
  models: { household: 'Foyer', member: 'Membre' },
  names: {
    claim: 'Cocher {name}',
    approve: 'Valider {name}',
    disapprove: 'Renvoyer {name}',
    due_today: 'À faire aujourd’hui',
    overdue: 'En retard',
    waiting: 'À vérifier',
    points: 'Solde',
    rank: 'Rang',
    goal: 'Objectif {name}',
    reward: 'Récompense {name}',
    redeem: 'Demander {name}',
    approve_reward: 'Accorder {name}',
    disapprove_reward: 'Refuser {name}',
    events: 'Événements',
    answers: 'Réponses',
  },
  unit: 'points',
  status:
    '{state, select, claimed {En attente} claimed_in_part {En partie en attente} approved {Fait} approved_in_part {En partie fait} overdue {En retard} completed_by_other {Fait par {who}} paused {Absence} taken_over {Pris par {who}} not_your_turn {C’est à {who}} not_in_claim_window {Trop tôt} too_late {Trop tard} not_owed {Rien à faire} due {Bientôt} other {À faire}}',
  reward_status:
    '{state, select, requested {Demandée} out_of_stock {Épuisé} not_enough_points {Encore {missing}} other {{cost}}}',
  dashboard: {
    today: 'Aujourd’hui',
    chores: 'Tâches',
    rewards: 'Récompenses',
    approve: 'Valider {name} pour {who}',
    not_yet: 'Pas encore : {name} pour {who}',
    confirm: 'Obtenir {name} ?',
  },
  automations: {
    miss: {
      alias: 'Prévenir quand une tâche est manquée',
      hint: 'Affiche une notification dans Home Assistant à chaque oubli. Mets une enceinte ou une lumière à la place.',
      title: 'Une tâche a été manquée',
    },
    tag: {
      alias: 'Cocher une tâche avec un tag',
      hint: 'Scanner un tag NFC ou un code QR coche une tâche. Indique l’identifiant de ton tag, puis la tâche et le membre voulus, par nom ou par identifiant.',
      chore: 'Vaisselle',
      member: 'Ana',
    },
    evening: {
      alias: 'Lister ce qui reste à 19:00',
      hint: 'Affiche une notification avec les tâches qui restent à faire aujourd’hui, s’il y en a.',
      title: 'Reste à faire aujourd’hui',
    },
  },
  log: inEnglish.log,
};
