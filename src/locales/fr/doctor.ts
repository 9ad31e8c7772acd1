import type * as english from '../en/doctor.ts';
import type { Translation } from '../translation.ts';

export const doctor: Translation<typeof english.doctor> = {
  command: 'Vérifie la base de données, les soldes, les envois, les sauvegardes et les connexions, sans rien changer.',
  json: 'afficher les résultats en JSON',
  line: '{ok, select, true {ok    } other {ERREUR}}  {subject} : {message}',
  unchecked: 'Vérification impossible : {cause}',
  checks: {
    database: 'Base de données',
    version: 'Tables',
    integrity: 'Fichier',
    disk: 'Disque',
    clock: 'Horloge',
    household: 'Foyers',
    ledger: 'Soldes',
    outbox: 'Envois',
    backup: 'Sauvegarde',
    home_assistant: 'Home Assistant',
    mqtt: 'MQTT',
    telegram: 'Telegram',
    whatsapp: 'WhatsApp',
    webhook: 'Webhook',
    sign_on: 'OpenID Connect',
  },
  database: {
    sqlite: 'SQLite, dans {file}',
    postgres: 'PostgreSQL répond.',
  },
  version: {
    fine: 'Version {version}, celle qu’attend ce Pitchin.',
    behind:
      '{version, plural, =0 {Les tables de Pitchin manquent. Vérifie que c’est la bonne base.} other {La version # est plus ancienne que celle de ce Pitchin.}} « pitchin serve » les met à jour au démarrage.',
  },
  integrity: {
    fine: 'Il est intact.',
    damaged: 'Il est endommagé. Arrête le serveur et choisis une sauvegarde avec « pitchin restore ».',
  },
  disk: {
    fine: '{free, number} Mo sont libres dans {folder}',
    low: 'Il ne reste que {free, number} Mo dans {folder}. Fais de la place pour {needed, number} Mo, afin que la prochaine sauvegarde tienne.',
  },
  clock: {
    fine: 'Aucun foyer n’est en avance sur elle.',
    behind:
      '{name} en est déjà à {at} et reste à l’arrêt. Règle l’horloge de cette machine ; si elle est juste, arrête le serveur et lance « pitchin rewind-clock ».',
    skewed: 'Elle s’écarte de {minutes, number} min de celle de PostgreSQL. Synchronise les deux machines par NTP.',
  },
  household: {
    fine: 'Chacun peut être chargé et mis à jour.',
    broken:
      'Il ne peut pas être chargé ou mis à jour ({cause}). Lance « pitchin restore » avec --household {id}, et signale-le si personne n’a modifié la base de données.',
  },
  ledger: {
    fine: 'Chaque solde est la somme de ses lignes, et rien n’a été payé deux fois.',
    wrong_balance:
      '{name} a {balance, number}, mais ses lignes font {sum, number}. Restaure le foyer depuis une sauvegarde, et signale-le si personne n’a modifié la base.',
    paid_twice:
      'La ligne {key} paie quelque chose une seconde fois. Restaure le foyer depuis une sauvegarde, et signale-le si personne n’a modifié la base.',
  },
  outbox: {
    fine: 'Rien n’est bloqué, et rien n’a échoué depuis un jour.',
    stuck:
      '{count, plural, one {# message attend} other {# messages attendent}} depuis plus de 15 minutes. {troubled, select, true {{trouble}} other {Vérifie que le serveur tourne.}}',
    failed:
      '{count, plural, one {# message a} other {# messages ont}} échoué depuis un jour. {troubled, select, true {{trouble}} other {Le journal du serveur dit pourquoi.}}',
    unknown:
      '{count, plural, one {# message du dernier jour n’est peut-être pas arrivé} other {# messages du dernier jour ne sont peut-être pas arrivés}} ; rien ne sera renvoyé. Envoie un test depuis les réglages de messages du membre. {trouble}',
  },
  backup: {
    fine: 'La dernière date {hours, plural, =0 {de moins d’une heure} one {d’une heure} other {de # heures}}.',
    not_yet: 'Il n’y en a pas encore. La première sera faite cette nuit.',
    off: 'Les sauvegardes de nuit sont désactivées. {some, select, true {La dernière date de {hours, number} heures.} other {Il n’y en a aucune dans {folder}}}',
    old: 'La dernière date de {hours, number} heures. Lance « pitchin backup », et cherche dans le journal du serveur pourquoi celle de la nuit manque.',
    none: 'Il n’y en a aucune dans {folder}. Vérifie --backups et lance « pitchin backup ».',
  },
  connections: {
    fine: 'Pitchin peut s’y connecter.',
    home: 'Pitchin peut s’y connecter. Sa version est {version}.',
    last_seen: 'La connexion marche, mais la dernière tentative du serveur a échoué. {trouble}',
    webhook: '« {name} » est joignable.',
    webhook_paused: '« {name} » est en pause.',
    webhook_fails:
      '« {name} » échoue. {trouble} {stopped, select, true {Il a été arrêté : relance-le dans l’appli.} other {Un admin peut le tester dans l’appli.}}',
    provider: '{name} répond comme fournisseur.',
    provider_fails: '{name} est inutilisable. Vérifie --oidc-issuer, et qu’il tourne : {cause}',
  },
};
