import type * as english from '../../en/app/channels.ts';
import type { Translation } from '../../translation.ts';

export const channels: Translation<typeof english.channels> = {
  title: 'Canaux',
  text: 'Configure un canal une fois pour tout le foyer. Chaque membre s’y connecte ensuite dans ses réglages des messages.',
  names: { whatsapp: 'WhatsApp', telegram: 'Telegram', push: 'Notifications', companion: 'Appli Home Assistant' },
  about: {
    whatsapp: 'Messages et discussion, par ton compte Twilio.',
    telegram: 'Messages et discussion, par ton propre bot. Pas besoin d’adresse publique.',
    push: 'Web Push sur téléphones et ordinateurs, avec des boutons pour répondre. Pas besoin de compte.',
    companion: 'Notifications avec boutons, sur les téléphones qui ont l’appli Home Assistant.',
  },
  failing: '{channel} : il y a un problème',
  states: { off: 'Non configuré', working: 'Configuré', failing: 'En panne' },
  bot: '@{name}',
  lastTried: 'Dernier échec {ago}.',
  lastFailure: 'Dernier problème, {ago} : {sentence}',
  week: 'Sept derniers jours : {counts}.',
  counts: {
    sent: '{count, plural, one {# envoyé} other {# envoyés}}',
    failed: '{count, number} en échec',
    unknown: '{count, plural, one {# peut-être perdu} other {# peut-être perdus}}',
    unreachable: '{count, number} sans destinataire joignable',
  },
  queued: '{count, plural, one {# message} other {# messages}} en attente d’envoi.',
  setUp: 'Configurer',
  setUpTitle: 'Configurer {channel}',
  change: 'Modifier',
  connectMine: 'Me connecter',
  connectFirst: 'Le test t’est envoyé, alors connecte-toi d’abord à ce canal.',
  remove: 'Retirer ce canal',
  removeTitle: 'Retirer {channel} ?',
  removeText: 'Pitchin oublie ses clés et n’envoie plus rien par là. Tous les messages restent dans l’appli.',
  removeConfirm: 'Retirer',
  removed: 'Canal retiré : {channel}',
  whatsapp: {
    noAddress:
      'WhatsApp demande une adresse HTTPS publique où Twilio peut joindre ce serveur, qui n’en a pas. Lance Pitchin avec --public-url, ou utilise Telegram, qui s’en passe.',
    plainAddress: 'Cette adresse n’est pas en HTTPS : les messages circuleraient sur Internet sans protection.',
    webhook: 'Adresse du webhook',
    webhookHint: 'Dans Twilio, colle-la dans le champ « When a message comes in » de ton expéditeur, en POST.',
    account: 'Account SID',
    accountHint: 'Sur la première page de la console Twilio. Il commence par AC.',
    token: 'Auth token',
    tokenKept: 'Laisse vide pour garder celui qui est enregistré.',
    sender: 'Numéro de l’expéditeur',
    senderHint: 'Avec l’indicatif du pays, comme +14155238886.',
    templates: 'Modèles',
    templatesSet: '{count, number} sur {total, number}',
    templatesText:
      'Sans modèles, il n’y a pas de boutons, et rien ne peut être envoyé plus de 24 heures après le dernier message d’un membre. Enregistre ceux-ci dans le Content Template Builder de Twilio, puis colle ici chaque Content SID.',
    templateNames: { notice: 'Avis', done: 'Rappel', approve: 'Validation', question: 'Question' },
    templateType:
      '{approval, select, true {Type {type}. Soumets-le à l’approbation de WhatsApp.} other {Type {type}. Pas besoin d’approbation.}}',
    templateButton: 'Bouton « {title} », avec l’identifiant {id}',
    body: '{name} : texte',
    sid: '{name} : Content SID',
  },
  telegram: {
    text: 'Dans Telegram, envoie /newbot à @BotFather, réponds à ses deux questions, et colle le jeton qu’il te donne.',
    token: 'Jeton du bot',
  },
  push: {
    text: 'Pitchin crée ses propres clés. Les notifications passent, chiffrées, par le service push de l’éditeur de chaque navigateur.',
    contact: 'E-mail de contact',
    contactHint:
      'Les services push y écrivent en cas de problème. Obligatoire, sauf si le serveur a une adresse HTTPS publique.',
  },
  companion: {
    text: 'Les messages passent par ton Home Assistant : il n’y a rien à saisir. Chaque membre choisit ensuite un téléphone dans ses réglages des messages, et quiconque le tient peut répondre en son nom.',
    toHome: 'Connecter Home Assistant',
  },
};

