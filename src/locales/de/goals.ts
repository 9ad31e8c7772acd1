import type * as english from '../en/goals.ts';
import type { Translation } from '../translation.ts';

export const goalHistory: Translation<typeof english.goalHistory> = {
  goal_added: '{by} hat das Ziel „{goal_name}“ angelegt.',
  goal_edited: '{by} hat das Ziel „{goal_name}“ geändert.',
  goal_removed: '{by} hat das Ziel „{goal_name}“ gelöscht.',
  goal_won:
    '{member} hat „{goal_name}“ {imported, select, true {schon früher erreicht} other {{renewal, select, true {gehalten} other {erreicht}}}}.',
  goal_progress_imported: 'Der Fortschritt von {member} bei „{goal_name}“ wurde importiert.',
  goal_taken_back:
    '{by_hand, select, true {{by} hat {member} „{goal_name}“ aberkannt.} other {„{goal_name}“ wurde bei {member} zurückgenommen.}}',
  goal_allowed: '{by} hat {member} „{goal_name}“ zurückgegeben.',
  goal_upkeep_changed:
    '{status, select, grace {{member} hat noch ein paar Tage, um „{goal_name}“ zu halten.} demoted {{member} konnte „{goal_name}“ nicht halten.} other {{member} hat „{goal_name}“ wieder.}}',
  goal_day_ended: 'Der Tag wurde für die Ziele festgehalten.',
};

export const goals: Translation<typeof english.goals> = {
  sentence: '{together, select, true {Gemeinsam: } other {}}{task}{window}.',
  tasks: {
    points: 'Verdiene {amount}',
    chore_points: 'Verdiene {amount} mit {chosen, select, true {{chores}} other {Aufgaben}}',
    completions:
      '{chosen, select, true {Erledige {chores} {count, plural, one {einmal} other {#-mal}}} other {Erledige {count, plural, one {eine Aufgabe} other {# Aufgaben}}}}',
    good_days: 'Erledige an {count, plural, one {einem Tag} other {# Tagen}} {rule}',
    good_day_run: 'Erledige {count, plural, one {an einem Tag} other {# Tage in Folge}} {rule}',
    perfect: 'Erledige jeden Tag {rule}',
    chore_streak:
      'Erledige {chosen, select, true {{chores}} other {dieselbe Aufgabe}} {count, plural, one {einmal} other {#-mal in Folge}}',
    awards: 'Erreiche „{other}“ {count, plural, one {einmal} other {#-mal}}',
  },
  rules: {
    all: '{chosen, select, true {{chores}{due_only, select, true { (wenn fällig)} other {}}} other {alle {due_only, select, true {fälligen } other {}}Aufgaben}}',
    percent:
      'mindestens {percent} % {chosen, select, true {von {chores}} other {der {due_only, select, true {fälligen } other {}}Aufgaben}}',
    at_least:
      'mindestens {chosen, select, true {{at_least} von {chores}} other {{at_least, plural, one {eine Aufgabe} other {# verschiedene Aufgaben}}}}',
    none_late: '{what} ohne Verspätung',
  },
  quoted: '„{name}“',
  numbered: '{name} {number}',
  deleted_chores: '(gelöschte Aufgabe)',
  /** In the dative: every sentence that takes a period puts it after "in" or "von". */
  periods: {
    day: 'einem Tag',
    week: 'einer Woche',
    fortnight: 'zwei Wochen',
    month: 'einem Monat',
    quarter: 'einem Quartal',
    year: 'einem Jahr',
    d: '{count, plural, one {einem Tag} other {# Tagen}}',
    w: '{count, plural, one {einer Woche} other {# Wochen}}',
    mo: '{count, plural, one {einem Monat} other {# Monaten}}',
  },
  windows: {
    within: ' innerhalb von {period}',
    throughout: ' für die Dauer von {period}',
    first_day: ' im Abstand von {period}, jeweils am ersten Tag',
    again: ' am {from} und danach im Abstand von {period}',
    yearly: ', jedes Jahr am {at, date, ::dMMMM}',
    on: ' am {from}',
    between: ' vom {from} bis zum {until}',
    from: ', ab dem {from}',
    through: ', bis zum {until}',
    until: ' bis zum {until}',
  },
  prize: '{together, select, true {Alle bekommen} other {Gewinn:}} {things}.',
  cost: 'Kostet {amount}.',
  multiplier: 'Aufgaben bringen ×{multiplier, number}.',
  upkeep: 'Um den Rang zu halten, verdiene {amount} in {period}.',
  progress: {
    amount: '{progress, number} / {amount}',
    completions: '{progress} von {threshold, plural, one {# Aufgabe} other {# Aufgaben}}',
    good_days: '{progress} von {threshold, plural, one {# Tag} other {# Tagen}}',
    good_day_run: '{progress} von {threshold, plural, one {# Tag} other {# Tagen in Folge}}',
    perfect:
      '{progress, plural, =0 {Bisher kein Tag verpasst} one {# guter Tag, keiner verpasst} other {# gute Tage, keiner verpasst}}',
    chore_streak: '{progress} von {threshold} in Folge',
    awards: '{progress} von {threshold, plural, one {# Mal} other {# Malen}}',
    won: 'Erreicht',
    spoilt: 'Diesmal nicht',
    taken_away: 'Aberkannt',
    not_begun: 'Beginnt am {day}',
    over: 'Endete am {day}',
  },
  ranks: {
    next: 'Noch {amount} bis {name}',
    top: 'Ganz oben',
    barred: 'Kein weiterer Rang erreichbar',
    active: '{progress, number} / {amount} bis zum {day}, um {name} zu halten',
    grace: 'Letzte Chance: {progress, number} / {amount} bis zum {day}, um {name} zu halten',
    demoted: '{progress, number} / {amount} bis zum {day}, um {name} zurückzuholen',
  },
  choices: {
    ladder: { title: 'Rangleiter', hint: 'Bronze, Silber, Gold und Diamant. Mit jedem Rang bringen Aufgaben mehr.' },
    perfect_week: {
      title: 'Perfekte Woche',
      hint: 'Alles erledigt, von Montag bis Sonntag. Freie Tage schaden nicht.',
    },
    streak: { title: 'Zehn-Tage-Serie', hint: 'Alles erledigt, zehn Tage in Folge. Urlaub unterbricht sie nicht.' },
    birthday: { title: 'Geburtstag', hint: 'Jedes Jahr ein Geschenk für eine einzige Aufgabe an diesem Tag.' },
    family: { title: 'Familienziel', hint: 'Die Aufgaben aller zählen jeden Monat für ein gemeinsames Ziel.' },
    quest: { title: 'Wochenmission', hint: 'Von Montag bis Sonntag einen Betrag mit Aufgaben verdienen.' },
    challenge: { title: 'Herausforderung', hint: 'So und so viele Aufgaben in einem Zeitraum, nur einmal.' },
    habit: { title: 'Gute Gewohnheit', hint: 'Dieselbe Aufgabe zwanzigmal in Folge, egal wie oft sie fällig ist.' },
    busy_day: { title: 'Fleißiger Tag', hint: 'Ein kleines Extra für viele Aufgaben an einem Tag.' },
    hundred: { title: 'Die ersten Hundert', hint: 'Einmalig, für die hundertste Aufgabe.' },
  },
  ladder: { bronze: 'Bronze', silver: 'Silber', gold: 'Gold', diamond: 'Diamant' },
};
