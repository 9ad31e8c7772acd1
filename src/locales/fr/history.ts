import type * as english from '../en/history.ts';
import type { Translation } from '../translation.ts';
import { goalHistory } from './goals.ts';
import { homeHistory } from './home.ts';
import { pointHistory } from './points.ts';

export const history: Translation<typeof english.history> = {
  household_created: 'Le foyer a été créé.',
  household_configured: '{by} a modifié les réglages du foyer.',
  time_zone_changed: 'Le fuseau horaire a changé : {to} remplace {from}.',
  backup_restored: 'Le foyer a été restauré depuis une sauvegarde, tel qu’il était {from}.',
  clock_rewound: 'Le foyer a été ramené à la bonne heure. Son horloge indiquait {from}.',
  member_added: '{member} a rejoint le foyer.',
  balance_opened: '{member} a commencé {gain, select, true {avec} other {en devant}} {amount}.',
  member_edited: '{by} a modifié une fiche : {member}.',
  member_removed: '{member} a quitté le foyer.',
  member_erased: 'Les données personnelles d’un membre ont été effacées.',
  member_paused: '{dated, select, true {{member} s’absente jusqu’à {until}.} other {{member} s’absente.}}',
  member_resumed: '{member} est de retour.',
  occurrence_changed:
    '{whose}, prévu pour {occurrence} : {skip, select, true {sauté} other {{moved, select, true {déplacé pour {due}} other {à l’heure habituelle}}{given, select, true {, et confié à {to}} other {}}}}.',
  swap_offered: '{member} a proposé un échange à {asked} : « {chore} » {day} contre « {for_chore_name} » {for_day}.',
  swap_answered:
    '{answer, select, agreed {{member} et {asked} ont échangé} declined {{asked} a refusé d’échanger} other {{member} ne propose plus d’échanger}} « {chore} » {day} contre « {for_chore_name} » {for_day}.',
  pause_booked:
    '{member} {some, select, true {n’aura pas à faire {chores}} other {s’absentera}} dès {from}{dated, select, true { et jusqu’à {until}} other {}}.',
  pause_cancelled: '{by} a annulé l’absence prévue pour {member} dès {from}.',
  pause_backdated: '{member} a eu une absence entre {from} et {until}.',
  chores_paused: '{member} n’a plus à faire {chores} pour le moment.',
  chores_resumed: '{member} reprend {chores}.',
  season_changed: '« {chore} » est {in_season, select, true {de nouveau de saison} other {hors saison}}.',
  share_covered: '{member} {ended, select, true {ne remplace plus} other {remplace}} {absent} pour « {chore} ».',
  pause_requested:
    '{member} a demandé à s’absenter{later, select, true { dès {from}} other {}}{dated, select, true { jusqu’à {until}} other {}}.',
  pause_answered:
    '{granted, select, true {{by} a accepté l’absence demandée par {member}.} other {{self, select, true {{member} ne demande plus à s’absenter.} other {{by} a refusé l’absence demandée par {member}.}}}}',
  focus_set: '{dated, select, true {{member} se concentre jusqu’à {until}.} other {{member} a fini de se concentrer.}}',
  messages_configured: '{by} a modifié les réglages des messages pour {member}.',
  share_taken_over:
    '{exchange, select, true {{member} a rendu la pareille à {owner} en prenant « {chore} ».} other {{member} a relayé {owner} pour « {chore} ».}}',
  share_handed_back: '{member} ne se charge plus de « {chore} », qui revient à {owner}.',
  hand_back_undone: '« {chore} » revient de nouveau à {member}.',
  takeover_limit_hit: '{member} n’a pas pu relayer {owner} pour « {chore} » : la limite de la semaine était atteinte.',
  member_invited: '{by} a créé un lien de connexion pour {member}.',
  sign_on_connected: '{member} a associé un compte externe pour se connecter.',
  sign_on_disconnected: '{member} a dissocié un compte externe.',
  sign_ins_ended: '{by} a fermé {count, plural, one {une session} other {# sessions}} ({member}).',
  password_set: '{member} a choisi un mot de passe.',
  webhook_changed:
    '{how, select, added {{by} a ajouté le webhook « {name} ».} paused {{by} a mis en pause le webhook « {name} ».} resumed {{by} a relancé le webhook « {name} ».} rotated {{by} a créé un nouveau secret pour le webhook « {name} ».} skipped {{by} a abandonné ce qui attendait pour le webhook « {name} ».} stopped {Le webhook « {name} » a été arrêté, car rien ne lui parvenait.} removed {{by} a retiré le webhook « {name} ».} other {{by} a modifié le webhook « {name} ».}}',
  calendar_link_changed:
    '{by} a {how, select, made {créé} other {révoqué}} un lien d’agenda pour {personal, select, true {{member}} other {le foyer}}.',
  token_created: '{by} a créé le jeton d’API « {name} » pour {member}.',
  token_revoked: '{by} a révoqué le jeton d’API « {name} » ({member}).',
  tablet_paired: 'La tablette murale « {name} » a été associée.',
  tablet_revoked: '{by} a dissocié la tablette murale « {name} ».',
  pin_changed: '{by} a {removed, select, true {retiré le} other {défini un}} code PIN pour {member}.',
  channel_set_up:
    '{by} a configuré {channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {l’appli Home Assistant} other {les notifications}}.',
  channel_removed:
    '{by} a retiré {channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {l’appli Home Assistant} other {les notifications}}.',
  channel_linked:
    '{member} a connecté {channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {un téléphone avec l’appli Home Assistant} other {un appareil pour les notifications}}.',
  channel_unlinked:
    '{channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {Un téléphone} other {Un appareil}} a été déconnecté pour {member}.',
  chore_added: '{acted, select, true {{by} a ajouté « {chore} ».} other {La tâche « {chore} » a été ajoutée.}}',
  chore_edited: '{by} a modifié « {chore} ».',
  chore_removed: '{by} a supprimé « {chore} ».',
  chore_archived: '{by} a archivé « {chore} ».',
  chore_brought_back: '{by} a sorti « {chore} » des archives.',
  step_ticked:
    '{by} a {done, select, true {coché} other {décoché}} « {step} » dans {self, select, true {« {chore} »} other {{whose}}}.',
  due_set:
    '{dated, select, true {{by} a déplacé {whose} : à faire pour {due}.} other {{by} a retiré l’échéance pour {whose}.}}',
  turn_set: '{by} a donné le tour à {member} pour « {chore} ».',
  turn_passed: 'Le tour est passé à {member} pour « {chore} ».',
  past_imported:
    '{member} {what, select, done {a fait} skipped {a sauté} missed {a manqué} other {a reçu un « pas encore » pour}} « {chore} »{paid, select, true { (+{amount})} other {}}{noted, select, true { : {note}} other {.}}',
  posting_imported: '{member} a {gain, select, true {reçu} other {cédé}} {amount} : {what}.',
  totals_imported: 'Les totaux ont été importés pour {member}.',
  chore_totals_imported: 'Les totaux de « {chore} » ont été importés pour {member}.',
  claim_made: '{member} a coché « {chore} ».',
  claim_approved:
    '{how, select, approve {{by} a validé {whose}} complete {{self, select, true {{member} a fait « {chore} »} other {{by} a noté « {chore} » comme fait pour {member}}}} stand_in {{self, select, true {{member} a fait « {chore} »} other {{by} a noté : {member} a fait « {chore} »}}} at_once {{member} a fait « {chore} »} other {Validé automatiquement : {whose}}}{paid, select, true { (+{amount}{payee})} other {}}.',
  claim_disapproved: '{by} a dit « pas encore » pour {whose}{noted, select, true { : {note}} other {.}}',
  claim_withdrawn: '{member} a décoché « {chore} ».',
  claim_carried: '{whose} restait à vérifier quand la suivante a commencé.',
  claim_cleared: '{whose} n’a pas été vérifié à temps, et ne compte pas.',
  claim_revoked: '{by} a annulé {whose}{paid, select, true { (−{amount})} other {}}.',
  claim_restored: '{whose} est de nouveau à vérifier.',
  command_taken_back:
    '{by} a annulé {command, select, disapprove {le « pas encore »} skip {le tour sauté} reset {la relance} set_due {le déplacement} set_turn {le changement de tour} approve {la validation} other {la coche}} pour {whose}.',
  days_forgiven:
    '{by} a pardonné à {everyone, select, true {tout le monde} other {{member}}} ce qui a été manqué {one_day, select, true {{first}} other {entre {first} et {last}}}.',
  lateness_undone: 'Finalement, {member} n’était pas en retard pour « {chore} ».',
  streak_restored: 'Finalement, {member} garde sa série de {streak, number} pour « {chore} ».',
  round_closed:
    '{cause, select, skip {{by} a sauté {whose}.} reset {{by} a relancé {whose}.} other {{whose} a recommencé.}}',
  round_reopened: 'Retour au tour précédent pour {whose}.',
  share_fell_overdue: '{member} était en retard pour « {chore} ».',
  share_excused: '{member} n’était pas là, et n’a pas eu à faire « {chore} ».',
  share_spared: '{member} a reçu « {chore} » après l’échéance : cela ne lui sera pas compté.',
  streaks_changed:
    '{member}, pour « {chore} » : {streak, plural, one {# faite} other {# faites}} et {missed_streak, plural, one {# manquée} other {# manquées}} de suite.',
  streak_lost: '{member} a perdu sa série de {streak, number} pour « {chore} ».',
  chore_missed:
    '{member} a manqué « {chore} »{missed_streak, plural, one {} other {, # fois de suite}}{paid, select, true { (−{amount})} other {}}.',
  miss_undone: 'L’oubli de « {chore} » ne compte plus pour {member}{paid, select, true { (+{amount})} other {}}.',
  ...homeHistory,
  ...pointHistory,
  ...goalHistory,
};

export const historyWords: Translation<typeof english.historyWords> = {
  whose: '« {chore} » ({member})',
  on_behalf: '{chore} pour {owner}',
  payee: ' pour {member}',
  logged_later: '{sentence} Cela a été fait plus tôt : {when}.',
  nobody: 'Pitchin',
  hidden: 'Quelque chose a changé.',
};

export const ledger: Translation<typeof english.ledger> = {
  opening: 'Solde initial',
  manual: '{noted, select, true {{cause}} other {Modifié à la main}}',
  bonus: '{cause}',
  penalty: '{cause}',
  reward: '{cause}',
  payout: 'Argent de poche versé, {money}{noted, select, true { : {cause}} other {}}',
  prize: 'Lot pour « {cause} »',
  chore: '{cause}',
  missed_penalty: '{cause} : trop d’oublis',
  reversal: '{source, select, missed_penalty {Pénalité annulée : {cause}} other {Annulé : {what}}}',
};
