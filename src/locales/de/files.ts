import type * as english from '../en/files.ts';
import type { Translation } from '../translation.ts';

type Files = Translation<typeof english.files>;

const where: Files['where'] = {
  line: 'Zeile {line}: {cause}',
  chore: 'Aufgabe „{chore}“: {cause}',
  line_and_chore: 'Zeile {line}, Aufgabe „{chore}“: {cause}',
};

const problems: Files['problems'] = {
  empty: 'Die Datei ist leer.',
  too_large: 'Die Datei ist größer als {limit, number} MB. Mehr liest Pitchin nicht.',
  yaml_too_large: 'Die Datei ist größer als {limit, number} MB. Mehr liest Pitchin nicht als YAML.',
  yaml_too_long: 'Die Datei hat mehr Schlüssel und Werte, als Pitchin als YAML liest. Speichere sie als JSON.',
  json_too_long: 'Die Datei hat mehr als {limit, number} Werte. Mehr liest Pitchin nicht.',
  json_too_many_keys: 'Die Datei hat mehr als {limit, number} verschiedene Schlüssel. Mehr liest Pitchin nicht.',
  large_and_no_export:
    'Die Datei ist größer als {limit, number} MB und beginnt nicht wie ein Pitchin-Export. Keine andere Textdatei darf so groß sein.',
  not_text: 'Das ist keine Textdatei. Pitchin liest YAML, JSON und CSV.',
  damaged_text: 'Der Text ist beschädigt oder mischt zwei Kodierungen. Speichere die Datei noch einmal als UTF-8.',
  cut_short: 'Das JSON bricht mittendrin ab. Die Datei wurde wohl abgeschnitten.',
  bad_json:
    'Bei „{near}“ ist das kein gültiges JSON. Such nach einem Komma, Anführungszeichen oder einer Klammer zu viel oder zu wenig.',
  bad_yaml:
    'Bei „{near}“ ist das kein gültiges YAML{cause, select, tab {: Rücke mit Leerzeichen ein, nicht mit Tabs} indent {: Prüfe die Einrückung und ob jede Klammer geschlossen ist} colon {: Prüfe die Einrückung, und setz Text mit Doppelpunkt in Anführungszeichen} missing {: Es fehlt ein Anführungszeichen, eine Klammer, ein Komma, ein Strich oder ein Doppelpunkt} quote {: Setz Text, der mit einem Sonderzeichen beginnt, in Anführungszeichen} fence {: Entferne die Zeilen mit Backticks} comment {: Entferne diesen Kommentar} no_break_space {: In der Zeile steht ein geschütztes Leerzeichen statt eines normalen} other {}}.',
  duplicate_key: '„{name}“ steht zweimal an derselben Stelle.',
  bad_key: 'Ein Schlüssel muss einfacher Text sein, keine Liste und kein Objekt.',
  too_deep: 'Die Datei ist mehr als {limit, number} Ebenen tief verschachtelt.',
  alias_bomb: 'Die Aliasse der Datei (*name) wiederholen zu viel oder verweisen auf sich selbst.',
  unknown_alias:
    '„*{name}“ verweist auf einen Anker, der davor nicht definiert ist. Ist es Text, setz es in Anführungszeichen.',
  not_keys: 'Die Datei muss Schlüssel und Werte enthalten, etwa „members“ und „chores“.',
  not_a_number:
    '„{setting}“ muss eine einfache Zahl wie 12.5 sein, ohne Anführungszeichen und Kommas, nicht „{value}“.',
  wrong_entry:
    'Jeder Eintrag in „{setting}“ muss {expected, select, string {Text} number {eine Zahl} array {eine Liste} other {ein Objekt aus Schlüsseln und Werten}} sein.',

  unrecognised:
    'Das ist keine Haushaltsdatei, kein Pitchin-Export, keine Aufgabentabelle und keine Datei aus KidsChores, ChoreOps, Donetick oder Grocy.',
  several_documents: 'Die Datei enthält {count, number} Dokumente, getrennt durch „---“. Ein Import nimmt genau eins.',
  no_time_zone:
    'In der Datei steht nicht, in welcher Zeitzone der Haushalt liegt. Gib eine an, etwa --time-zone Europe/Berlin.',
  newer_export:
    'Dieser Export hat Format {version, number}, und dieses Pitchin liest bis Format {known, number}. Aktualisiere erst Pitchin.',
  edited_export:
    '„{setting}“ wurde bearbeitet und passt nicht mehr zum „state“ des Exports. Nimm die Änderung zurück, oder lösche den Schlüssel „state“, um die Datei als neuen Haushalt ohne Verlauf zu importieren.',
  dangling_id: 'Der Export ist beschädigt: „{setting}“ verweist auf „{id}“, was darin fehlt.',
  repeated_id: 'Der Export ist beschädigt: In „{setting}“ steht „{id}“ doppelt.',
  out_of_sequence:
    'Der Export ist beschädigt: In „{setting}“ steht der Eintrag Nummer {sequence, number} an der falschen Stelle.',
  wrong_balance:
    'Der Export ist beschädigt: {name} hat {balance, number} Punkte, aber der Kontoauszug ergibt {sum, number}.',
  wrong_holds: 'Der Export ist beschädigt: Von „{name}“ ist mehr gewünscht als vorrätig.',
  no_admin: 'Der Export ist beschädigt: Sein Haushalt hat keinen Admin.',
  device_diagnostics:
    'Das sind die Diagnosedaten vom Gerät einer Person. Nimm „Diagnosedaten herunterladen“ bei der Integration selbst, das umfasst den ganzen Haushalt.',
  fragment:
    'Hier stehen nur Abzeichen und Erfolge, keine Personen oder Aufgaben. Importiere stattdessen die Sicherung, Speicherdatei oder Diagnosedaten der Integration.',
  unknown_database:
    'Diese SQLite-Datenbank stammt weder von Donetick noch von Grocy. Läuft ihr Programm noch, stoppe es und kopiere die Datei neu.',
  damaged_database: 'Die Datenbank ist beschädigt oder abgeschnitten. Stoppe ihr Programm und kopiere die Datei neu.',
  database_too_large:
    'Die Datenbank hat mehr als {rows, number} Zeilen oder {megabytes, number} MB zum Importieren. Mehr liest Pitchin nicht.',
  which_circle: 'Wähle einen der Kreise in der Datenbank, etwa mit --part 1: {choices}.',
  no_people: 'In der Datei stehen keine Personen, es gibt also keinen Haushalt zu importieren.',
  too_many_others:
    'Die Datei hat {count, number} {what, select, rewards {Belohnungen} presets {Boni und Abzüge} other {Abzeichen, Erfolge und Herausforderungen}}, ein Haushalt aber höchstens {limit, number}.',
  too_many_members: 'Die Datei hat {count, number} Personen, ein Haushalt aber höchstens {limit, number}.',
  too_many_chores: 'Die Datei hat {count, number} Aufgaben, ein Haushalt aber höchstens {limit, number}.',
};

