import type * as english from '../en/chat.ts';
import type { Translation } from '../translation.ts';
import { chatHome } from './chat-home.ts';
import { chatPoints } from './chat-points.ts';

const CHORE = '„{chore}“';
const OF_MEMBER = '{whose, select, own {} other { von {member}}}';
const THEIR_CHORE = `${CHORE}${OF_MEMBER}`;
const FOR_MEMBER = '{whose, select, own {} other { für {member}}}';
const THEIR_CHORES = '{whose, select, own {Deine Aufgaben} other {Die Aufgaben von {member}}}';
const UNTIL = '{ends, select, yes {bis {until}} other {bis auf Weiteres}}';
const MARK_DONE = `Wenn es doch in Ordnung war, schreib „markiere {chore}${OF_MEMBER} als erledigt“.`;

/** Each `to_do` ends in an infinitive, to follow "Soll ich". What people are told to write must be in `vocabulary/`. */
export const chat: Translation<typeof english.chat> = {
  to_do: {
    claim: `${CHORE}${FOR_MEMBER} abhaken`,
    complete: `${THEIR_CHORE} als erledigt und bestätigt eintragen`,
    undo: `deinen Haken bei ${CHORE} zurücknehmen`,
    approve: `${THEIR_CHORE}{priced, select, yes { für {amount}} other {}} bestätigen`,
    disapprove: `${THEIR_CHORE} zurückschicken`,
    take_back: `${CHORE} wieder auf den vorigen Stand bringen`,
    revoke: `die Bestätigung für ${THEIR_CHORE} zurücknehmen`,
    takeover: `${CHORE} von {owner} an dich übergeben`,
    exchange: `${CHORE} im Gegenzug von {owner} an dich übergeben`,
    hand_back: `${CHORE} an {owner} zurückgeben`,
    skip: `${THEIR_CHORE} diesmal überspringen`,
    pause: `{whose, select, own {deine Aufgaben} other {die Aufgaben von {member}}} ${UNTIL} pausieren`,
    resume: '{whose, select, own {deine Auszeit} other {die Auszeit von {member}}} beenden',
    request_pause: `für dich um eine Auszeit ${UNTIL} bitten`,
    grant_pause: 'der Auszeit von {member} zustimmen',
    decline_pause:
      '{whose, select, own {deine Bitte um eine Auszeit zurückziehen} other {die Auszeit von {member} ablehnen}}',
    focus: '{ends, select, yes {deine Nachrichten bis {until} zurückhalten} other {deine Fokuszeit beenden}}',
  },
  done: {
    claim: `${CHORE} ist${FOR_MEMBER} abgehakt.`,
    complete: `${THEIR_CHORE} ist als erledigt eingetragen.`,
    undo: `Dein Haken bei ${CHORE} ist zurückgenommen.`,
    approve: `${THEIR_CHORE} ist bestätigt{priced, select, yes {, für {amount}} other {}}.`,
    disapprove: `${THEIR_CHORE} ist zurückgeschickt.`,
    take_back: `Rückgängig gemacht: ${THEIR_CHORE} ist wieder wie vorher.`,
    revoke: `Die Bestätigung für ${THEIR_CHORE} ist zurückgenommen. Es gilt nicht mehr als erledigt.`,
    takeover: `Du hast ${CHORE} von {owner} übernommen.`,
    exchange: `Du hast ${CHORE} im Gegenzug von {owner} übernommen.`,
    hand_back: `${CHORE} liegt wieder bei {owner}.`,
    skip: `${THEIR_CHORE} wird diesmal übersprungen.`,
    pause: `${THEIR_CHORES} pausieren ${UNTIL}.`,
    resume: `${THEIR_CHORES} laufen wieder.`,
    request_pause: `Ich habe für dich um eine Auszeit ${UNTIL} gebeten. Deine Aufgaben laufen weiter, bis jemand mit Prüfrecht zustimmt.`,
    grant_pause: 'Du hast der Auszeit von {member} zugestimmt.',
    decline_pause:
      '{whose, select, own {Deine Bitte um eine Auszeit ist zurückgezogen} other {Die Auszeit von {member} ist abgelehnt}}.',
    focus:
      '{ends, select, yes {Fokus bis {until}: Nur Erinnerungen kommen durch.} other {Deine Fokuszeit ist vorbei.}}',
  },
  waits: 'Es wartet auf Prüfung.',
  paid: '{whose, select, own {Du bekommst} other {{member} bekommt}} {amount}.',
  reason: 'Deine Notiz: „{note}“',
  next_due: 'Das nächste Mal ist es fällig bis {due}.',
  refused: `${CHORE}: {why}`,
  outdated:
    'Ich sollte {what}, aber deine Nachricht kam spät an, und inzwischen hat sich etwas getan. Schreib es noch einmal, wenn es noch gilt.',
  gone: 'eine gelöschte Aufgabe',

  undo: 'Mit „rückgängig“ nimmst du das zurück.',
  undo_approval: 'Mit „rückgängig“ nimmst du das zurück; dann gilt es als nicht erledigt.',
  remedy: {
    claim: 'Das brauchte keine Prüfung, deshalb kann es nur jemand mit Prüfrecht zurücknehmen.',
    undo: 'Wenn es doch erledigt ist, schreib „{chore} erledigt“.',
    disapprove: MARK_DONE,
    revoke: MARK_DONE,
    hand_back:
      '{whose, select, own {Um es vor der Frist wieder zu übernehmen, schreib „ich übernehme {chore} von {owner}“.} other {Nur {member} kann es wieder übernehmen.}}',
    skip: 'Überspringen lässt sich nicht rückgängig machen, aber du kannst die Frist in der App ändern.',
    decline_pause:
      '{whose, select, own {Um noch einmal zu fragen, schreib „bin bis Freitag weg“.} other {Um es doch zu erlauben, schreib „Auszeit für {member}“ und bis wann.}}',
    lasting: 'Das lässt sich von hier aus nicht rückgängig machen.',
    say_again: 'Soll es wieder sein wie vorher, schick deine frühere Nachricht noch einmal.',
  },

  ask: {
    confirm: 'Soll ich {what}?',
    again: 'Das wurde gerade erst abgehakt. Ist es noch einmal erledigt, und soll ich wieder {what}?',
    yes_or_no: 'Antworte mit Ja oder Nein.',
    choose: 'Was meinst du? Antworte mit der Nummer oder dem Namen.',
    choice: '{number}. Ich soll {what}. {terms}',
  },
  buttons: {
    yes: 'Ja',
    no: 'Nein',
    neither: 'Nichts davon',
    undo: 'Rückgängig',
    choice: '{number}. {label}',
    chore: 'Die Aufgabe',
    reward: 'Die Belohnung',
    extra: 'Als Extra',
    old: 'Eine alte Taste',
  },

  notes: {
    untouched: 'Nichts geändert.',
    not_yours: `${CHORE} kannst du nicht abhaken, das ist nicht deine Aufgabe. Nichts geändert.`,
    nothing_waiting: `Bei ${CHORE} wartet nichts, was dazu passt. Nichts geändert.`,
    not_claimed: `Bei ${CHORE} wartet nichts von dir auf Prüfung.`,
    not_taken: `Bei ${CHORE} bist du an keiner Übernahme beteiligt.`,
    approved_since: `${CHORE} ist schon bestätigt. Jemand mit Prüfrecht kann das mit „{chore} widerrufen“ zurücknehmen.`,
    not_away: `${THEIR_CHORES} pausieren gar nicht. Nichts geändert.`,
    not_expected:
      '{whose, select, own {Du wirst} other {{member} wird}} zu keiner bestimmten Zeit erwartet. Nichts geändert.',
    name_time:
      'Nichts geändert. Damit das Haus weiß, wann du kommst, schreib „in 20 Minuten zu Hause“ oder „um 18 Uhr zu Hause“.',
    no_call: 'So etwas wartet gerade nicht auf ein Ja. Nichts geändert.',
    not_in_use: 'Das wird hier nicht genutzt. Nichts geändert.',
    no_request: 'Keine offene Anfrage passt dazu. Nichts geändert.',
    no_presets: 'Kein Bonus und kein Abzug passt dazu. Nichts geändert.',
    bad_amount: 'Mit diesem Betrag kann ich nichts anfangen. Nichts geändert.',
    name_member: 'Schreib das bitte noch einmal mit dem Namen der Person.',
    not_saving: 'Darauf sparst du gar nicht. Nichts geändert.',
    nothing_to_pay: '{whose, select, own {Du hast} other {{member} hat}} nichts zum Auszahlen.',
    not_understood:
      'Darin habe ich nichts zu tun gefunden und nichts geändert. Mit „Hilfe“ siehst du, was ich verstehe.',
    unclear: 'Das habe ich nicht ganz verstanden. Nichts geändert.',
    acknowledged: 'Nichts geändert. Frag „was steht noch an?“ für deine Aufgaben, oder schreib „Hilfe“.',
    dropped: 'Alles klar, ich lasse es, wie es ist.',
    lapsed: 'Das ist nicht mehr offen, also habe ich nichts geändert. Sag mir noch einmal, was du möchtest.',
    too_late: 'Dafür kam deine Nachricht zu spät bei mir an. Nichts geändert.',
    too_many: 'Das passt auf zu vieles. Sag mir bitte, was du meinst und von wem.',
    name_chore: 'Schreib das bitte noch einmal mit dem Namen der Aufgabe.',
    nothing_open: 'Du hast gerade nichts zum Abhaken.',
    none_waiting: 'Nichts wartet auf Prüfung.',
    none_taken: 'Du bist gerade an keiner Übernahme beteiligt.',
    not_focusing: 'Bei dir läuft keine Fokuszeit.',
    nothing_to_undo: 'Es gibt nichts rückgängig zu machen.',
    cannot_undo: 'Von hier aus kann ich nichts zurücknehmen. Was passiert ist, steht in der App unter „Verlauf“.',
  },

  item: '• {item}',
  more: '… und {count, number} weitere in der App.',
  left: 'Heute noch offen für {whose, select, own {dich} other {{member}}}:',
  nothing_left: 'Für {whose, select, own {dich} other {{member}}} steht heute nichts mehr an.',
  next: 'Als Nächstes: {item}.',
  open: `{chore}${FOR_MEMBER}{when, select, overdue {, überfällig seit {due}} due {, bis {due}} other {}}`,
  waiting: 'Wartet auf Prüfung:',
  claim: '{chore}{whose, select, own {} other { ({member})}}',
  standing: `${THEIR_CHORE} {state, select, approved {ist erledigt} claimed {wartet auf Prüfung} paused {pausiert} overdue {ist überfällig} due {ist fällig bis {due}} other {ist noch offen}}.`,
  nobodys_turn: `Mit ${CHORE} ist gerade niemand dran.`,
  how_to_claim: 'Wenn es so weit ist, schreib „{chore} erledigt“.',
  points: chatPoints,
  home: chatHome,
  split: {
    off: 'Dieser Haushalt zeigt nicht, wie die Arbeit verteilt ist. Das lässt sich in der App einschalten.',
    heading: 'Minuten am Tag:',
    member:
      '{member}: {planned, number} geplant, fair wären {fair, number}{known, select, yes {; zuletzt {done, number} erledigt} other {}}',
  },
  allowance:
    'Du hast diese Woche {count, plural, =0 {keine Übernahme mehr} one {noch # Übernahme} other {noch # Übernahmen}}.',
  help: {
    heading: 'Schreib, wie du sprichst. Zum Beispiel:',
    claim: '„{chore} erledigt“',
    due: '„Was steht heute noch an?“',
    takeover: '„Ich übernehme {chore} von {member}“, „zurückgeben“',
    review: '„Alle bestätigen“, „{chore} ablehnen, da fehlt noch was“',
    skip: '„{chore} diese Woche überspringen“',
    pause: '„Bin bis Freitag weg“',
    focus: '„Fokus für 2 Stunden“',
    home: '„Um 18 Uhr zu Hause“',
    points: '„Mein Guthaben“, „meine Ziele“',
    shop: '„Was kann ich mir leisten?“, „{name} einlösen“, „ich spare auf {name}“',
    adjust: '„Gib {member} {amount} fürs Helfen“',
    week: '„Wie war meine Woche?“',
    split: '„Wie war meine Woche?“, „wie ist die Arbeit verteilt?“',
    undo: '„Rückgängig“',
  },
};
