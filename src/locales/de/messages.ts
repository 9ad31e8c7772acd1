import type * as english from '../en/messages.ts';
import type { Translation } from '../translation.ts';

export const messages: Translation<typeof english.messages> = {
  title: {
    reminder: 'Erinnerung',
    due_window: 'Bald fällig',
    overdue: 'Noch offen',
    claim_waiting: 'Wartet auf Prüfung',
    approved: 'Bestätigt',
    disapproved: 'Noch nicht',
    missed: 'Verpasst',
    needs_attention: 'Braucht vielleicht Hilfe',
    takeover: 'Übernommen',
    handed_back: 'Zurückgegeben',
    lights_off: 'Licht aus',
    appliance_done: 'Fertig',
    confirm_call: 'Das Haus fragt',
    call_failed: 'Das hat nicht geklappt',
    pause_request: 'Bitte um Auszeit',
    pause_answered: 'Auszeit',
    reward_request: 'Wunsch nach einer Belohnung',
    reward_answered: 'Belohnung',
    points_changed: 'Dein Guthaben',
    goal_won: 'Ziel erreicht',
    weekly_report: 'Letzte Woche',
    morning_summary: 'Heute',
  },
  amount: '{amount, plural, one {# Punkt} other {# Punkte}}',
  named_amount: '{amount, plural, one {# {one}} other {# {many}}}',
  whose: '{chore} für {owner}',
  due: '„{chore}“ ist fällig bis {due}.',
  overdue: '„{chore}“ war fällig bis {due}.',
  others_overdue: '{member} ist mit „{chore}“ spät dran, fällig war es bis {due}.',
  claim_waiting: '{member} hat „{chore}“ abgehakt.',
  approved: '{by} hat „{chore}“ bestätigt{paid, select, true {: {amount} für {payee}} other {}}.',
  disapproved: '{by} sagt „noch nicht“ zu „{chore}“{noted, select, true {: {note}} other {.}}',
  missed:
    '„{chore}“ wurde verpasst{run, plural, one {} other {, #-mal in Folge}}.{paid, select, true { Das kostet {amount}.} other {}}',
  needs_attention: '{member} hat „{chore}“ {run, number}-mal in Folge verpasst.',
  taken_over:
    '{exchange, select, true {{member} macht im Gegenzug „{chore}“ für {owner}.} other {{member} hat „{chore}“ von {owner} übernommen.}}',
  swap_offered:
    '{member} möchte tauschen: Du übernimmst „{chore}“ am {day}, {member} dafür „{for_chore_name}“ am {for_day}. Antworte in der App unter „Plan“.',
  swap_answered:
    '{asked} hat deinen Tausch von „{chore}“ am {day} {answer, select, agreed {angenommen} other {abgelehnt}}.',
  handed_back: '„{chore}“ liegt wieder bei {owner}; {member} macht es nicht mehr.',
  pause_request:
    '{dated, select, true {{member} bittet um eine Auszeit bis {until}.} other {{member} bittet um eine Auszeit.}}',
  pause_request_from: '{member} bittet um eine Auszeit ab {from}{dated, select, true { bis {until}} other {}}.',
  pause_answered:
    '{granted, select, true {{by} hat deiner Auszeit zugestimmt.} other {{by} hat deine Auszeit abgelehnt.}}',
  reward_request: '{member} wünscht sich „{reward}“{paid, select, true { ({amount})} other {}}.',
  reward_approved:
    '{how, select, grant {{by} hat dir „{reward}“ gegeben} other {{by} sagt Ja zu „{reward}“}}{paid, select, true { (−{amount})} other {}}.',
  reward_disapproved: '{by} sagt Nein zu „{reward}“{noted, select, true {: {note}} other {.}}',
  reward_released: '„{reward}“ gibt es nicht mehr, deshalb entfällt dein Wunsch. Er hat dich nichts gekostet.',
  adjusted:
    '{by} hat dir {amount} {gain, select, true {gegeben} other {abgezogen}}{noted, select, true {: {note}} other {.}}',
  preset:
    '{gain, select, true {Ein Bonus von {by}: {preset} (+{amount}).} other {Ein Abzug von {by}: {preset} (−{amount}).}}',
  paid_out:
    '{by} hat dir {money} ausgezahlt{as_money, select, true {} other { (−{amount})}}{noted, select, true {: {note}} other {.}}',
  reversed:
    '{by} hat {source, select, payout {eine Auszahlung} manual {eine Änderung deines Guthabens} other {„{cause}“}} rückgängig gemacht{paid, select, true { ({gain, select, true {+} other {−}}{amount})} other {}}.',
  goal_won: 'Du hast „{goal}“ {renewal, select, true {gehalten} other {erreicht}}.',
  prize: 'Dein Gewinn: {prizes}.',
  day_item: '{chore} bis {due}',
  day: 'Heute: {chores}.',
  day_claims: '{count, plural, one {# Aufgabe wartet} other {# Aufgaben warten}} auf Prüfung.',
  more: 'Und {count, number} weitere in der App.',
  terms: {
    deadline:
      '{owner} bekommt {points, plural, one {{amount}} other {die {amount}}}, wenn es bis {until} erledigt ist; danach {member}.',
    undated: '{owner} bekommt {points, plural, one {{amount}} other {die {amount}}}, egal wann es erledigt wird.',
    late: 'Es ist schon überfällig, also bekommt {member} {points, plural, one {{amount}} other {die {amount}}}.',
    due: 'Es ist fällig bis {until}.',
    uncounted: 'Ein Gefallen im Gegenzug zählt nicht mit.',
    left: 'Übernahmen, die diese Woche bleiben: {member} {taker_left, number}, {owner} {owner_left, number}.',
  },
  button: {
    confirm_call: 'Ja',
    decline_call: 'Nein',
    approve: 'Bestätigen',
    disapprove: 'Noch nicht',
    claim: 'Erledigt',
    grant: 'Ja',
    decline: 'Nein',
  },
};

export const inbox: Translation<typeof english.inbox> = {
  quiet_hours: 'Wartet: Ruhezeit bis {until}.',
  focus: 'Wartet: Fokus bis {until}.',
  home_focus: 'Wartet: Fokus, laut Home Assistant.',
  budget: 'Wartet: Die Unterbrechungen für heute sind aufgebraucht.',
  reserved: 'Wartet: Die übrigen Unterbrechungen für heute sind für Erinnerungen reserviert.',
  stale: 'Nicht gesendet: Es war schon vorher überholt.',
  muted: 'Nicht gesendet: Diese Art ist ausgeschaltet.',
};
