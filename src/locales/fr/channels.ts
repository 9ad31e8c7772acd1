import type * as english from '../en/channels.ts';
import { channels as inEnglish } from '../en/channels.ts';
import type { Translation } from '../translation.ts';

export const channels: Translation<typeof english.channels> = {
  troubles: {
    not_set_up: 'Ce canal n’est pas configuré. Un admin peut s’en charger.',
    not_linked: 'Aucune discussion ni aucun appareil n’est connecté à ce canal.',
    stopped: 'Les messages ont été arrêtés depuis cette discussion. Il suffit d’y envoyer START pour les réactiver.',
    blocked: 'Cette discussion a bloqué Pitchin. Débloque-le, puis envoie START.',
    bad_address: 'Cette discussion ou cet appareil n’existe plus. Refais la connexion.',
    not_in_sandbox: 'Ce téléphone n’est pas dans la sandbox de Twilio, qu’il faut rejoindre tous les trois jours.',
    window_closed:
      'Après 24 heures sans message de cette discussion, WhatsApp n’accepte qu’un modèle approuvé. Ajoute le modèle « Avis », ou écris à Pitchin depuis la discussion.',
    bad_template: 'Twilio n’a pas accepté le modèle. Vérifie son Content SID et ses variables.',
    bad_sender: 'Twilio ne connaît pas ce numéro comme expéditeur WhatsApp de ce compte.',
    bad_credentials: 'Le service n’a pas accepté le jeton ou la clé.',
    rate_limited: 'Le service a demandé à Pitchin de ralentir.',
    no_connection: 'Le service est injoignable. Vérifie la connexion Internet du serveur.',
    no_answer: 'Le service n’a pas répondu correctement.',
    service_error: 'Le service signale une panne de son côté.',
    interrupted: 'Pitchin a été arrêté pendant l’envoi.',
    rejected: 'Le service a refusé la requête.',
    own_fault: 'Pitchin a eu un problème. Le journal du serveur en dit plus.',
    forbidden_address:
      'Pitchin n’envoie qu’à des adresses HTTPS publiques, sauf si le serveur est lancé avec --allow-host.',
    other_listener:
      'Un autre programme lit les messages de ce bot, ou le bot a un webhook. Donne à Pitchin son propre bot.',
    webhook_silent:
      'Des messages sont arrivés chez Twilio sans être transmis, et Pitchin les a récupérés en retard. Vérifie l’adresse du webhook dans Twilio, et que le serveur est joignable depuis Internet.',
    no_public_url:
      'WhatsApp demande une adresse HTTPS où Twilio peut joindre ce serveur. Lance Pitchin avec --public-url, ou utilise Telegram, qui s’en passe.',
    no_home: 'L’appli mobile passe par Home Assistant, qui n’est pas connecté. Un admin peut le connecter.',
    home_down: 'Home Assistant est injoignable, ou démarre encore.',
    no_phone:
      'Home Assistant ne connaît pas ce téléphone. S’il a été renommé, ou son appli réinstallée, choisis-le de nouveau.',
    phone_taken: 'Ce téléphone est connecté à un autre membre. Un admin peut changer cela.',
  },
  numbered: '{sentence} (Erreur {number}.)',
  statuses: {
    queued: 'En attente d’envoi.',
    sent: 'Envoyé.',
    delivered: 'Distribué.',
    read: 'Lu.',
    failed: 'L’envoi a échoué.',
    unknown: 'Impossible de savoir s’il est arrivé, il n’a donc pas été renvoyé.',
    unreachable: 'Pas envoyé : le canal choisi n’est pas configuré, pas connecté, ou arrêté.',
    stale: 'Il n’était plus utile, il n’a donc pas été envoyé.',
  },
  taps_unheard:
    'Les notifications arrivent sans boutons, car Home Assistant ne signale les appuis qu’à ses administrateurs. Pour en avoir, connecte Pitchin avec le jeton d’un administrateur.',
  stop_words: 'stop stopall unsubscribe arrêt arret désabonner desabonner',
  start_words: 'start unstop démarrer demarrer',
  replies: {
    linked:
      'Bonjour {name} ! Cette discussion est maintenant connectée à « {household} ». Dis-moi ce que tu as fait, ou demande ce qu’il reste aujourd’hui. Envoie STOP quand tu veux pour arrêter mes messages.',
    wrong_code: 'Ce code est faux ou a expiré. Demandes-en un autre.',
    stopped:
      'Je n’enverrai plus rien ici, sauf si tu m’écris. Tes messages restent dans l’appli. Envoie START pour les recevoir de nouveau ici.',
    started:
      'Les messages sont activés dans cette discussion. Envoie STOP pour les arrêter, ou « aide » pour voir ce que je comprends.',
    unreadable: 'Je ne sais lire que les mots que tu écris toi-même, donc rien n’a changé.',
    too_long: 'C’est trop long pour moi, donc rien n’a changé. Essaie un message plus court.',
    lost_tap:
      'Ta réponse m’est arrivée tard et je ne sais pas à quoi elle répond, donc rien n’a changé. Touche le bouton ou envoie-la de nouveau.',
    heard_before:
      'J’ai bien reçu ce message, mais ma réponse s’est perdue. Demande ce qu’il reste aujourd’hui pour faire le point.',
  },
  test: { title: 'Un test de Pitchin', text: 'Bonjour {name} ! Les messages de « {household} » t’arrivent ici.' },
  templates: {
    body: 'Voici des nouvelles des tâches de ton foyer : {message} (Réponds ici, ou envoie STOP pour arrêter ces messages.)',
    done: 'Fait',
    approve: 'Valider',
    not_yet: 'Pas encore',
  },
  options: {
    twilio_url: 'l’adresse de l’API de Twilio, à la place de l’adresse habituelle',
    telegram_url: 'l’adresse de l’API Bot de Telegram, à la place de l’adresse habituelle',
    allow_host:
      'les hôtes (hôte ou hôte:port, séparés par des virgules) que les notifications peuvent joindre, même privés ou en simple HTTP',
    bad_url: 'L’adresse d’un service doit commencer par http:// ou https://, et non « {value} ».',
  },
  log: inEnglish.log,
};
