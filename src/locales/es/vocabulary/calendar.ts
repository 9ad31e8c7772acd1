// Times are put into English for the parser, which knows more of that language. The day comes before the month.
import { GB } from 'chrono-node/en';
import type { Calendar } from '../../../engines/chat/vocabulary.ts';
import { numbers } from './numbers.ts';
import { wordsIn } from './verbs.ts';

type Rewrite = [RegExp, string];

const NAMES =
  wordsIn(`lunes martes miercoles jueves viernes sabado domingo enero febrero marzo abril mayo junio julio agosto
  septiembre octubre noviembre diciembre hoy manana mediodia medianoche`);
const IN_ENGLISH =
  wordsIn(`monday tuesday wednesday thursday friday saturday sunday january february march april may june july
  august september october november december today tomorrow noon midnight`);
const WEEKDAY = `(?:${NAMES.slice(0, 7).join('|')})`;

const DIGITS = numbers.map(([word, value]): Rewrite => [new RegExp(`\\b${word}\\b`, 'g'), String(value)]);

function inDigits(text: string): string {
  return DIGITS.reduce((result, [word, digits]) => result.replace(word, digits), text);
}

export const calendar: Calendar = {
  parsers: () => [GB],
  rewrites: [
    [/^(el resto de |toda )?(la|esta) semana$|^(el |este )?(fin|final) de (la |esta )?semana$/, 'domingo'],
    [/^la (semana que viene|proxima semana|semana proxima)$/, 'domingo'],
    [/^(el resto del|todo el|el final del) dia$|^(esta|toda la) (tarde|noche)$|^el dia de hoy$/, 'hoy'],
    [/^pasado manana$/, 'in 2 days'],
    [/^(un[oa]s|como|l[oa]s proxim[oa]s|otr[oa]s) /, ''],
    [/^(una )?hora y media$/, '90 minutos'],
    [/^media (hora|horita)$/, '30 minutos'],
    [/^un cuarto de hora$/, '15 minutos'],
    [/^un par de /, '2 '],
    [/^una quincena$/, '15 dias'],
    ...DIGITS,
    [/^(\d+) horas y media$/, '$1h30m'],
    [/^(\d+)h ?(\d\d)$/, '$1h$2m'],

    [/\b(a )?las 12 de la noche$/, 'medianoche'],
    [/\b(?:a )?las? (\d\d?)(?:[:.h]| y | )([0-5]\d)\b/, 'at $1:$2'],
    [/\b(?:a )?las? (\d\d?) y media\b/, 'at $1:30'],
    [/\b(?:a )?las? (\d\d?) y cuarto\b/, 'at $1:15'],
    [/\b(?:a )?las? (\d\d?)(?:h|hs|hrs)?\b/, 'at $1:00'],
    [/\b(?:a )?las? (?=\d\d?(:\d\d)?[ap]m\b)/, 'at '],
    [/(?<=:\d\d) (h|hs|hrs|horas|en punto)\b/, ''],
    [/(?<=:\d\d) de la (tarde|noche)\b/, 'pm'],
    [/(?<=:\d\d) de la (manana|madrugada)\b/, 'am'],
    [/^esta (?:tarde|noche) (at [\d:]+)$/, '$1pm'],

    [/\b(minutos?|minutitos)$/, 'minutes'],
    [/(?<=\d) ?(horas?|horitas?|hs)$/, ' hours'],
    [/(?<=\d )(dias?|noches?)$/, 'days'],
    [/(?<=\d )semanas?$/, 'weeks'],
    [/(?<=\d )mes(es)?$/, 'months'],

    [new RegExp(`^(?:el |este )?(?:proximo )?(${WEEKDAY})(?: que viene| proximo)?`), '$1'],
    [new RegExp(`^(?:el dia|el|${WEEKDAY}) (\\d\\d?)$`), '$1th'],
    [new RegExp(`^(?:el dia|el|${WEEKDAY}) (?=\\d)`), ''],
    [/(?<=^\d\d?) de (?=[a-z])/, ' '],
    [/\b(?:el|la|al|a) (?=medi(?:odia|anoche))/, ''],
    ...NAMES.map((name, index): Rewrite => [new RegExp(`\\b${name}\\b`), IN_ENGLISH[index] ?? name]),
  ],
  arrivals: [
    // A length of time is no time of day: "en casa 2 horas".
    [/^(?!.*\blas? ).*\b(?:horas?|horitas?|min(?:utos?)?|\d+[hm])\b.*/, () => ''],
    [/.+/, inDigits],
    [/\b(?:sobre|para|hacia|a eso de|como a|antes de|tipo) (?=las? \d)| y (?:algo|pico)$/, () => ''],
    [/^tipo (?=\d)/, () => 'las '],
    [
      /\b(\d\d?) menos (cuarto|5|10|20|25)\b/,
      (_, hour, minutes) => `${Number(hour) - 1 || 12}:${60 - (Number(minutes) || 15)}`,
    ],
  ],
  fromNow: (length) => `in ${length}`,
  day_of_month: /^(\d\d?)th$/,
  span: /^(hoy|esta (tarde|noche|semana)|todo el dia|toda la (tarde|semana)|el resto (del dia|de la semana))$/,
  length: new RegExp(`^(\\d.*|un[oa]s|como|l[oa]s|otr[oa]s|media|hora|${numbers.map(([word]) => word).join('|')})$`),
  words: `${NAMES.join(', ')}, ${numbers.map(([word]) => word).join(', ')}, minuto, minutos, minutitos, min, mins, hora, horas,
    horita, horitas, hs, hrs, día, días, semana, semanas, quincena, mes, meses, próximo, próxima, pasado, madrugada, punto, par`,
};
