import type * as english from '../en/files.ts';
import type { Translation } from '../translation.ts';

export const files: Translation<typeof english.files> = {
  where: {
    line: 'Ligne {line} : {cause}',
    chore: 'Tâche « {chore} » : {cause}',
    line_and_chore: 'Ligne {line}, tâche « {chore} » : {cause}',
  },
  problems: {
    empty: 'Le fichier est vide.',
    too_large: 'Le fichier dépasse {limit, number} Mo, le maximum que lit Pitchin.',
    yaml_too_large: 'Le fichier dépasse {limit, number} Mo, le maximum que Pitchin lit en YAML.',
    yaml_too_long: 'Le fichier a plus de clés et de valeurs que Pitchin n’en lit en YAML : enregistre-le en JSON.',
    json_too_long: 'Le fichier dépasse {limit, number} valeurs, le maximum que lit Pitchin.',
    json_too_many_keys: 'Le fichier dépasse {limit, number} clés différentes, le maximum que lit Pitchin.',
    large_and_no_export:
      'Le fichier dépasse {limit, number} Mo et ne commence pas comme un export de Pitchin. Aucun autre fichier texte ne peut être aussi gros.',
    not_text: 'Ce n’est pas un fichier texte : Pitchin lit le YAML, le JSON et le CSV.',
    damaged_text: 'Le texte est abîmé, ou mélange deux encodages : enregistre de nouveau le fichier en UTF-8.',
    cut_short: 'Le JSON s’arrête avant la fin : le fichier a sans doute été tronqué.',
    bad_json:
      'Le JSON est incorrect vers « {near} » : cherche une virgule, un guillemet ou un crochet en trop ou en moins.',
    bad_yaml:
      'Le YAML est incorrect vers « {near} »{cause, select, tab { : indente avec des espaces, pas des tabulations} indent { : vérifie l’indentation, et que chaque crochet est fermé} colon { : vérifie l’indentation, et mets entre guillemets le texte qui contient un deux-points} missing { : il manque un guillemet, un crochet, une virgule, un tiret ou un deux-points} quote { : mets entre guillemets le texte qui commence par un symbole} fence { : retire les lignes d’accents graves} comment { : retire ce commentaire} no_break_space { : la ligne a une espace insécable là où il en faut une normale} other {}}.',
    duplicate_key: '« {name} » figure deux fois au même endroit.',
    bad_key: 'Une clé doit être du texte simple, pas une liste ni un ensemble de clés et de valeurs.',
    too_deep: 'Le fichier a plus de {limit, number} niveaux d’imbrication.',
    alias_bomb: 'Les alias du fichier (*nom) se répètent trop, ou renvoient à eux-mêmes.',
    unknown_alias:
      '« *{name} » renvoie à une ancre qui n’est pas définie plus haut : si c’est du texte, mets-le entre guillemets.',
    not_keys: 'Le fichier doit contenir un ensemble de clés et de valeurs, comme « members » et « chores ».',
    not_a_number:
      '« {setting} » doit être un simple nombre comme 12.5, sans guillemets ni virgule, et non « {value} ».',
    wrong_entry:
      'Chaque élément de « {setting} » doit être {expected, select, string {du texte} number {un nombre} array {une liste} other {un ensemble de clés et de valeurs}}.',
    unrecognised:
      'Ce n’est ni un fichier de foyer, ni un export de Pitchin, ni un tableau de tâches, ni un fichier de KidsChores, ChoreOps, Donetick ou Grocy.',
    several_documents:
      'Le fichier contient {count, number} documents, séparés par « --- », et un import n’en prend qu’un.',
    no_time_zone:
      'Le fichier ne donne pas le fuseau horaire du foyer : indique-le, par exemple --time-zone Europe/Paris.',
    newer_export:
      'Cet export est au format {version, number}, et ce Pitchin lit jusqu’au format {known, number} : mets d’abord Pitchin à jour.',
    edited_export:
      '« {setting} » a été modifié et ne correspond plus au « state » de l’export : annule la modification, ou supprime la clé « state » pour importer le fichier comme un nouveau foyer, sans son historique.',
    dangling_id: 'L’export est abîmé : « {setting} » renvoie à « {id} », qui n’y figure pas.',
    repeated_id: 'L’export est abîmé : « {setting} » contient deux fois « {id} ».',
    out_of_sequence:
      'L’export est abîmé : dans « {setting} », la ligne numéro {sequence, number} n’est pas à sa place.',
    wrong_balance:
      'L’export est abîmé : {name} a un solde de {balance, number}, mais son relevé totalise {sum, number}.',
    wrong_holds: 'L’export est abîmé : les demandes de « {name} » dépassent le stock.',
    no_admin: 'L’export est abîmé : son foyer n’a pas d’admin.',
    device_diagnostics:
      'Ce sont les diagnostics de l’appareil d’une seule personne : utilise « Télécharger les diagnostics » sur l’intégration elle-même, qui couvre tout le foyer.',
    fragment:
      'Ce fichier ne contient que des badges et des succès, sans personnes ni tâches : importe plutôt la sauvegarde, le fichier de stockage ou les diagnostics de l’intégration.',
    unknown_database:
      'Cette base SQLite ne vient ni de Donetick ni de Grocy. Si son programme tourne, arrête-le et recopie le fichier.',
    damaged_database: 'La base de données est abîmée ou tronquée : arrête son programme, et recopie le fichier.',
    database_too_large:
      'La base de données a plus de {rows, number} lignes ou de {megabytes, number} Mo à importer, le maximum que lit Pitchin.',
    which_circle: 'Choisis un des cercles de la base, par exemple --part 1 : {choices}.',
    no_people: 'Il n’y a personne dans ce fichier, donc aucun foyer à importer.',
    too_many_members: 'Le fichier compte {count, number} personnes, et un foyer peut en avoir {limit, number} au plus.',
    too_many_others:
      'Le fichier compte {count, number} {what, select, rewards {récompenses} presets {bonus et pénalités} other {badges, succès et défis}}, et un foyer peut en avoir {limit, number}.',
    too_many_chores: 'Le fichier compte {count, number} tâches, et un foyer peut en avoir {limit, number} au plus.',
  },
  notes: {
    encoding_guessed: 'Le fichier n’est pas en UTF-8, il a donc été lu en Windows-1252 : vérifie les noms accentués.',
    zone_replaced: 'Le fuseau horaire du fichier est {file} ; {given} l’a remplacé, comme demandé.',
    zone_kept:
      'Un export garde son fuseau horaire, {file}, donc {given} n’a pas servi. Tu pourras le changer après l’import.',
    scenario: 'C’est un scénario : son foyer a été lu, sans son début ni ses étapes.',
    admin_chosen: 'Tout foyer a besoin d’un admin : c’est maintenant {name}.',
    admin_added: 'Tout foyer a besoin d’un admin et le fichier n’a aucun adulte : un membre « {name} » a été ajouté.',
    kidschores_left_out:
      'Soldes, totaux, séries et distinctions sont conservés, et rien n’est payé une seconde fois. Laissés de côté : les chiffres par jour, semaine, mois et année, la série quotidienne globale de chaque membre, et les destinataires des notifications.',
    past_brought_in: 'Historique : {count, plural, one {# ligne} other {# lignes}}. Rien n’est payé une seconde fois.',
    donetick_left_out:
      'Laissés de côté : mots de passe, minuteurs, sous-tâches cochées, couleurs des étiquettes, détail des échanges de points et destinataires des notifications.',
    grocy_left_out:
      'Laissés de côté : mots de passe, images, et tout sauf les corvées et les tâches. Points et validations sont désactivés, car Grocy n’en a pas.',
    brought_in: 'Et aussi : {things}.',
  },
  moved: {
    merged:
      'Deux fiches, l’une pour faire les tâches et l’autre pour les valider, ne font plus qu’un membre : {names}.',
    renamed: 'Un numéro a été ajouté, car le nom était déjà pris : {names}.',
    now_approves: 'Gérer ne permettait pas de valider ; le rôle d’admin permet maintenant les deux : {names}.',
    multiplier_changed: 'Le multiplicateur suit maintenant le plus haut rang obtenu, et a donc changé pour : {names}.',
    labels_dropped: 'Seules les tâches ont des étiquettes, qui ont donc été retirées de : {names}.',
    worthless: 'Sans valeur en points, donc laissés de côté : {names}.',
    request_dropped:
      'Une demande met maintenant son prix de côté. Celles-ci sont écartées, faute de points ou parce que la récompense n’est pas proposée : {names}.',
    goal_approximated:
      'La règle n’a pas pu être copiée telle quelle, vérifie donc celle qui a été choisie à la place : {names}.',
    goal_ended:
      'Leurs membres, leurs tâches ou l’objectif qu’ils comptent ont disparu, ils ne peuvent donc plus être gagnés : {names}.',
    multiplier_dropped: 'Seul un rang peut multiplier les points, ces objectifs ne le font donc plus : {names}.',
    prize_gone:
      'Une récompense, un bonus ou une pénalité qui n’est plus dans le fichier a été retiré du lot de : {names}.',
    goal_granted: 'Déjà mérités mais pas encore remis, ils sont maintenant acquis, sans lot versé : {names}.',
    award_gone: 'Ces badges avaient été gagnés puis supprimés, et sont laissés de côté : {names}.',
    upkeep_restarted: 'Le maintien du plus haut rang repart de zéro aujourd’hui, sans retard, pour : {names}.',
    same_workflow:
      '{count, plural, one {Ne pouvait pas cocher ses tâches, et le fait} other {Ne pouvaient pas cocher leurs tâches, et le font}} maintenant comme tout le monde : {names}.',
    assignee_gone: 'Une personne qui n’est plus dans le fichier a été retirée de ces tâches : {names}.',
    description_cut: 'La description, trop longue, a été raccourcie : {names}.',
    list_cut: 'Il y avait trop d’étiquettes ou de sous-tâches, et les dernières sont laissées de côté : {names}.',
    not_a_member: 'Comptes désactivés, ou pas encore acceptés dans le cercle, donc laissés de côté : {names}.',
    now_shared: 'Ces tâches étaient privées, et tout le foyer les voit maintenant : {names}.',
    turns_in_order: 'Ces tâches étaient tirées au sort, et tournent maintenant dans l’ordre : {names}.',
    turns_by_done:
      'Ces tâches allaient à qui en avait reçu le moins, et vont maintenant à qui les a le moins faites : {names}.',
    stock_dropped: 'Ces tâches ne consomment plus de produit : {names}.',
    on_demand:
      'Ces tâches étaient déclenchées par un objet. Elles attendent maintenant un appareil, une automatisation ou un responsable : {names}.',
    adaptive: 'Ces tâches apprenaient leur rythme, et reviennent maintenant après leur intervalle habituel : {names}.',
    now_on_calendar: 'Ces tâches se comptaient depuis la dernière fois, et suivent maintenant le calendrier : {names}.',
    starts_today: 'Ces tâches se répètent mais n’avaient pas de date, elles commencent donc aujourd’hui : {names}.',
    schedule_dropped: 'L’horaire était illisible, ces tâches ne se répètent donc plus : {names}.',
    deadline_dropped:
      'Ces tâches avaient une limite après leur échéance, et restent maintenant en retard tant qu’elles ne sont pas faites : {names}.',
    undated:
      'Ces tâches se répètent mais n’avaient pas d’échéance. Elles sont maintenant à faire pour la fin de journée, et jamais en retard : {names}.',
    partly_undated:
      'Seules certaines personnes avaient une échéance. Pour les autres, ces tâches sont maintenant à faire pour la fin de journée : {names}.',
    sunday_guessed: 'Chaque semaine, sans jour indiqué : le dimanche a été choisi : {names}.',
    period_end_guessed: 'Faute de date, le dernier jour du mois, du trimestre ou de l’année a été choisi : {names}.',
    weekdays_win:
      'L’échéance ne tombait pas sur un des jours choisis. Les jours et l’heure ont été conservés : {names}.',
    weekdays_dropped:
      'Ces tâches se comptent depuis la dernière fois, leurs jours de semaine ne s’appliquent donc plus : {names}.',
    schedule_approximated:
      'L’horaire n’a pas pu être copié tel quel, vérifie donc celui qui a été choisi à la place : {names}.',
    reset_at_midnight: 'Faute d’échéance répétée, ces tâches recommencent maintenant à minuit : {names}.',
    reset_manual:
      'Faute d’échéance répétée, ces tâches restent maintenant faites tant qu’un responsable ne les relance pas : {names}.',
    reset_at_due_time:
      'Ces tâches reviennent plusieurs fois par jour, et recommencent donc à chaque échéance, pas à minuit : {names}.',
    reset_upon_completion:
      'Ces tâches se comptent depuis la dernière fois, et recommencent donc dès leur validation : {names}.',
    stays_overdue:
      'Ces tâches ne recommencent pas à heure fixe, et restent donc en retard tant qu’elles ne sont pas faites : {names}.',
    turn_only:
      'On pouvait les faire hors de son tour. On prend maintenant le relais, dans la limite de la semaine : {names}.',
    overdue_cleared:
      'Ces tâches étaient en retard, et repartent à leur prochaine échéance, sans oubli ni pénalité : {names}.',
    one_off_done: 'Ces tâches ponctuelles sont faites, leur ancienne échéance a donc été retirée : {names}.',
    still_due: 'Ces tâches ont dépassé leur échéance et restent à faire, sans oubli ni pénalité : {names}.',
    stays_finished:
      'Une fois faites, ces tâches ponctuelles en retard le restent tant qu’un responsable ne les relance pas : {names}.',
    claims_waiting: 'Un responsable doit encore vérifier : {names}.',
    chore_gone: 'Une tâche supprimée restait à vérifier, et a été laissée de côté pour : {names}.',
    claimant_gone: 'Ce qu’avait coché une personne qui n’est plus dans le fichier a été laissé de côté : {names}.',
    unreadable: '« {setting} » a été ignoré là où Pitchin ne pouvait pas le lire ({values}) : {names}.',
  },
  counted: {
    past_without_member:
      'Laissé hors de l’historique, faute de nommer quelqu’un d’encore présent : {count, plural, one {# ligne} other {# lignes}}.',
    archive_full:
      'Laissé de côté avec son historique, faute de place : {count, plural, one {la plus ancienne tâche terminée} other {les # plus anciennes tâches terminées}}.',
  },
  things: {
    rewards: '{count, plural, one {# récompense} other {# récompenses}}',
    reward_requests:
      '{count, plural, one {# demande de récompense en attente} other {# demandes de récompense en attente}}',
    bonuses: '{count, plural, one {# bonus} other {# bonus}}',
    penalties: '{count, plural, one {# pénalité} other {# pénalités}}',
    goals: '{count, plural, one {# objectif} other {# objectifs}}',
  },
  names: {
    household: 'Chez nous',
    admin: 'Admin',
    member: 'Membre sans nom',
    chore: 'Tâche sans nom',
    other: 'Sans nom',
  },
};