const notes: Files['notes'] = {
  encoding_guessed:
    'Die Datei ist kein UTF-8 und wurde als Windows-1252 gelesen. Prüfe Namen mit Umlauten und Akzenten.',
  zone_replaced: 'Die Zeitzone der Datei ist {file}; wie gewünscht gilt stattdessen {given}.',
  zone_kept:
    'Ein Export behält seine Zeitzone, {file}, deshalb gilt {given} nicht. Sie lässt sich nach dem Import ändern.',
  scenario: 'Das ist ein Szenario: Sein Haushalt wurde gelesen, Start und Schritte nicht.',
  admin_chosen: 'Jeder Haushalt braucht einen Admin, und das ist jetzt {name}.',
  admin_added:
    'Jeder Haushalt braucht einen Admin, und in der Datei stehen keine Erwachsenen. Deshalb kam das Mitglied „{name}“ dazu.',
  kidschores_left_out:
    'Guthaben, Summen, Serien und Erfolge bleiben erhalten, und nichts wird noch einmal gutgeschrieben. Ausgelassen: Zahlen nach Tag, Woche, Monat und Jahr, die Tagesserie über alle Aufgaben und Benachrichtigungsziele.',
  past_brought_in:
    'Verlauf: {count, plural, one {# Eintrag} other {# Einträge}}. Nichts davon wird noch einmal gutgeschrieben.',
  donetick_left_out:
    'Ausgelassen: Passwörter, Timer, Haken bei Teilaufgaben, Farben der Schlagwörter, frühere Einlösungen und Benachrichtigungsziele.',
  grocy_left_out:
    'Ausgelassen: Passwörter, Bilder und alles außer Hausarbeiten und Aufgaben. Punkte und Prüfungen sind aus, weil Grocy keine kennt.',
  brought_in: 'Außerdem: {things}.',
};

