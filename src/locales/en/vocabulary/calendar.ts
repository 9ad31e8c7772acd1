import { casual, GB } from 'chrono-node/en';
import type { Calendar } from '../../../engines/chat/vocabulary.ts';

const HOURS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const MINUTES: Record<string, number> = { half: 30, quarter: 15, twenty: 20, thirty: 30 };

export const calendar: Calendar = {
  // 3/10 is in March in the Americas, and in October elsewhere.
  parsers: (zone) => (/^(America|US)\//.test(zone) ? [casual, GB] : [GB, casual]),
  rewrites: [
    [/^(the )?(rest|end) of (the|this) week$|^(this|the|all) week$|^(the )?weekend$/, 'sunday'],
    [/^(the )?(rest|end) of (the day|today)$|^(the|all) day$|^tonight$|^this (afternoon|evening)$/, 'today'],
    [/^after the weekend$/, 'monday'],
    [/^next week$/, 'sunday'],
    [/^(the next|another|about|like|around) /, ''],
    [/^(hour|day|week|month)$/, '1 $1'],
    [/^(a )?fortnight$/, '2 weeks'],
    [/^half (a )?(hour|hr)$/, '30 minutes'],
    [/^an hour and a half$/, '90 minutes'],
    [/^(a )?couple (of )?/, '2 '],
    [/\bnights?$/, 'days'],
    [/(day|tomorrow) days$/, '$1'],
    [/^(\d+)h ?(\d\d)$/, '$1h$2m'],
    [/^(\d\d?)\.(\d\d)$/, '$1:$2'],
    [/^(\d|1\d|2[0-3])$/, '$1:00'],
    [/^[a-z]+day (the )?(?=\d\d?(st|nd|rd|th)\b)/, ''],
    [/^the (?=\d)/, ''],
    [/^(lunch|lunchtime)$/, 'noon'],
  ],
  arrivals: [
    // A length of time is no time of day: "home for 2 hours".
    [/.*\b(?:hours?|hrs?|min(?:ute)?s?|\d+[hm])\b.*/, () => ''],
    [/^(?:tonight at 12|12 tonight)$/, () => 'midnight'],
    [new RegExp(`\\b(${HOURS.join('|')})(?:ish)?\\b`, 'g'), (_, hour = '') => String(HOURS.indexOf(hour) + 1)],
    [/(\d)ish\b| o ?clock\b/, (_, digit = '') => digit],
    [/\bhalf (\d)/, (_, digit) => `half past ${digit}`],
    [
      /\b(?:a )?(half|quarter|twenty|5|10|20|25) (past|to) (\d\d?)\b/,
      (_, minutes = '', way, hour) => {
        const length = MINUTES[minutes] ?? Number(minutes);
        const [whole, rest] = way === 'past' ? [hour, length] : [Number(hour) - 1 || 12, 60 - length];
        return `${whole}:${String(rest).padStart(2, '0')}`;
      },
    ],
    [/\b(\d\d?)(?: |\.)?(thirty|[0-5]\d)(?=$| |[ap]m)/, (_, hour, rest = '') => `${hour}:${MINUTES[rest] ?? rest}`],
    [
      /^(?:tonight|this (?:evening|afternoon)) (?:at|by|around) ([\d:]+)$|^([\d:]+) (?:tonight|this (?:evening|afternoon))$/,
      (_, first, second) => `${first ?? second}pm`,
    ],
    [/^(\d\d?) (today|tomorrow|(?:on )?[a-z]+day)$/, (_, hour, day) => `${hour}:00 ${day}`],
    [/ (?:by|around|about) (?=\d)/, () => ' at '],
  ],
  fromNow: (length) => `in ${length}`,
  day_of_month: /^(\d\d?)(?:st|nd|rd|th)$/,
  span: /^(today|tonight|this (afternoon|evening)|(this|the|all) (day|week)|(the )?rest of (the day|today|the week|this week))$/,
  length:
    /^(\d.*|an?|the|half|couple|another|about|around|like|one|two|three|four|five|six|seven|eight|nine|ten|twelve)$/,
  words: `monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, tues, wed, thu, thur, thurs, fri, sat,
    sun, january, february, march, april, may, june, july, august, september, october, november, december, jan, feb, mar,
    apr, jun, jul, aug, sep, sept, oct, nov, dec, min, mins, minutes, hour, hours, hrs, days, weeks, fortnight, noon,
    midday, midnight, lunchtime, oclock, tomorrow, weekend`,
};
