import type * as english from '../en/history.ts';
import type { Translation } from '../translation.ts';
import { goalHistory } from './goals.ts';
import { homeHistory } from './home.ts';
import { pointHistory } from './points.ts';

/** A chore's name is often a whole phrase ("Müll rausbringen"), so it stands in quotes. */
export const history: Translation<typeof english.history> = {
  household_created: 'Der Haushalt wurde eingerichtet.',
  household_configured: '{by} hat die Einstellungen des Haushalts geändert.',
  time_zone_changed: 'Die Zeitzone wurde von {from} auf {to} geändert.',
  backup_restored: 'Der Haushalt wurde aus einer Sicherung wiederhergestellt, mit dem Stand von {from}.',
  clock_rewound: 'Der Haushalt wurde von {from} auf die richtige Zeit zurückgestellt.',
  member_added: '{member} gehört jetzt zum Haushalt.',
  balance_opened: '{gain, select, true {Startguthaben} other {Schulden zum Start}} für {member}: {amount}.',
  member_edited: '{by} hat die Angaben zu {member} geändert.',
  member_removed: '{member} hat den Haushalt verlassen.',
  member_erased: 'Die persönlichen Daten eines Mitglieds wurden gelöscht.',
  member_paused: '{dated, select, true {{member} ist abwesend bis {until}.} other {{member} ist abwesend.}}',
  member_resumed: '{member} ist zurück.',
  occurrence_changed:
    '{whose} ({occurrence}) {skip, select, true {wird übersprungen} other {{moved, select, true {ist auf {due} verschoben} other {bleibt bei der üblichen Zeit}}{given, select, true { und geht an {to}} other {}}}}.',
  swap_offered:
    '{member} hat {asked} einen Tausch angeboten: „{chore}“ am {day} gegen „{for_chore_name}“ am {for_day}.',
  swap_answered:
    '{answer, select, agreed {{member} und {asked} haben getauscht} declined {{asked} hat den Tausch abgelehnt} other {{member} bietet den Tausch nicht mehr an}}: „{chore}“ am {day} gegen „{for_chore_name}“ am {for_day}.',
  pause_booked:
    '{member} ist ab {from}{dated, select, true { bis {until}} other {}} {some, select, true {befreit von: {chores}} other {abwesend}}.',
  pause_cancelled: '{by} hat die Auszeit von {member} ab {from} gestrichen.',
  pause_backdated: '{member} hatte von {from} bis {until} eine Auszeit.',
  chores_paused: '{member} ist befreit von: {chores}.',
  chores_resumed: '{member} ist wieder dabei: {chores}.',
  season_changed: '„{chore}“ hat {in_season, select, true {wieder Saison} other {keine Saison mehr}}.',
  share_covered: '{member} vertritt {absent} {ended, select, true {nicht mehr bei} other {bei}} „{chore}“.',
  pause_requested:
    '{member} hat um eine Auszeit{later, select, true { ab {from}} other {}}{dated, select, true { bis {until}} other {}} gebeten.',
  pause_answered:
    '{granted, select, true {{by} hat der Auszeit von {member} zugestimmt.} other {{self, select, true {{member} bittet nicht mehr um eine Auszeit.} other {{by} hat die Auszeit von {member} abgelehnt.}}}}',
  focus_set: '{dated, select, true {{member} hat Fokuszeit bis {until}.} other {{member} hat die Fokuszeit beendet.}}',
  messages_configured: '{by} hat geändert, wie {member} Nachrichten bekommt.',
  share_taken_over:
    '{exchange, select, true {{member} hat im Gegenzug „{chore}“ von {owner} übernommen.} other {{member} hat „{chore}“ von {owner} übernommen.}}',
  share_handed_back: '„{chore}“ ging von {member} zurück an {owner}.',
  hand_back_undone: '„{chore}“ liegt wieder bei {member}.',
  takeover_limit_hit: '{member} konnte „{chore}“ nicht von {owner} übernehmen: Das Wochenlimit war erreicht.',
  member_invited: '{by} hat einen Anmeldelink für {member} erstellt.',
  sign_on_connected: '{member} hat ein externes Konto zum Anmelden verbunden.',
  sign_on_disconnected: '{member} hat ein externes Konto getrennt.',
  sign_ins_ended: '{by} hat {count, plural, one {eine Anmeldung} other {# Anmeldungen}} von {member} beendet.',
  password_set: '{member} hat ein Passwort gewählt.',
  webhook_changed:
    '{how, select, added {{by} hat den Webhook „{name}“ hinzugefügt.} paused {{by} hat den Webhook „{name}“ pausiert.} resumed {{by} hat den Webhook „{name}“ fortgesetzt.} rotated {{by} hat ein neues Secret für den Webhook „{name}“ erstellt.} skipped {{by} hat übersprungen, was auf den Webhook „{name}“ wartete.} stopped {Der Webhook „{name}“ wurde gestoppt, weil sich nichts zustellen ließ.} removed {{by} hat den Webhook „{name}“ entfernt.} other {{by} hat den Webhook „{name}“ geändert.}}',
  calendar_link_changed:
    '{by} hat einen Link zum Kalender {personal, select, true {von {member}} other {des Haushalts}} {how, select, made {erstellt} other {widerrufen}}.',
  token_created: '{by} hat das API-Token „{name}“ für {member} erstellt.',
  token_revoked: '{by} hat das API-Token „{name}“ von {member} widerrufen.',
  tablet_paired: 'Das Wandtablet „{name}“ wurde gekoppelt.',
  tablet_revoked: '{by} hat das Wandtablet „{name}“ entkoppelt.',
  pin_changed: '{by} hat die PIN von {member} {removed, select, true {entfernt} other {festgelegt}}.',
  channel_set_up:
    '{by} hat {channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {die Home-Assistant-App} other {Mitteilungen}} eingerichtet.',
  channel_removed:
    '{by} hat {channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {die Home-Assistant-App} other {Mitteilungen}} als Kanal entfernt.',
  channel_linked:
    '{member} hat {channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {ein Handy mit der Home-Assistant-App} other {ein Gerät für Mitteilungen}} verbunden.',
  channel_unlinked:
    '{channel, select, whatsapp {WhatsApp} telegram {Telegram} companion {Das Handy} other {Ein Gerät}} von {member} wurde getrennt.',
  chore_added: '{acted, select, true {{by} hat „{chore}“ angelegt.} other {„{chore}“ wurde angelegt.}}',
  chore_edited: '{by} hat „{chore}“ geändert.',
  chore_removed: '{by} hat „{chore}“ gelöscht.',
  chore_archived: '{by} hat „{chore}“ archiviert.',
  chore_brought_back: '{by} hat „{chore}“ aus dem Archiv zurückgeholt.',
  step_ticked:
    '{by} hat bei {self, select, true {„{chore}“} other {{whose}}} den Schritt „{step}“ {done, select, true {abgehakt} other {wieder geöffnet}}.',
  due_set:
    '{dated, select, true {{by} hat {whose} auf {due} verschoben.} other {{by} hat bei {whose} die Frist entfernt.}}',
  turn_set: '{by} hat festgelegt, dass {member} mit „{chore}“ dran ist.',
  turn_passed: 'Mit „{chore}“ ist jetzt {member} dran.',
  past_imported:
    '{member} hat {what, select, done {„{chore}“ erledigt} skipped {„{chore}“ übersprungen} missed {„{chore}“ verpasst} other {für „{chore}“ ein „noch nicht“ bekommen}}{paid, select, true { (+{amount})} other {}}{noted, select, true {: {note}} other {.}}',
  posting_imported: '{member} hat {amount} {gain, select, true {bekommen} other {abgegeben}}: {what}.',
  totals_imported: 'Die Summen von {member} wurden importiert.',
  chore_totals_imported: 'Die Summen von {member} für „{chore}“ wurden importiert.',
  claim_made: '{member} hat „{chore}“ abgehakt.',
  claim_approved:
    '{how, select, approve {{by} hat {whose} bestätigt} complete {{self, select, true {{member} hat „{chore}“ erledigt} other {{by} hat „{chore}“ für {member} als erledigt eingetragen}}} stand_in {{self, select, true {{member} hat „{chore}“ erledigt} other {{by} hat eingetragen, dass {member} „{chore}“ erledigt hat}}} at_once {{member} hat „{chore}“ erledigt} other {{whose} wurde automatisch bestätigt}}{paid, select, true { (+{amount}{payee})} other {}}.',
  claim_disapproved: '{by} hat zu {whose} „noch nicht“ gesagt{noted, select, true {: {note}} other {.}}',
  claim_withdrawn: '{member} hat den Haken bei „{chore}“ zurückgenommen.',
  claim_carried: '{whose} war noch ungeprüft, als die nächste Runde begann.',
  claim_cleared: '{whose} wurde nicht rechtzeitig geprüft und ist verfallen.',
  claim_revoked: '{by} hat {whose} rückgängig gemacht{paid, select, true { (−{amount})} other {}}.',
  claim_restored: '{whose} wartet wieder auf Prüfung.',
  command_taken_back:
    '{by} hat {command, select, disapprove {das „noch nicht“} skip {das Überspringen} reset {den Neustart} set_due {das Verschieben} set_turn {den Wechsel} approve {die Bestätigung} other {den Haken}} bei {whose} zurückgenommen.',
  days_forgiven:
    '{by} hat {everyone, select, true {allen} other {{member}}} erlassen, was {one_day, select, true {am {first}} other {vom {first} bis zum {last}}} verpasst wurde.',
  lateness_undone: '{member} war mit „{chore}“ doch nicht zu spät.',
  streak_restored: 'Die Serie von {member} bei „{chore}“ ({streak, number} in Folge) geht doch weiter.',
  round_closed:
    '{cause, select, skip {{by} hat {whose} übersprungen.} reset {{by} hat {whose} neu gestartet.} other {{whose} hat neu begonnen.}}',
  round_reopened: '{whose} ist wieder in der Runde davor.',
  share_fell_overdue: '{member} war mit „{chore}“ zu spät dran.',
  share_excused: '{member} war abwesend und musste „{chore}“ nicht erledigen.',
  share_spared: '„{chore}“ ging erst nach der Frist an {member} und zählt deshalb nicht als verspätet.',
  streaks_changed:
    '{member} bei „{chore}“: {streak, number}-mal in Folge erledigt, {missed_streak, number}-mal in Folge verpasst.',
  streak_lost: 'Die Serie von {member} bei „{chore}“ ({streak, number} in Folge) ist zu Ende.',
  chore_missed:
    '{member} hat „{chore}“ verpasst{missed_streak, plural, one {} other {, #-mal in Folge}}{paid, select, true { (−{amount})} other {}}.',
  miss_undone: '„{chore}“ zählt für {member} nicht mehr als verpasst{paid, select, true { (+{amount})} other {}}.',
  ...homeHistory,
  ...pointHistory,
  ...goalHistory,
};

export const historyWords: Translation<typeof english.historyWords> = {
  whose: '„{chore}“ von {member}',
  on_behalf: '{chore} für {owner}',
  payee: ' für {member}',
  logged_later: '{sentence} Erledigt wurde es schon früher: {when}.',
  nobody: 'Pitchin',
  hidden: 'Etwas hat sich geändert.',
};

export const ledger: Translation<typeof english.ledger> = {
  opening: 'Startguthaben',
  manual: '{noted, select, true {{cause}} other {Von Hand gebucht}}',
  bonus: '{cause}',
  penalty: '{cause}',
  reward: '{cause}',
  payout: 'Ausgezahlt: {money}{noted, select, true { ({cause})} other {}}',
  prize: 'Gewinn für {cause}',
  chore: '{cause}',
  missed_penalty: '{cause}: zu oft verpasst',
  reversal: '{source, select, missed_penalty {Abzug für {cause}, erstattet} other {{what}, storniert}}',
};