const moved: Files['moved'] = {
  merged: 'Doppelt eingetragen, einmal zum Erledigen und einmal zum Prüfen, und jetzt ein Mitglied: {names}.',
  renamed: 'Nummeriert, weil der Name schon vergeben war: {names}.',
  now_approves: 'Durfte verwalten, aber nicht prüfen, und darf als Admin jetzt beides: {names}.',
  multiplier_changed:
    'Der Faktor richtet sich jetzt nach dem höchsten Rang und hat sich deshalb geändert für: {names}.',
  same_workflow:
    '{count, plural, one {Durfte nicht selbst abhaken und tut} other {Durften nicht selbst abhaken und tun}} es jetzt wie alle anderen: {names}.',
  assignee_gone: 'Eine Person, die nicht mehr in der Datei steht, wurde ausgetragen: {names}.',
  description_cut: 'Die Beschreibung war zu lang und wurde gekürzt: {names}.',
  list_cut: 'Es gab zu viele Schlagwörter oder Teilaufgaben, die letzten wurden ausgelassen: {names}.',
  not_a_member: 'Deaktiviert oder noch nicht in den Kreis aufgenommen, und deshalb ausgelassen: {names}.',
  now_shared: 'Diese waren privat und sind jetzt für alle im Haushalt sichtbar: {names}.',
  turns_in_order: 'Diese wurden zufällig vergeben und gehen jetzt der Reihe nach: {names}.',
  turns_by_done:
    'Diese gingen an die Person mit den wenigsten Zuteilungen und gehen jetzt an die, die sie am seltensten gemacht hat: {names}.',
  stock_dropped: 'Diese verbrauchen kein Produkt mehr: {names}.',

  on_demand:
    'Diese wurden von einem „Ding“ ausgelöst. Jetzt warten sie auf ein Gerät, eine Automation oder jemanden mit Prüfrecht: {names}.',
  adaptive: 'Diese haben ihren Rhythmus gelernt und kommen jetzt im bisher üblichen Abstand: {names}.',
  now_on_calendar: 'Diese zählten ab der letzten Erledigung und folgen jetzt dem Kalender: {names}.',
  starts_today: 'Diese wiederholen sich, hatten aber kein Datum und beginnen deshalb heute: {names}.',
  schedule_dropped: 'Der Zeitplan war nicht lesbar, deshalb wiederholen sich diese nicht mehr: {names}.',
  deadline_dropped:
    'Diese hatten nach der Frist noch einen letzten Termin und bleiben jetzt überfällig, bis sie erledigt sind: {names}.',
  undated:
    'Diese wiederholen sich, hatten aber keine Frist. Sie sind jetzt bis Tagesende fällig und nie überfällig: {names}.',
  partly_undated:
    'Nur manche der Eingeteilten hatten eine Frist. Für die anderen sind diese jetzt bis Tagesende fällig: {names}.',
  sunday_guessed: 'Wöchentlich ohne Wochentag, deshalb wurde der Sonntag gewählt: {names}.',
  period_end_guessed:
    'Es gab kein Datum, deshalb wurde der letzte Tag des Monats, Quartals oder Jahres gewählt: {names}.',
  weekdays_win: 'Die Frist lag auf keinem der gewählten Wochentage. Wochentage und Uhrzeit bleiben: {names}.',
  weekdays_dropped: 'Diese zählen ab der Erledigung, ihre Wochentage gelten also nicht mehr: {names}.',
  schedule_approximated:
    'Der Zeitplan ließ sich nicht genau übernehmen. Prüfe den ähnlichsten, der gewählt wurde: {names}.',

  reset_at_midnight: 'Ohne wiederkehrende Frist beginnen diese jetzt um Mitternacht neu: {names}.',
  reset_manual:
    'Ohne wiederkehrende Frist bleiben diese jetzt erledigt, bis jemand mit Prüfrecht sie neu startet: {names}.',
  reset_at_due_time:
    'Diese kommen mehrmals am Tag und beginnen deshalb jetzt zu jeder Frist neu, nicht um Mitternacht: {names}.',
  reset_upon_completion:
    'Diese zählen ab der Erledigung und beginnen deshalb jetzt neu, sobald sie bestätigt sind: {names}.',
  stays_overdue:
    'Diese beginnen nicht nach der Uhr neu und bleiben deshalb jetzt überfällig, bis sie erledigt sind: {names}.',
  turn_only:
    'Andere durften außer der Reihe einspringen. Jetzt übernehmen sie die Aufgabe, im Rahmen des Wochenlimits: {names}.',

  overdue_cleared:
    'Diese waren überfällig und beginnen zur nächsten Frist neu, ohne als verpasst zu zählen und ohne Abzug: {names}.',
  one_off_done: 'Diese einmaligen Aufgaben sind erledigt, ihre alte Frist wurde entfernt: {names}.',
  still_due: 'Diese sind über die Frist und noch zu erledigen, ohne als verpasst zu zählen und ohne Abzug: {names}.',
  stays_finished:
    'Einmal erledigt, bleiben diese verspäteten einmaligen Aufgaben es, bis jemand mit Prüfrecht sie neu startet: {names}.',
  claims_waiting: 'Hier wartet noch etwas auf Prüfung: {names}.',
  chore_gone: 'Ein ungeprüfter Haken bei einer gelöschten Aufgabe wurde ausgelassen für: {names}.',
  claimant_gone:
    'Ein ungeprüfter Haken einer Person, die nicht mehr in der Datei steht, wurde ausgelassen bei: {names}.',

  labels_dropped: 'Nur Aufgaben haben Schlagwörter, deshalb haben diese ihre verloren: {names}.',
  worthless: 'Diese waren keine Punkte wert und wurden ausgelassen: {names}.',
  request_dropped:
    'Ein Wunsch reserviert jetzt seinen Preis. Diese wurden ausgelassen, weil Punkte fehlen oder es die Belohnung nicht gibt: {names}.',
  goal_approximated: 'Die Regel ließ sich nicht genau übernehmen. Prüfe die ähnlichste, die gewählt wurde: {names}.',
  goal_ended:
    'Ihre Mitglieder, Aufgaben oder das Ziel, das sie zählen, gibt es nicht mehr. Diese sind also nicht mehr zu erreichen: {names}.',
  multiplier_dropped: 'Nur ein Rang kann Punkte vervielfachen, deshalb tun diese es nicht mehr: {names}.',
  prize_gone:
    'Eine Belohnung, ein Bonus oder ein Abzug steht nicht mehr in der Datei und fehlt jetzt im Gewinn von: {names}.',
  goal_granted: 'Schon verdient, aber noch nicht vergeben. Sie gelten jetzt als erreicht, ohne Gewinn: {names}.',
  award_gone: 'Diese Abzeichen waren verdient, sind aber gelöscht und wurden ausgelassen: {names}.',
  upkeep_restarted: 'Der höchste Rang gilt als gehalten, und die Frist dafür beginnt heute neu für: {names}.',

  unreadable: '„{setting}“ wurde ignoriert, wo Pitchin es nicht lesen konnte ({values}): {names}.',
};

const counted: Files['counted'] = {
  past_without_member:
    'Im Verlauf ausgelassen, weil niemand genannt ist, den es noch gibt: {count, plural, one {# Eintrag} other {# Einträge}}.',
  archive_full:
    'Aus Platzmangel samt Verlauf ausgelassen: {count, plural, one {die älteste abgeschlossene Aufgabe} other {die # ältesten abgeschlossenen Aufgaben}}.',
};

const things: Files['things'] = {
  rewards: '{count, plural, one {# Belohnung} other {# Belohnungen}}',
  reward_requests:
    '{count, plural, one {# offener Wunsch nach einer Belohnung} other {# offene Wünsche nach Belohnungen}}',
  bonuses: '{count, plural, one {# Bonus} other {# Boni}}',
  penalties: '{count, plural, one {# Abzug} other {# Abzüge}}',
  goals: '{count, plural, one {# Ziel} other {# Ziele}}',
};

const names: Files['names'] = {
  household: 'Unser Zuhause',
  admin: 'Admin',
  member: 'Mitglied ohne Namen',
  chore: 'Aufgabe ohne Namen',
  other: 'Ohne Namen',
};

export const files: Files = { where, problems, notes, moved, counted, things, names };