export const reach: Translation<typeof english.reach> = {
  title: 'Moyens de contact',
  none: 'Aucun canal n’est configuré, donc les messages restent dans l’appli. Un admin peut configurer WhatsApp, Telegram, les notifications ou l’appli Home Assistant.',
  toChannels: 'Configurer un canal',
  notLinked: 'Non connecté',
  linked: 'Connecté : {label}',
  stopped: {
    whatsapp: 'Arrêté. Envoie START pour recevoir de nouveau les messages de Pitchin.',
    telegram: 'Arrêté. Débloque le bot et envoie START pour recevoir de nouveau les messages de Pitchin.',
  },
  link: 'Connecter',
  linkTitle: 'Connecter {channel}',
  linkText:
    'Depuis {own, select, true {ton compte {channel}} other {le compte {channel} qu’utilise {name}}}, envoie ce code à {to}. Il sert une seule fois. Expiration : {when}.',
  expired: 'Ce code a expiré. Ferme cette fenêtre et demandes-en un autre.',
  code: 'Code',
  qr: 'Code QR qui ouvre la discussion',
  openChat: 'Ouvrir {channel}',
  nowLinked: 'Canal connecté : {channel}',
  phones: {
    title: '{own, select, true {Ton téléphone} other {Téléphone pour {name}}}',
    text: 'Quiconque tient le téléphone peut répondre à ses notifications {own, select, true {en ton nom} other {pour {name}}}.',
    label: 'Téléphones dans Home Assistant',
    taken: 'Connecté à {name}',
    none: 'Home Assistant ne connaît encore aucun téléphone. Connecte-toi à son appli sur le téléphone, autorise les notifications, puis cherche de nouveau.',
    again: 'Chercher de nouveau',
  },
  unlink: 'Déconnecter',
  unlinked: 'Canal déconnecté : {channel}',
  test: 'Envoyer un test',
  devices: '{count, plural, =0 {Sur aucun appareil} one {Sur # appareil} other {Sur # appareils}}',
  deviceName: '{browser} sur {system}',
  someBrowser: 'Un navigateur',
  someSystem: 'cet appareil',
  thisDevice: 'Cet appareil',
  added: 'Ajouté {ago}',
  removeDevice: 'Retirer {name}',
  turnOn: 'Activer sur cet appareil',
  turnedOn: 'Les notifications sont activées sur cet appareil',
  ownDevice: '{name} les active depuis son propre appareil.',
  obstacles: {
    insecure:
      'Les navigateurs n’autorisent les notifications qu’en HTTPS, et cette page est en simple HTTP. Telegram marche sans.',
    homeScreen:
      'Sur iPhone ou iPad, ajoute d’abord Pitchin à l’écran d’accueil (Partager, puis Sur l’écran d’accueil), et ouvre-le de là.',
    unsupported: 'Ce navigateur ne peut pas afficher les notifications de Pitchin.',
    denied:
      'Les notifications sont bloquées pour ce site. Autorise-les dans les réglages du navigateur, puis réessaie.',
    dismissed: 'Le navigateur n’a pas reçu l’autorisation. Réessaie, et choisis Autoriser.',
    failed: 'Le navigateur n’a pas pu s’abonner aux notifications. Cela arrive en navigation privée, ou sans Internet.',
  },
};
