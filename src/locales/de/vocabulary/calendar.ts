// Times are put into English for the parser, which knows more in that language than in German.
import { GB } from 'chrono-node/en';
import type { Calendar } from '../../../engines/chat/vocabulary.ts';

/** Without umlauts, as expressions are given them. */
const NUMBERS = 'eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf'.split(' ');
const ROUND_NUMBERS: Record<string, number> = { vierzehn: 14, funfzehn: 15, zwanzig: 20, dreissig: 30, vierzig: 40 };

const IN_ENGLISH: Record<string, string> = {
  'montag|mo': 'monday',
  'dienstag|di': 'tuesday',
  'mittwoch|mi': 'wednesday',
  donnerstag: 'thursday',
  freitag: 'friday',
  'samstag|sonnabend|sa': 'saturday',
  sonntag: 'sunday',
  'januar|janner': 'january',
  februar: 'february',
  marz: 'march',
  mai: 'may',
  juni: 'june',
  juli: 'july',
  'oktober|okt': 'october',
  'dezember|dez': 'december',
  heute: 'today',
  morgen: 'tomorrow',
  ubermorgen: 'in 2 days',
  'mittags?': 'noon',
  mitternacht: 'midnight',
  'minuten?': 'minutes',
  'stunden?|std': 'hours',
  'tage?n?': 'days',
  'wochen?': 'weeks',
  'monate?n?': 'months',
};

const DIGITS = [...NUMBERS.map((word, index) => [word, index + 1] as const), ...Object.entries(ROUND_NUMBERS)].map(
  ([word, value]): [RegExp, string] => [new RegExp(`\\b${word}\\b`, 'g'), String(value)],
);

function clock(hour: number, minutes: number): string {
  return minutes < 0 ? `${hour - 1 || 12}:${60 + minutes}` : `${hour}:${String(minutes).padStart(2, '0')}`;
}

export const calendar: Calendar = {
  parsers: () => [GB],
  rewrites: [
    [/^(einschliesslich|etwa|ca|ungefahr|so|noch|die nachsten) /, ''],
    [/^(zum |am )?(ende der woche|wochenende)$|^(diese|die ganze|den rest der) woche$/, 'sonntag'],
    [/^(den ganzen tag|den rest des tages|heute (abend|nachmittag))$/, 'heute'],
    [/^nach dem wochenende$/, 'montag'],
    [/^(zum|am) (\d\d?)$/, '$2th'],
    [/^(zum |am )?(nachsten |kommenden |diesen )?/, ''],
    [/^(?:eine |ne )?halbe stunde$|^einer halben stunde$/, '30 minuten'],
    [/^(?:eine[r]? |ne )?viertelstunde$/, '15 minuten'],
    [/^(anderthalb|eineinhalb|1,5) (stunden?|std|h)$/, '90 minuten'],
    [/^(eine[mnr]?|ne|ein) (?!uhr)/, '1 '],
    [/^ein uhr/, '1 uhr'],
    ...DIGITS,
    [/^(\d+)std$/, '$1h'],
    [/(tag|woch|morgen) ?(abend|fruh|nachmittag|vormittag)$/, '$1'],
    // "5.3." is a day, and "18.30" a time.
    [/^(?:[a-z]+ (?:den |dem )?)?(\d\d?)\.(0?[1-9]|1[0-2])(?:\.(\d{4}))?$/, '$1/$2/$3'],
    [/\/$/, ''],
    [/\b(\d\d?)\.(\d\d)\b/, '$1:$2'],
    [/(?<![:\d])(\d\d?) ?uhr (\d\d)$/, '$1:$2'],
    [/(?<![:\d])(\d\d?) ?uhr\b/, '$1:00'],
    [/ ?uhr\b/, ''],
    [/^(\d|1\d|2[0-3])$/, '$1:00'],
    [/ um (?=\d)/, ' at '],
    ...Object.entries(IN_ENGLISH).map(([german, english]): [RegExp, string] => [
      new RegExp(`\\b(?:${german})\\b`),
      english,
    ]),
  ],
  arrivals: [
    // A length of time is no time of day.
    [/.*\b(?:stunden?|std|min(?:uten?)?|\d+[hm])\b.*/, () => ''],
    ...DIGITS.map(([shape, digits]): Calendar['arrivals'][number] => [shape, () => digits]),
    // "Halb sieben" is half past six.
    [/\bhalb (\d\d?)\b/, (_, hour) => clock(Number(hour), -30)],
    [/\b(?:dreiviertel|3 viertel) (\d\d?)\b/, (_, hour) => clock(Number(hour), -15)],
    [
      /\b(viertel|5|10|20) (nach|vor) (\d\d?)\b(?!:)/,
      (_, minutes, way, hour) => clock(Number(hour), (Number(minutes) || 15) * (way === 'vor' ? -1 : 1)),
    ],
    [/\b(\d\d?)\.(\d\d)\b/, (_, hour, minutes) => `${hour}:${minutes}`],
    [
      /^(?:heute )?(?:abends?|nachmittags?) (?:um |gegen )?([1-9]|1[01])(:\d\d)?(?: ?uhr)?$|^([1-9]|1[01])(:\d\d)?(?: ?uhr)? (?:heute )?(?:abends?|nachmittags?)$/,
      (_, hour, minutes, laterHour, laterMinutes) =>
        `${Number(hour ?? laterHour) + 12}${minutes ?? laterMinutes ?? ':00'}`,
    ],
    [/^heute (?:abend |nachmittag )?(?:um|gegen) /, () => ''],
    [/ (?:um|gegen) (\d\d?)$/, (_, hour) => ` um ${hour}:00`],
    [/ gegen /, () => ' um '],
  ],
  fromNow: (length) => `in ${length}`,
  day_of_month: /^(\d\d?)th$/,
  span: /^(heute( abend| nachmittag)?|(diese|die ganze|den rest der) woche|den ganzen tag|den rest des tages)$/,
  length: new RegExp(
    `^(\\d.*|ein|eine[mnr]?|ne|halbe|anderthalb|eineinhalb|viertelstunde|etwa|ca|ungefahr|so|noch|die|${[...NUMBERS, ...Object.keys(ROUND_NUMBERS)].join('|')})$`,
  ),
  words: `montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonnabend, sonntag, januar, februar, märz, april, mai, juni, juli,
    august, september, oktober, november, dezember, minute, minuten, stunde, stunden, std, tag, tage, tagen, tages, woche, wochen, monat,
    monate, wochenende, übermorgen, mittag, mitternacht, uhr, viertel, dreiviertel, viertelstunde, anderthalb, eineinhalb, halbe, halben,
    einer, nächsten, kommenden, diesen, einschließlich, ende, rest, ganzen, ${[...NUMBERS, ...Object.keys(ROUND_NUMBERS)].join(', ')}`,
};
