import type * as english from '../../en/app/offline.ts';
import type { Translation } from '../../translation.ts';

export const offline: Translation<typeof english.offline> = {
  notSent: 'Pas encore envoyé',
  waiting: '{count, plural, one {# action} other {# actions}} à envoyer',
  waitingText: 'Tout est gardé sur cet appareil, et part dès que Pitchin est joignable.',
  savedMeanwhile: 'En attendant, tes actions sont gardées.',
  keepOpen: 'Ce navigateur ne peut pas les enregistrer, alors garde cette page ouverte.',
  signInToSend:
    'Il reste {count, plural, one {une action} other {# actions}} à envoyer sur cet appareil. L’envoi se fera quand la même personne se reconnectera.',
  undo: 'Annuler « {tap} »',
  photo: 'La photo',
  savePhoto: 'Enregistrer la photo',
  refused: 'Pas pris en compte : {tap} ({member})',
  needsPin: 'Code PIN requis pour envoyer',
  choreGone: 'Cette tâche n’existe plus, donc rien n’a changé.',
  tooLate: 'Ce tour était terminé avant que l’action ait pu être envoyée, donc rien n’a changé.',
  tooLargeForProxy:
    'C’est plus gros que ce que laisse passer le proxy devant Pitchin. La personne qui gère Pitchin peut relever sa limite.',
  dismiss: 'Masquer',
  taps: {
    tick_step: 'Une étape de « {chore} »',
    approve: 'Validation de « {chore} »',
    undo: 'Annulation de « {chore} »',
  },
  install: {
    title: 'Installer l’appli',
    hint: 'Sur ton écran d’accueil, même hors ligne',
    needsHttps: 'Il faut une adresse HTTPS',
    insecure:
      'Cette page est en simple HTTP. Les navigateurs n’installent une appli, ne l’ouvrent sans réseau et n’autorisent ses notifications qu’en HTTPS. Tes actions sont quand même gardées, puis envoyées au retour de la connexion.',
    getHttps:
      'La personne qui gère Pitchin peut ajouter HTTPS en quelques minutes. La page « Installing and offline » du manuel explique comment.',
    framed:
      'Ici, Pitchin s’affiche dans une autre page. Ouvre sa propre adresse dans le navigateur, et installe-le depuis là.',
    safari: 'Touche Partager, puis Sur l’écran d’accueil.',
    menu: 'Ouvre le menu du navigateur, et choisis Installer l’application ou Ajouter à l’écran d’accueil. Si tu ne les vois pas, l’appli est déjà installée, ou ce navigateur ne peut pas l’installer.',
  },
};
