import type * as english from '../en/operator.ts';
import type { Translation } from '../translation.ts';

export const cli: Translation<typeof english.cli> = {
  about: 'Les tâches du foyer, auto-hébergées, pour les familles et les colocations.',
  commands: {
    serve: 'Lancer le serveur et l’appli.',
    simulate: 'Jouer des scénarios sur une base jetable et une horloge simulée.',
    import:
      'Créer un foyer à partir d’un fichier de foyer, d’un export, d’un tableau, ou d’un fichier de KidsChores, ChoreOps, Donetick ou Grocy.',
    export: 'Afficher un foyer en JSON, sans ses secrets.',
    reset_password: 'Afficher un lien à usage unique pour qu’un membre choisisse un nouveau mot de passe.',
    new_household: 'Afficher un lien à usage unique qui crée un autre foyer.',
    rewind_clock: 'Ramener un foyer à la bonne heure après une horloge très en avance.',
  },
  options: {
    data: 'le dossier de données',
    database_url: 'une adresse PostgreSQL, à utiliser à la place de SQLite',
    host: 'l’adresse d’écoute',
    port: 'le port d’écoute ; 0 en choisit un libre',
    public_url: 'l’adresse à laquelle on ouvre l’appli',
    trust_proxy: 'les proxys dont X-Forwarded-For fait foi : adresses IP ou plages, « loopback » ou « private »',
    ingress_port: 'un second port, réservé à l’ingress de Home Assistant',
    ingress_from: 'la seule adresse IP à laquelle répond le port d’ingress ; par défaut celle du Supervisor',
    supervisor_url: 'l’adresse du Supervisor de Home Assistant',
    link_port: 'le port du serveur, pour le lien affiché',
    demo: 'ajouter un foyer d’exemple déjà bien rempli, dans un dossier jetable si aucun n’est donné',
    time_zone: 'le fuseau horaire du foyer, comme Europe/Paris',
    part: 'le cercle Donetick ou la feuille à importer, si le fichier en a plusieurs',
    dry_run: 'dire ce qui serait créé, sans rien enregistrer',
    household: 'l’identifiant du foyer ; nécessaire s’il y en a plusieurs',
    timeline: 'afficher aussi tout ce qui s’est passé',
  },
  listening: 'Pitchin tourne sur {url}',
  ingress_only:
    'Ce port est réservé à l’ingress de Home Assistant. Ouvre Pitchin depuis la barre latérale, ou sur son propre port.',
  set_up_link: 'Crée ton foyer avec ce lien à usage unique :\n{link}',
  demo_sign_in:
    'Pour te connecter comme {name} ({role, select, member {membre} other {admin}}) : identifiant « {username} », mot de passe « {password} »',
  imported:
    '{dry, select, true {Serait importé} other {Importé}} : « {name} », depuis {format, select, household {un fichier de foyer} export {un export de Pitchin} kidschores {KidsChores} donetick {Donetick} grocy {Grocy} spreadsheet {un tableau} other {ChoreOps}}, avec {members, plural, one {# membre} other {# membres}}, {chores, plural, one {# tâche} other {# tâches}} et {waiting, plural, one {# vérification en attente} other {# vérifications en attente}}, dans le fuseau {zone}.',
  note: '- {text}',
  nothing_stored: 'Rien n’a été enregistré.',
  household_id: 'L’identifiant du foyer est {id}.',
  admin_link: 'Lance le serveur, puis connecte-toi comme {name} avec ce lien à usage unique :\n{link}',
  reset_link: '{name} peut choisir un nouveau mot de passe avec ce lien à usage unique :\n{link}',
  rewound: '« {name} » est de nouveau à la bonne heure.',
  household_choice: '{id} ({name})',
};

