import type * as english from '../en/home-assistant.ts';
import { homeAssistant as inEnglish } from '../en/home-assistant.ts';
import type { Translation } from '../translation.ts';

export const homeAssistant: Translation<typeof english.homeAssistant> = {
  troubles: {
    not_set_up: 'Home Assistant n’est pas connecté. Un admin peut le configurer sous Foyer, puis Maison connectée.',
    bad_address:
      'Donne l’adresse qui ouvre Home Assistant dans ton navigateur, comme http://homeassistant.local:8123, sans nom ni mot de passe.',
    forbidden_address:
      'Ce serveur n’a pas le droit de joindre cette adresse. La personne qui le gère peut l’autoriser en le lançant avec --allow-host.',
    unknown_host: 'Le serveur de Pitchin ne trouve pas ce nom. Vérifie-le, ou donne l’adresse IP de Home Assistant.',
    no_connection:
      'Rien ne répond à l’adresse de Home Assistant. Vérifie qu’il est en marche, ainsi que le nom, le port, et http ou https.',
    bad_certificate:
      'Le certificat de cette adresse n’est pas fiable. Utilise le nom pour lequel il a été créé, ou l’adresse http:// de Home Assistant sur ton réseau.',
    not_home_assistant:
      'Quelque chose répond à cette adresse, mais pas comme Home Assistant. Vérifie le port, et http ou https. Un proxy intermédiaire doit laisser passer les WebSockets.',
    turned_away:
      'Cette adresse a refusé Pitchin avant toute connexion. Home Assistant a peut-être banni ce serveur après des échecs de connexion, ou un proxy demande sa propre authentification.',
    no_token:
      'Il faut un jeton. Dans Home Assistant, ouvre ton profil, puis Sécurité, et crée un jeton d’accès longue durée.',
    bad_token:
      'Home Assistant n’accepte pas ce jeton. Dans Home Assistant, ouvre ton profil, puis Sécurité, crée un jeton d’accès longue durée, et saisis-le dans Pitchin.',
    no_supervisor: 'Pitchin ne tourne pas comme appli de Home Assistant : il lui faut donc son adresse et un jeton.',
    no_answer: 'Home Assistant n’a pas répondu à temps.',
    closed: 'Home Assistant a fermé la connexion, comme il le fait en redémarrant.',
    refused: 'Home Assistant a refusé de décrire la maison. Il est peut-être trop ancien pour Pitchin.',
    own_fault: 'Pitchin a eu un problème. Le journal du serveur dit lequel.',
  },
  health: {
    connecting: 'Connexion à Home Assistant.',
    starting: 'Home Assistant démarre. Pitchin attend qu’il ait tout chargé.',
    connected: 'Connecté à Home Assistant.',
    down: '{trouble} Pitchin continue d’essayer, et les tâches marchent comme d’habitude.',
    given_up: '{trouble} Les tâches marchent comme d’habitude.',
  },
  house: {
    off: 'L’intendance est désactivée.',
    no_connection: 'L’intendance attend la connexion à Home Assistant.',
    untracked: 'Personne n’est suivi, la maison ne compte donc jamais comme vide.',
    home: 'Il y a quelqu’un à la maison.',
    guests: 'Il y a des invités, la maison ne compte donc pas comme vide.',
    unheard: 'Pas de nouvelles ({devices}) : il y a peut-être quelqu’un.',
    grace: 'Tout le monde est sorti. Pitchin attend jusqu’à {until}, au cas où quelqu’un reviendrait.',
    due_back:
      'Tout le monde est sorti, mais {why, select, expected {quelqu’un a dit rentrer bientôt. Pitchin attend jusqu’à {until}.} calendar {un agenda indique que quelqu’un va rentrer. Pitchin attend jusqu’à {until}.} other {quelqu’un est sur le chemin du retour.}}',
    kept: 'Tout le monde est sorti, et Pitchin s’est occupé de la maison. Il ne fait plus rien avant le retour de quelqu’un.',
  },
  setback:
    '{owed, select, true {{device} reviendra à {was} dès sa prochaine réponse.} again {{device} n’a pas retrouvé {was}. Prochain essai : {at}.} other {{device} est au réglage réduit, {set}, et reviendra à {was} au retour de quelqu’un.}}',
  appliance: {
    idle: 'À l’arrêt.',
    running: 'En marche depuis {since}.',
    still: 'Au repos. Le cycle comptera comme terminé si cela dure jusqu’à {until}.',
    unheard: 'Pas de nouvelles.',
  },
  expected: '{member} pense rentrer pour {at}.',
  presets: {
    home_connect: {
      name: 'Bosch, Siemens ou Neff (Home Connect)',
      hint: 'Choisis son capteur d’état de fonctionnement (« Operation state »).',
    },
    miele: { name: 'Miele', hint: 'Choisis le capteur qui porte le nom de l’appareil.' },
    lg_thinq: { name: 'LG (ThinQ)', hint: 'Choisis son capteur d’état actuel (« Current status »).' },
    smartthings: {
      name: 'Samsung (SmartThings)',
      hint: 'Choisis son capteur d’état de la machine (« Machine state »).',
    },
    washer_plug: {
      name: 'Un lave-linge sur une prise à mesure',
      hint: 'Choisis le capteur de puissance de la prise, en W ou en kW.',
    },
    dishwasher_plug: {
      name: 'Un lave-vaisselle sur une prise à mesure',
      hint: 'Choisis le capteur de puissance de la prise. Le séchage ne consomme presque rien, l’attente est donc plus longue.',
    },
    dryer_plug: {
      name: 'Un sèche-linge sur une prise à mesure',
      hint: 'Choisis le capteur de puissance de la prise. Les tours anti-froissage sont trop courts pour compter comme un cycle.',
    },
    on_off: {
      name: 'Tout ce qui est allumé pendant son cycle',
      hint: 'Choisis un capteur binaire ou un interrupteur.',
    },
  },
  log: inEnglish.log,
};
