// Times are put into English, whose parser knows more than the French one.
import { GB } from 'chrono-node/en';
import type { Calendar } from '../../../engines/chat/vocabulary.ts';

const FRENCH =
  `lundi mardi mercredi jeudi vendredi samedi dimanche janvier fevrier mars avril mai juin juillet aout septembre
  octobre novembre decembre demain aujourdhui midi minuit`.split(/\s+/);
const ENGLISH =
  `monday tuesday wednesday thursday friday saturday sunday january february march april may june july august
  september october november december tomorrow today 12:00 midnight`.split(/\s+/);
const NUMBERS = 'une? deux trois quatre cinq six sept huit neuf dix onze douze'.split(' ');

function word(french: string, english: string): [RegExp, string] {
  return [new RegExp(`\\b(?:${french})\\b`, 'g'), english];
}

export const calendar: Calendar = {
  parsers: () => [GB],
  rewrites: [
    [/^(?:a|au) /, ''],
    [/^(?:(?:toute )?(?:la|cette) semaine|la fin de la semaine|(?:ce|le|tout le) weekend)$/, 'sunday'],
    [/^(?:ce soir|cet aprem|(?:toute )?la journee|la fin de la journee)$/, 'today'],
    [/^la semaine prochaine$/, 'sunday'],
    [/^apres demain$/, 'in 2 days'],
    [/^(?:une )?demie? heure$/, '30 minutes'],
    [/^un quart de heure$/, '15 minutes'],
    ...NUMBERS.map((number, index) => word(number, String(index + 1))),
    word('quinze', '15'),
    word('vingt', '20'),
    word('trente', '30'),
    [/ et demie?\b/, ' 30'],
    [/ et quart\b/, ' 15'],
    [/\b(\d\d?) ?(?:h|heures?) ?([0-5]\d)\b/, '$1:$2'],
    [/\b(\d\d?) ?(?:h|heures?)\b/, '$1:00'],
    [/(\d)(?:min|mn)$/, '$1 minutes'],
    [/(\d) ?(?:j|jours?)$/, '$1 days'],
    [/ semaines?$/, ' weeks'],
    [/ mois$/, ' months'],
    [/^(?:ce soir|cet aprem) (?:a|vers) ((?:\d|1[01]):\d\d)$|^((?:\d|1[01]):\d\d) (?:ce soir|du soir)$/, '$1$2pm'],
    [/^(?:ce soir|cet aprem) (?:a|vers) | ce soir$/, ''],
    [/(\d) du matin$/, '$1am'],
    [/ (?:soir|matin|prochain|inclus)\b/, ''],
    [/ (?:a|vers) (?=\d|midi|minuit)/, ' at '],
    [/^(?:le |[a-z]+di |dimanche )(?=\d\d?(?:er)?(?: [a-z]+)?$)/, ''],
    [/^(\d\d?)(?:er)?$/, '$1th'],
    [/^1er /, '1 '],
    [/^le (?=\d)/, ''],
    ...FRENCH.map((french, index) => word(french, ENGLISH[index] ?? '')),
  ],
  arrivals: [],
  // "2h" is a time of day or a length, and has been written as the former.
  fromNow: (length) => `in ${length.replace(/^(\d+):(\d\d)$/, '$1 hours $2 minutes')}`,
  day_of_month: /^(\d\d?)th$/,
  span: /^(?:aujourdhui|ce (?:soir|weekend)|cet aprem|cette semaine|(?:toute )?la (?:journee|semaine)|(?:tout )?le weekend)$/,
  length: new RegExp(`^(?:\\d.*|demie?|quinze|vingt|trente|${NUMBERS.join('|')})$`),
  words: `${FRENCH.join(', ')}, heure, heures, minute, minutes, jour, jours, semaine, semaines, mois, demi, demie, quart,
    prochain, inclus, journée, weekend`,
};