export const failures: Translation<typeof english.failures> = {
  no_data: 'Il n’y a pas de données Pitchin dans {folder} : indique le bon dossier avec --data.',
  unwritable_folder:
    'Impossible d’écrire dans le dossier de données {folder} : {code, select, EACCES {l’accès est refusé} EPERM {l’accès est refusé} EROFS {il est en lecture seule} ENOTDIR {une partie de ce chemin est un fichier} EEXIST {c’est un fichier} ENOSPC {le disque est plein} ENOENT {il ne peut pas être créé là} other {aucun fichier ne peut y être créé}}.',
  folder_in_use: 'Un autre Pitchin utilise le dossier de données {folder} : arrête-le d’abord.',
  database_in_use:
    '{count, plural, one {# serveur utilise} other {# serveurs utilisent}} cette base de données : {count, plural, one {arrête-le} other {arrête-les}} d’abord, ou restaure un seul foyer.',
  bad_database: 'Impossible d’ouvrir la base de données {file} : {cause}.',
  newer_database: 'Cette base de données vient d’un Pitchin plus récent : fais la mise à jour avant de l’ouvrir.',
  unwritable_backups:
    'Impossible d’écrire dans le dossier des sauvegardes, {folder} ({code}) : indique un autre dossier avec --backups.',
  backup_failed: 'Aucune sauvegarde n’a pu être faite dans {folder} : {cause}.',
  bad_backup:
    '{file} n’est pas une sauvegarde de Pitchin, ou est endommagé ({cause}). Pour un export, utilise « pitchin import ».',
  damaged_backup: 'La sauvegarde {file} est endommagée : choisis-en une autre.',
  newer_backup: 'Cette sauvegarde vient d’un Pitchin plus récent : fais la mise à jour avant de la restaurer.',
  empty_backup: 'Cette sauvegarde ne contient aucun foyer.',
  bad_backup_time: 'L’heure de la sauvegarde doit s’écrire comme 03:30, ou « off », et non « {value} ».',
  restore_what: 'Indique quoi restaurer : --all pour tout le serveur, ou --household avec {choices}.',
  not_in_backup: 'Cette sauvegarde n’a pas de foyer avec l’identifiant « {id} ».',
  restore_conflict:
    'Un autre foyer de ce serveur utilise déjà les noms de connexion ou les comptes de messagerie de ce foyer. Exporte-le depuis son serveur, puis importe-le ici.',
  bad_database_url: 'L’adresse de la base de données doit commencer par postgres://.',
  no_postgres: 'Impossible d’utiliser la base PostgreSQL : {cause}.',
  cannot_listen:
    'Impossible d’écouter sur {host}, port {port} : {code, select, EADDRINUSE {ce port est déjà pris ; choisis-en un autre avec {flag}} EACCES {l’accès est refusé} EADDRNOTAVAIL {ce n’est pas une adresse de cette machine} ENOTFOUND {ce nom d’hôte est inconnu} EAI_AGAIN {ce nom d’hôte est inconnu} other {{code}}}.',
  bad_port: 'Le port doit être un nombre entier de 0 à 65535, et non « {value} ».',
  bad_proxy:
    'Un proxy de confiance est une adresse IP, une plage comme 10.0.0.0/8, « loopback » ou « private », et non « {value} ».',
  bad_address: '« {value} » n’est pas une adresse IP.',
  bad_app_options: '{file} doit contenir un objet JSON : enregistre de nouveau la configuration de l’appli.',
  bad_app_option: '{file} : « {option} » doit être du texte.',
  bad_public_url: 'L’adresse publique doit commencer par http:// ou https://, et non « {value} ».',
  unreadable_file:
    'Impossible de lire {file} : {code, select, ENOENT {ce fichier n’existe pas} EISDIR {c’est un dossier} EACCES {l’accès est refusé} EFBIG {il est trop gros} other {{code}}}.',
  unwritable_output:
    'La sortie est incomplète : {code, select, ENOSPC {le disque est plein} EDQUOT {le quota du disque est atteint} EFBIG {le fichier est trop gros} other {l’écriture a échoué ({code})}}.',
  in_file: '{file} : {problem}',
  as_said: '{text}',
  no_households: 'Il n’y a pas encore de foyer.',
  which_household: 'Il y a plusieurs foyers, indiques-en un avec --household : {choices}.',
  unknown_household: 'Aucun foyer n’a l’identifiant « {id} ».',
  unknown_member: 'Il n’y a pas de membre « {name} » dans ce foyer, seulement {choices}.',
  not_ahead: '« {name} » n’est pas en avance sur l’horloge : il n’y a rien à corriger.',
  unexpected: 'Pitchin n’a pas pu terminer : {cause}.',
};

export const simulate: Translation<typeof english.simulate> = {
  ok: 'ok {name}',
  failed: 'ÉCHEC {name}',
  totals: 'Réussis : {passed}, en échec : {failed}',
  step: '  étape {number}, ligne {line}, à {at} :',
  mismatch: '    {what} : attendu {expected}, trouvé {found}',
  accepted: 'aucun refus',
  refused: '{code} ({detail})',
  absent: 'rien de tel',
  delivery: '{member} a reçu : {text}',
  reply: '{member} a dit « {text} », et a reçu : {reply}',
  event: '  {at}  {sentence}',
  two_actions: 'Une étape ne peut avoir qu’une action, mais celle-ci a {actions}.',
  time_goes_back: 'Une étape ne peut pas remonter le temps jusqu’à {at}.',
  server_stopped: 'Quand le serveur est arrêté, une étape ne peut que laisser passer le temps ou le lancer.',
  server_running: 'Le serveur tourne déjà.',
  nothing_to_resend: 'Il n’y a pas de commande précédente à renvoyer.',
  refused_without_command: '« refused » demande une commande dans la même étape.',
};
