import type { Grammar } from '../../../engines/chat/vocabulary.ts';
import { claimFrames, claimMacros } from './claims.ts';
import { arrivalFrames, callFrames, homeMacros } from './home.ts';
import { pointEnquiryFrames, pointMacros, pointRequestFrames } from './points.ts';
import { idioms, remarkFrames, remarkMacros } from './remarks.ts';
import { requestFrames, requestMacros } from './requests.ts';

export const grammar: Grammar = {
  macros: {
    is: 'ist | sind',
    things: '<thing> {(, | und | , und) <thing>}',
    it: 'es | das | dies',
    elder: 'mama | mami | mutti | papa | papi | vati | <approver>',
    // A request put as a question is still a request.
    kindly: '[(kannst | könntest | würdest) du =polite | du kannst | ich (möchte | will)] [einfach | kurz | schnell]',
    ...claimMacros,
    ...requestMacros,
    ...pointMacros,
    ...homeMacros,
    ...remarkMacros,
  },
  frames: [
    idioms,
    claimFrames,
    arrivalFrames,
    ...requestFrames,
    ...pointRequestFrames,
    ...callFrames,
    ...pointEnquiryFrames,
    ...remarkFrames,
  ],
  and: 'und, dann, danach, außerdem, sowie',
  but: 'aber, sondern',
  self: 'ich',
  asking: 'darf, kann, kannst, können, dürfen, krieg, kriege, bekomme, was, wann, wie, wo, gibt',
  jokes: 'scherz, ironie, witz, gelogen, lüge, geträumt, traum, angenommen, theoretisch, hypothetisch, fake',
  conditions: 'wenn, falls, sobald, sofern, solange, nachdem, bevor, vorausgesetzt, außer, nur, erst, ob',
  hedges: `wenn, falls, ob, dass, vielleicht, wahrscheinlich, vermutlich, wohl, angeblich, anscheinend, scheinbar, hoffentlich, eigentlich,
    glaube, glaub, glaubt, denke, denk, denkt, dachte, hoffe, schätze, meint, meinte, sagt, sagte, sag, gesagt, behauptet, schreibt, fragt,
    gefragt, laut, später, nachher, gleich, morgen, bald, irgendwann, beispiel, wollte, würde, wäre, sollte, erinnere, erinner, warte`,
  doubts: `nicht, nein, nie, nichts, kein, keine, keinen, keiner, niemand, weder, halb, halbe, hälfte, teilweise, teil, fast, beinahe, kaum,
    bisschen, etwas, rest, außer, noch, gestern, vorgestern, letzte, letzten, neulich, montag, dienstag, mittwoch, donnerstag, freitag,
    samstag, sonntag, woche, nächste, wird, werde, muss, müssen, soll, will, mache, macht, gemacht, erledigt, mama, papa, oma, opa, bruder,
    schwester, jemand, wer, er, ihm, ihn, von, putzfrau, putzhilfe, nachbar, nachbarin, roboter, falsch, fehler, versehen, vergessen, versucht,
    angefangen, erst, vorher, bevor, oder, nur, test, regel, dran, kaputt, dreckig, schmutzig, fehlt, fehlen, übrig, offen, geholfen, sonst,
    immer, meistens, normalerweise, daumenrunter, prozent, plan, ziel, idee, wunsch, frage`,
  ordinals: [
    '1, eins, erste, ersten, erstes, ersteres',
    '2, zwei, zweite, zweiten, zweites',
    '3, drei, dritte, dritten, drittes',
    '4, vier, vierte, vierten',
    '5, fünf, fünfte, fünften',
    '6, sechs, sechste',
    '7, sieben, siebte',
    '8, acht, achte',
  ],
  keywords: {
    points: 'punkte, punktestand, guthaben',
    shop: 'belohnungen, leisten, einlösen',
    goals: 'ziele, rang, abzeichen',
    allowance: 'übernahmen',
    due: 'fällig, überfällig, aufgaben',
    help: 'hilfe, befehle',
  },
};
