import type * as english from '../en/sheet.ts';
import type { Translation } from '../translation.ts';

export const sheet: Translation<typeof english.sheet> = {
  members: 'Membres : {names}.',
  problems: {
    also: '{problem} Regarde aussi {cells}.',
    save_as:
      '{kind, select, xls {C’est un ancien fichier Excel (.xls), ou un fichier avec mot de passe. Ouvre-le et enregistre-le, sans mot de passe,} numbers {C’est un fichier Numbers. Dans Numbers, choisis Fichier, Exporter vers, et enregistre-le} other {Pitchin ne lit pas ce type de tableur. Ouvre-le et enregistre-le}} comme classeur Excel (.xlsx) ou CSV.',
    not_a_workbook:
      'Ce fichier zip n’est pas un classeur. Si le fichier à importer est dedans, décompresse-le d’abord.',
    damaged: 'Le classeur est endommagé ou tronqué. Ouvre-le dans ton tableur et enregistre-le de nouveau.',
    too_large:
      'Le tableau a plus de {limit, number} {what, select, rows {lignes} columns {colonnes} cells {cellules} sheets {feuilles} characters {caractères} people {personnes} chores {tâches} zipEntries {parties} unpackedBytes {Mo une fois décompressé} other {Mo}}, le maximum que lit Pitchin. Copie seulement les tâches dans un nouveau fichier.',
    open_quote: 'Ligne {row} : un guillemet n’est jamais refermé. Referme-le, ou vérifie que le fichier est complet.',
    cut_short:
      'La ligne {row} s’interrompt : le fichier est sans doute tronqué. Enregistre-le de nouveau ou, si la ligne est entière, termine-la par un saut de ligne.',
    no_table:
      'Aucune liste de tâches n’a été trouvée. Il faut une ligne d’en-têtes, comme « Tâche », « Qui » et « Quand », avec les tâches en dessous. Le modèle montre comment faire.',
    no_such_sheet: 'Il n’y a pas de feuille « {name} ». Les feuilles sont : {names}.',
    which_way:
      'Cellule {cell} : les lignes de ce tableau sont-elles des tâches ou des personnes ? Écris « Tâche » ou « Qui » au-dessus de leur colonne.',
    which_way_across:
      'Cellule {cell} : les colonnes de ce tableau sont-elles des tâches ou des personnes ? Écris « Tâche » ou « Qui » dans cette cellule.',
    same_heading:
      'Cellule {cell} : « {value} » veut dire la même chose que l’en-tête en {other}. Renomme ou supprime l’un des deux. Des listes côte à côte sont à mettre l’une sous l’autre.',
    stray_cell:
      'Cellule {cell} : « {value} » dépasse le dernier en-tête. Si une cellule de cette ligne contient une virgule ou un point-virgule, mets-la entre guillemets droits.',
    no_name:
      'Cellule {cell} : il manque la {shape, select, chores {tâche} other {personne}} sur cette ligne. Écris son nom ici, ou supprime la ligne.',
    unsaved_formula:
      'Cellule {cell} : le résultat de la formule n’est pas dans le fichier. Ouvre-le dans ton tableur et enregistre-le de nouveau.',
    formula_error: 'Cellule {cell} : {value} est une erreur de formule. Saisis la valeur, ou vide la cellule.',
    doubtful_date:
      'Cellule {cell} : dans « {value} », chacun des deux nombres peut être le mois. Écris le nom du mois, ou l’année d’abord, comme 2027-04-03.',
    bad_date: 'Cellule {cell} : « {value} » n’est pas une date. Écris-la comme 2027-04-23.',
    doubtful_time:
      'Cellule {cell} : « {value} » peut se lire de plusieurs façons. Écris une heure comme « 17:00 » ou « 05:00 », et une durée comme « 15 min ».',
    doubtful_number: 'Cellule {cell} : « {value} » peut valoir {large} ou {small}. Écris l’un des deux.',
    bad_points:
      'Cellule {cell} : « {value} » n’est pas un nombre de points. Écris 0 ou plus, avec deux décimales au plus, comme 5 ou 2,5.',
    bad_minutes:
      'Cellule {cell} : « {value} » n’est pas une durée d’un jour au plus. Écris-la comme « 15 min » ou « 2 h ».',
    bad_schedule:
      'Cellule {cell} : « {value} » n’a pas pu être lu comme un rythme. Écris par exemple « tous les jours », « lun, mer », « toutes les 2 semaines », « 2027-04-23 » ou « 18:00 », et mets le reste dans les remarques.',
    clash: 'Cellule {cell} : « {value} » ne va pas avec le moment indiqué en {other}. Modifie ou vide l’une des deux.',
    bad_names:
      'Cellule {cell} : « {value} » n’a pas pu être lu comme des prénoms. Écris « Ana », « Ana, Ben », « tout le monde » ou « n’importe qui ». Si chacun a ses jours, donne une ligne à chacun.',
    bad_turns:
      'Cellule {cell} : « {value} » ne dit pas si c’est à tour de rôle. Écris « oui », « non », « ensemble » ou « le premier arrivé ».',
    bad_rota:
      'Cellule {cell} : avec « {value} », les semaines ne tournent pas dans un même ordre. Mets une personne par semaine, dans le même ordre à chaque tour.',
    shared_quota:
      'Cellule {cell} : « {value} » suppose que chaque personne nommée le fasse. À tour de rôle ou pour n’importe qui, indique plutôt les jours ou les heures, comme « lun, jeu » ou « 08:00, 18:00 ».',
    bad_role: 'Cellule {cell} : « {value} » n’est pas un rôle. Écris « enfant », « adulte » ou « admin ».',
    tick_for_chore:
      'Cellule {cell} : les lignes de ce tableau sont des personnes : écris ici la tâche à la place de « {value} ».',
    whose_day:
      'Cellule {cell} : cette tâche nomme quelqu’un certains jours et personne les autres. Écris un prénom pour chaque jour, ou mets ces jours sur une ligne d’un autre nom.',
  },
  notes: {
    unknown_columns: 'Ces colonnes ont été laissées de côté : {names}.',
    people_columns: 'Ces colonnes de coches ont été lues comme des personnes : {names}.',
    above_headings: 'Ces lignes sont au-dessus des en-têtes et ont été laissées de côté : {names}.',
    rows_left_out: 'Ces lignes, prises pour des totaux ou des remarques, ont été laissées de côté : {names}.',
    sheets_left_out:
      'Ces feuilles, masquées, non choisies ou sans liste de tâches, ont été laissées de côté : {names}.',
    sections: 'Lu comme titre des lignes en dessous, et non comme tâche : {names}.',
    hidden_rows: 'Ces lignes sont masquées et ont été lues comme les autres : {names}.',
    year_guessed: 'Ces dates n’ont pas d’année, c’est donc la prochaine qui a été choisie : {names}.',
    shortened: 'Un nom, une remarque ou une liste était trop longue et a été raccourcie : {names}.',
    look_alikes: 'Ces prénoms se ressemblent et ont été pris pour des personnes différentes : {names}.',
    nobody_named: 'Personne n’est nommé, donc n’importe qui peut les faire : {names}.',
    each_own: 'Rien ne parle de tour de rôle, donc chaque personne nommée les fait : {names}.',
    unscheduled:
      'Rien ne dit quand, elles peuvent donc être faites à tout moment et ne sont jamais en retard : {names}.',
    ticks_left_out:
      'Leur rythme est écrit, donc leurs coches ont été prises pour du travail fait et laissées de côté : {names}.',
    days_chosen:
      'Partagées et à faire plusieurs fois par semaine, elles ont reçu des jours répartis à partir du lundi : {names}.',
    already_done: 'Ces tâches ponctuelles sont marquées comme faites et ont été laissées de côté : {names}.',
    days_win: 'Elles suivent les jours du tableau, et non leur rythme écrit : {names}.',
    joined: 'Elles étaient sur plusieurs lignes et ne font plus qu’une tâche chacune : {names}.',
    told_apart: 'Renommées, car une autre tâche porte le même nom : {names}.',
    money: 'Les sommes d’argent ont été lues comme des points. La monnaie se choisit dans les réglages du foyer.',
    people_across:
      'Les noms en haut du tableau ont été lus comme des personnes. Si ce sont des tâches, écris « Tâche » dans son coin.',
    chores_across:
      'Les noms en haut du tableau ont été lus comme des tâches. Si ce sont des personnes, écris « Qui » dans son coin.',
    day_from_above: 'Ces lignes n’ont pas de jour et ont reçu celui du dessus : {names}.',
    rewards_left_out:
      'Les récompenses ne sont pas lues dans un tableur, donc ces lignes ont été laissées de côté : {names}.',
    comments: 'Les commentaires attachés aux cellules ont été laissés de côté.',
    no_approvals: 'Personne n’est désigné pour vérifier le travail des autres, la vérification est donc désactivée.',
    no_points: 'Aucune tâche n’a de points, les points sont donc désactivés.',
  },
  template: {
    command: 'écrit un tableau de tâches à remplir et à importer : .xlsx, ou .csv si le nom se termine ainsi',
    summary: 'Télécharger un tableau de tâches à remplir',
    written: '{file} a été écrit. Mets-y tes tâches, puis donne-le à « pitchin import ».',
    exists: '{file} existe déjà et n’a pas été modifié. Donne un autre nom.',
    unwritable: '{file} n’a pas pu être écrit ({code}).',
    wrong_ending: 'Le nom du modèle doit finir par .xlsx ou .csv, ce qui n’est pas le cas de « {file} ».',
    file: 'taches',
    sheet: 'Tâches',
    adult: 'Maman',
    headings: {
      chore: 'Tâche',
      who: 'Qui',
      turns: 'À tour de rôle',
      when: 'Quand',
      time: 'Heure',
      due: 'Date de début',
      points: 'Points',
      minutes: 'Minutes',
      room: 'Pièce',
      approver: 'Vérifié par',
      notes: 'Remarques',
    },
    rows: {
      bed: 'Faire son lit|Ana, Ben|non|tous les jours|Chambre|',
      dishes: 'Faire la vaisselle|Ana, Ben|oui|en semaine|Cuisine|Les casseroles aussi',
      bins: 'Sortir les poubelles|Ben||lun, jeu||',
      bathroom: 'Nettoyer la salle de bain|Ana||un samedi sur deux|Salle de bain|',
      plants: 'Arroser les plantes|n’importe qui||tous les 3 jours||',
    },
  },
};
