import type * as english from '../en/sheet.ts';
import type { Translation } from '../translation.ts';

export const sheet: Translation<typeof english.sheet> = {
  members: 'Mitglieder: {names}.',
  problems: {
    also: '{problem} Sieh dir auch {cells} an.',
    save_as:
      '{kind, select, xls {Das ist eine alte Excel-Datei (.xls) oder eine mit Passwort. Öffne sie und speichere sie ohne Passwort} numbers {Das ist eine Numbers-Datei. Wähle in Numbers „Ablage“, „Exportieren“ und speichere sie} other {Diese Art Tabelle liest Pitchin nicht. Öffne sie und speichere sie}} als Excel-Arbeitsmappe (.xlsx) oder CSV.',
    not_a_workbook:
      'Diese Zip-Datei ist keine Arbeitsmappe. Wenn die gewünschte Datei darin liegt, entpacke sie zuerst.',
    damaged:
      'Die Arbeitsmappe ist beschädigt oder unvollständig. Öffne sie in deinem Tabellenprogramm und speichere sie neu.',
    too_large:
      'Die Tabelle hat mehr als {limit, number} {what, select, rows {Zeilen} columns {Spalten} cells {Zellen} sheets {Blätter} characters {Zeichen} people {Personen} chores {Aufgaben} zipEntries {Teile} unpackedBytes {MB nach dem Entpacken} other {MB}}; mehr liest Pitchin nicht. Kopiere nur die Aufgaben in eine neue Datei.',
    open_quote:
      'Zeile {row}: Ein Anführungszeichen wird nie geschlossen. Schließe es oder prüfe, ob die Datei vollständig ist.',
    cut_short:
      'Zeile {row} bricht ab, die Datei ist also wohl unvollständig. Speichere sie neu oder beende die Zeile, wenn sie vollständig ist, mit einem Zeilenumbruch.',
    no_table:
      'Es wurde keine Aufgabenliste gefunden. Sie braucht eine Zeile mit Überschriften wie „Aufgabe“, „Wer“ und „Wann“ und darunter die Aufgaben. Die Vorlage zeigt, wie es geht.',
    no_such_sheet: 'Es gibt kein Blatt „{name}“. Die Blätter sind: {names}.',
    which_way:
      'Zelle {cell}: Stehen in den Zeilen dieses Plans Aufgaben oder Personen? Schreibe „Aufgabe“ oder „Wer“ über ihre Spalte.',
    which_way_across:
      'Zelle {cell}: Stehen die Spalten dieses Plans für Aufgaben oder Personen? Schreibe „Aufgabe“ oder „Wer“ in diese Zelle.',
    same_heading:
      'Zelle {cell}: „{value}“ bedeutet dasselbe wie die Überschrift in {other}. Benenne eine um oder entferne sie. Listen, die nebeneinander stehen, gehören untereinander.',
    stray_cell:
      'Zelle {cell}: „{value}“ steht hinter der letzten Überschrift. Wenn eine Zelle dieser Zeile ein Komma oder Semikolon enthält, setze sie in doppelte Anführungszeichen.',
    no_name:
      'Zelle {cell}: In dieser Zeile fehlt die {shape, select, chores {Aufgabe} other {Person}}. Trage hier den Namen ein oder lösche die Zeile.',
    unsaved_formula:
      'Zelle {cell}: Das Ergebnis der Formel steht nicht in der Datei. Öffne sie in deinem Tabellenprogramm und speichere sie neu.',
    formula_error: 'Zelle {cell}: {value} ist ein Formelfehler. Trage den Wert ein oder leere die Zelle.',
    doubtful_date:
      'Zelle {cell}: In „{value}“ könnten beide Zahlen der Monat sein. Schreibe den Monat aus oder das Jahr zuerst, etwa 2027-04-03.',
    bad_date: 'Zelle {cell}: „{value}“ ist kein Datum. Schreibe es wie 2027-04-23.',
    doubtful_time:
      'Zelle {cell}: „{value}“ ist nicht eindeutig. Schreibe eine Uhrzeit wie „17:00“ oder „05:00“ und eine Dauer wie „15 min“.',
    doubtful_number: 'Zelle {cell}: „{value}“ kann {large} oder {small} sein. Schreibe eines von beiden.',
    bad_points:
      'Zelle {cell}: „{value}“ ist keine Punktzahl. Schreibe 0 oder mehr mit höchstens zwei Nachkommastellen, etwa 5 oder 2,5.',
    bad_minutes:
      'Zelle {cell}: „{value}“ ist keine Dauer von höchstens einem Tag. Schreibe sie wie „15 min“ oder „2 Std“.',
    bad_schedule:
      'Zelle {cell}: „{value}“ ließ sich nicht als Zeitplan lesen. Schreibe etwa „täglich“, „Mo, Mi“, „alle 2 Wochen“, „23.04.2027“ oder „18:00“ und alles Weitere in die Notizen.',
    clash:
      'Zelle {cell}: „{value}“ passt nicht zu der Zeitangabe in {other}. Ändere oder leere eine der beiden Zellen.',
    bad_names:
      'Zelle {cell}: „{value}“ ließ sich nicht als Namen lesen. Schreibe „Ana“, „Ana, Ben“, „alle“ oder „egal wer“. Wer eigene Tage hat, bekommt eine eigene Zeile.',
    bad_turns:
      'Zelle {cell}: „{value}“ sagt nicht, ob abgewechselt wird. Schreibe „ja“, „nein“, „zusammen“ oder „wer zuerst kommt“.',
    bad_rota:
      'Zelle {cell}: Mit „{value}“ gehen die Wochen nicht reihum. Nenne für jede Woche eine Person, in jeder Runde in derselben Reihenfolge.',
    shared_quota:
      'Zelle {cell}: „{value}“ geht nur, wenn jede genannte Person es tut. Wird abgewechselt oder ist es egal, wer, nenne stattdessen Tage oder Uhrzeiten, etwa „Mo, Do“ oder „08:00, 18:00“.',
    bad_role: 'Zelle {cell}: „{value}“ ist keine Rolle. Schreibe „Kind“, „Erwachsen“ oder „Admin“.',
    tick_for_chore:
      'Zelle {cell}: In den Zeilen dieses Plans stehen Personen. Schreibe hier statt „{value}“ die Aufgabe.',
    whose_day:
      'Zelle {cell}: Diese Aufgabe nennt an manchen Tagen jemanden und an anderen niemanden. Trage für jeden Tag einen Namen ein oder gib diesen Tagen eine Zeile mit anderem Namen.',
  },
  notes: {
    unknown_columns: 'Diese Spalten wurden ausgelassen: {names}.',
    people_columns: 'Diese Spalten mit Haken wurden als Personen gelesen: {names}.',
    above_headings: 'Diese Zeilen stehen über den Überschriften und wurden ausgelassen: {names}.',
    rows_left_out: 'Diese Zeilen wurden als Summen oder Anmerkungen ausgelassen: {names}.',
    sheets_left_out:
      'Diese Blätter wurden ausgelassen, weil sie ausgeblendet, nicht gewählt oder keine Aufgabenliste sind: {names}.',
    sections: 'Das wurde als Überschrift der Zeilen darunter gelesen, nicht als Aufgabe: {names}.',
    hidden_rows: 'Diese Zeilen sind ausgeblendet und wurden wie die anderen gelesen: {names}.',
    year_guessed: 'Diese Daten haben kein Jahr, daher gilt der nächste solche Tag: {names}.',
    shortened: 'Ein Name, eine Notiz oder eine Liste war zu lang und wurde gekürzt: {names}.',
    look_alikes: 'Diese Namen ähneln sich und wurden als verschiedene Personen gelesen: {names}.',
    nobody_named: 'Hier ist niemand genannt, also können es alle übernehmen: {names}.',
    each_own: 'Von Abwechseln steht hier nichts, also erledigt das jede genannte Person: {names}.',
    unscheduled: 'Hier steht nicht, wann, also geht das jederzeit und ist nie überfällig: {names}.',
    ticks_left_out:
      'Hier steht ein Zeitplan in Worten, daher galten die Haken als Erledigtes und wurden ausgelassen: {names}.',
    days_chosen:
      'Das wird geteilt und ist mehrmals pro Woche fällig, daher wurden ab Montag gleichmäßig verteilte Tage gewählt: {names}.',
    already_done: 'Diese einmaligen Aufgaben sind als erledigt markiert und wurden ausgelassen: {names}.',
    days_win: 'Hier gelten die Tage im Plan, nicht der Zeitplan in Worten: {names}.',
    joined: 'Das stand in mehreren Zeilen und ist jetzt je eine Aufgabe: {names}.',
    told_apart: 'Umbenannt, weil eine andere Aufgabe genauso heißt: {names}.',
    money: 'Geldbeträge wurden als Punkte gelesen. Die Währung lässt sich in den Einstellungen des Haushalts wählen.',
    people_across:
      'Die Namen über dem Plan wurden als Personen gelesen. Wenn es Aufgaben sind, schreibe „Aufgabe“ in seine Ecke.',
    chores_across:
      'Die Namen über dem Plan wurden als Aufgaben gelesen. Wenn es Personen sind, schreibe „Wer“ in seine Ecke.',
    day_from_above: 'Diese Zeilen haben keinen Tag und haben den darüber bekommen: {names}.',
    rewards_left_out: 'Belohnungen werden nicht aus Tabellen gelesen, daher wurden diese Zeilen ausgelassen: {names}.',
    comments: 'Kommentare an Zellen wurden ausgelassen.',
    no_approvals: 'Niemand prüft laut Tabelle die Arbeit der anderen, daher ist das Prüfen aus.',
    no_points: 'Keine Aufgabe hat Punkte, daher sind Punkte aus.',
  },
  template: {
    command:
      'eine Aufgabentabelle zum Ausfüllen und Importieren schreiben: .xlsx, oder .csv, wenn der Dateiname so endet',
    summary: 'Eine Aufgabentabelle zum Ausfüllen herunterladen',
    written: '{file} wurde geschrieben. Trage deine Aufgaben ein und gib die Datei dann an „pitchin import“.',
    exists: '{file} gibt es schon und bleibt unverändert. Gib einen anderen Namen an.',
    unwritable: '{file} konnte nicht geschrieben werden ({code}).',
    wrong_ending: 'Der Name der Vorlage muss auf .xlsx oder .csv enden, „{file}“ tut das nicht.',
    file: 'aufgaben',
    sheet: 'Aufgaben',
    adult: 'Mama',
    headings: {
      chore: 'Aufgabe',
      who: 'Wer',
      turns: 'Abwechselnd',
      when: 'Wann',
      time: 'Uhrzeit',
      due: 'Startdatum',
      points: 'Punkte',
      minutes: 'Minuten',
      room: 'Raum',
      approver: 'Geprüft von',
      notes: 'Notizen',
    },
    rows: {
      bed: 'Bett machen|Ana, Ben|nein|täglich|Kinderzimmer|',
      dishes: 'Geschirr spülen|Ana, Ben|ja|werktags|Küche|Auch die Töpfe',
      bins: 'Müll rausbringen|Ben||Mo, Do||',
      bathroom: 'Bad putzen|Ana||alle 2 Wochen am Samstag|Bad|',
      plants: 'Blumen gießen|egal wer||alle 3 Tage||',
    },
  },
};
