import type * as english from '../../en/app/fair-shares.ts';
import type { Translation } from '../../translation.ts';

export const fairShares: Translation<typeof english.fairShares> = {
  title: 'Verteilung',
  offTitle: 'Wie ist die Arbeit verteilt?',
  offText:
    'Sieh, wie viele Minuten am Tag die Aufgaben euch jeweils kosten und welche eine Änderung am meisten ausgleicht.',
  offForMembers: 'Das ist ausgeschaltet. Wer Aufgaben ändern darf, kann es einschalten.',
  show: 'Verteilung der Arbeit zeigen',
  showHint: 'Für alle im Haushalt',
  suggestion: 'Eine Änderung',
  apply: 'So ändern',
  another: 'Anderer Vorschlag',
  startOver: 'Wieder die erste Idee zeigen',
  applied: '{chore} geändert.',
  planned: 'Wie geplant',
  plannedHint: 'Wiederkehrende Aufgaben, wenn alle da sind. Die Markierung ist der faire Anteil.',
  lately: 'In letzter Zeit',
  latelyHint: 'Was in den letzten 28 Tagen erledigt wurde. Auszeiten zählen nicht.',
  minutes: '{minutes, number} Min. am Tag',
  fair: 'Fairer Anteil: {minutes, number} Min.',
  fairAtCapacity: 'Fairer Anteil: {minutes, number} Min., bei {capacity, number, percent} Einsatz',
  notHome: 'Zuletzt nicht zu Hause',
};
