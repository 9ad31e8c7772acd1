import type * as english from '../en/messages.ts';
import type { Translation } from '../translation.ts';

export const messages: Translation<typeof english.messages> = {
  title: {
    reminder: 'Rappel',
    due_window: 'Bientôt',
    overdue: 'Reste à faire',
    claim_waiting: 'À vérifier',
    approved: 'Validé',
    disapproved: 'Pas encore',
    missed: 'Manqué',
    needs_attention: 'Un coup de main ?',
    takeover: 'Relais',
    handed_back: 'Rendu',
    lights_off: 'Lumières éteintes',
    appliance_done: 'Terminé',
    confirm_call: 'La maison demande',
    call_failed: 'Cela n’a pas marché',
    pause_request: 'Demande d’absence',
    pause_answered: 'Absence',
    reward_request: 'Demande de récompense',
    reward_answered: 'Récompense',
    points_changed: 'Ton solde',
    goal_won: 'Objectif atteint',
    weekly_report: 'La semaine dernière',
    morning_summary: 'Aujourd’hui',
  },
  amount: '{amount, plural, one {# point} other {# points}}',
  named_amount: '{amount, plural, one {# {one}} other {# {many}}}',
  whose: '{chore} pour {owner}',
  due: '« {chore} » : à faire pour {due}.',
  overdue: '« {chore} » était à faire pour {due}.',
  others_overdue: '{member} est en retard pour « {chore} », à faire pour {due}.',
  claim_waiting: '{member} a coché « {chore} ».',
  approved: '{by} a validé « {chore} »{paid, select, true { : {amount} pour {payee}} other {}}.',
  disapproved: '{by} dit « pas encore » pour « {chore} »{noted, select, true { : {note}} other {.}}',
  missed:
    '« {chore} » n’a pas été fait{run, plural, one {} other {, # fois de suite}}.{paid, select, true { Cela coûte {amount}.} other {}}',
  needs_attention: '{member} a manqué « {chore} » {run, number} fois de suite.',
  taken_over:
    '{exchange, select, true {{member} fait « {chore} » pour {owner} en retour.} other {{member} relaie {owner} pour « {chore} ».}}',
  swap_offered:
    '{member} propose un échange : tu ferais « {chore} » {day}, et {member} ferait « {for_chore_name} » {for_day}. Réponds dans l’appli, sous Planning.',
  swap_answered: '{asked} a {answer, select, agreed {accepté} other {refusé}} ton échange pour « {chore} » ({day}).',
  handed_back: '« {chore} » revient à {owner} ; {member} ne s’en charge plus.',
  pause_request:
    '{dated, select, true {{member} demande à s’absenter jusqu’à {until}.} other {{member} demande à s’absenter pour le moment.}}',
  pause_request_from: '{member} demande à s’absenter dès {from}{dated, select, true { et jusqu’à {until}} other {}}.',
  pause_answered: '{granted, select, true {{by} a accepté ton absence.} other {{by} a refusé ton absence.}}',
  reward_request: '{member} demande « {reward} »{paid, select, true { ({amount})} other {}}.',
  reward_approved:
    '{how, select, grant {{by} t’a accordé « {reward} »} other {{by} dit oui pour « {reward} »}}{paid, select, true { (−{amount})} other {}}.',
  reward_disapproved: '{by} dit non pour « {reward} »{noted, select, true { : {note}} other {.}}',
  reward_released: '« {reward} » n’est plus disponible, ta demande est donc annulée. Elle ne t’a rien coûté.',
  adjusted: '{by} t’a {gain, select, true {donné} other {retiré}} {amount}{noted, select, true { : {note}} other {.}}',
  preset:
    '{gain, select, true {{by} te donne un bonus : {preset} (+{amount}).} other {{by} te donne une pénalité : {preset} (−{amount}).}}',
  paid_out:
    '{by} t’a versé {money}{as_money, select, true {} other { pour {amount}}}{noted, select, true { : {note}} other {.}}',
  reversed:
    '{by} a annulé {source, select, payout {un versement} manual {une modification de ton solde} other {« {cause} »}}{paid, select, true { ({gain, select, true {+} other {−}}{amount})} other {}}.',
  goal_won: 'Tu as {renewal, select, true {conservé} other {atteint}} « {goal} ».',
  prize: 'Ton lot : {prizes}.',
  day_item: '{chore} pour {due}',
  day: 'Aujourd’hui : {chores}.',
  day_claims: '{count, plural, one {# tâche} other {# tâches}} à vérifier.',
  more: 'Et {count, number} de plus dans l’appli.',
  terms: {
    deadline: '{owner} reçoit {amount} si c’est fait avant {until} ; ensuite, c’est {member}.',
    undated: '{owner} reçoit {amount}, quel que soit le moment.',
    late: 'C’est déjà en retard, donc {member} reçoit {amount}.',
    due: 'C’est à faire pour {until}.',
    uncounted: 'Un service rendu en retour ne compte pas.',
    left: 'Relais restants cette semaine : {member} {taker_left, number}, {owner} {owner_left, number}.',
  },
  button: {
    confirm_call: 'Oui',
    decline_call: 'Non',
    approve: 'Valider',
    disapprove: 'Pas encore',
    claim: 'Fait',
    grant: 'Oui',
    decline: 'Non',
  },
};

export const inbox: Translation<typeof english.inbox> = {
  quiet_hours: 'En attente : heures calmes jusqu’à {until}.',
  focus: 'En attente : concentration jusqu’à {until}.',
  home_focus: 'En attente : concentration, selon Home Assistant.',
  budget: 'En attente : les interruptions du jour sont épuisées.',
  reserved: 'En attente : les dernières interruptions du jour sont gardées pour les rappels.',
  stale: 'Pas envoyé : il était déjà dépassé avant de partir.',
  muted: 'Pas envoyé : ce type de message est désactivé.',
};
