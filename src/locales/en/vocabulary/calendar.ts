import { casual, GB } from 'chrono-node/en';
import type { Calendar } from '../../../engines/chat/vocabulary.ts';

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
