import type * as english from '../../en/app/mqtt.ts';
import type { Translation } from '../../translation.ts';

export const mqtt: Translation<typeof english.mqtt> = {
  title: 'Les tâches dans Home Assistant',
  text: 'Home Assistant reçoit un appareil par membre, avec des capteurs, des boutons et des événements pour les tableaux de bord et les automatisations.',
  broker: 'Broker MQTT',
  about: 'Il te faut un broker, comme Mosquitto, auquel l’intégration MQTT de Home Assistant est connectée.',
  own: 'Le broker de Home Assistant',
  states: {
    not_set_up: 'Non configuré',
    connecting: 'Connexion…',
    connected: 'Connecté',
    failing: 'Non connecté',
    leaving: 'Retrait en cours',
  },
  working: '{count, number} capteurs, boutons et événements sont sur le broker. Connecté {ago}.',
  failing: 'Un problème est survenu {ago}. Pitchin réessaie, et tout le reste marche en attendant.',
  leaving: 'Pitchin retire ses appareils de Home Assistant. Pour cela, le broker doit être en marche.',
  forget: 'Ne plus attendre',
  forgetTitle: 'Ne plus attendre le broker ?',
  forgetText:
    'Son adresse et son mot de passe sont supprimés maintenant. Tu devras supprimer toi-même les appareils de Pitchin dans Home Assistant.',
  setUp: 'Configurer',
  change: 'Modifier',
  form: {
    own: 'Utiliser le broker de Home Assistant',
    ownHint: 'L’appli Mosquitto broker. Pas besoin d’adresse ni de mot de passe.',
    url: 'Adresse',
    urlHint: 'Par exemple homeassistant.local, ou mqtts://broker.example:8883.',
    username: 'Nom d’utilisateur',
    usernameHint: 'Avec l’appli Mosquitto broker, tout utilisateur de Home Assistant convient.',
    password: 'Mot de passe',
    kept: 'Laisse vide pour garder celui qui est enregistré.',
    prefix: 'Préfixe de découverte',
    prefixHint: 'À changer seulement si tu l’as changé dans Home Assistant.',
    save: 'Connecter',
  },
  remove: 'Retirer la connexion',
  removeTitle: 'Retirer la connexion ?',
  removeText:
    'Les appareils de Pitchin disparaissent de Home Assistant, et les tableaux de bord et automatisations qui les utilisent cessent de marcher.',
  removeConfirm: 'Retirer',
  approvals: {
    title: 'Qui peut faire quoi',
    always:
      'Toute personne ayant accès à Home Assistant ou au broker peut cocher des tâches pour n’importe quel membre.',
    alwaysWithPoints:
      'Toute personne ayant accès à Home Assistant ou au broker peut cocher des tâches et demander des récompenses pour n’importe quel membre.',
    allow: 'Autoriser les commandes de responsable',
    hint: 'Boutons de validation, et automatisations qui valident, sautent, déplacent ou mettent en pause.',
    hintWithPoints:
      'Boutons de validation, et automatisations qui valident, sautent, déplacent, mettent en pause ou donnent des points.',
    warning:
      'MQTT ne dit pas qui a appuyé sur un bouton. Avec cette option, toute personne ayant accès à Home Assistant ou au broker peut agir en responsable, même pour ses propres tâches.',
    inNameOf: 'L’historique attribue tout à {name}.',
  },
  examples: {
    dashboard: 'Tableau de bord',
    dashboardTitle: 'Un tableau de bord pour {household}',
    dashboardHint:
      'Dans Home Assistant, ajoute un tableau de bord vide, modifie-le, choisis « Éditeur de configuration » et colle ceci. Recopie-le après avoir ajouté des tâches ou des membres.',
    automations: 'Exemples d’automatisations',
    automationsHint: 'Dans Home Assistant, crée une automatisation, choisis « Modifier en YAML » et colles-en une.',
    show: 'Voir le YAML',
    copy: 'Copier',
    download: 'Télécharger',
    notCopied: 'Ce navigateur a refusé de le copier. Télécharge-le plutôt.',
  },
  topics: {
    title: 'Pour tes propres automatisations',
    command: 'Sujet des commandes',
    commandHint: 'Accepte du JSON, comme {example}.',
    answer: 'Sujet des réponses',
  },
};
