import { Parser } from 'htmlparser2';
import { writeWall } from '../../engines/time/local-time.ts';
import type { Instant, TimeZone } from '../../schema/basics.ts';
import { readMoment, readNumber } from '../readers.ts';
import type { Report } from '../report.ts';
import { type Fields, isFields } from '../values.ts';

export interface Context {
  zone: TimeZone;
  now: Instant;
  report: Report;
}

export type Moment = NonNullable<ReturnType<typeof readMoment>>;

/** Go writes `2026-05-01 18:00:00.5 +0200 CEST m=+1.2` or RFC 3339; PHP, a local time with no offset. */
const STAMP = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(\.\d+)? ?(Z|[+-]\d\d:?\d\d|UTC|GMT)?(?: \S+){0,2})?$/;

export function momentOf(text: unknown, zone: TimeZone): Moment | undefined {
  const [, date, time, , offset = ''] = STAMP.exec(typeof text === 'string' ? text : '') ?? [];
  return readMoment(time ? `${date}T${time}${offset.replace(/UTC|GMT/, 'Z')}` : date, zone);
}

/** The same for a setting, where a value that cannot be read is worth a note. */
export function settingMoment(text: string, name: string, setting: string, context: Context): Moment | undefined {
  const moment = momentOf(text, context.zone);
  // Go's zero time means none.
  if (!moment && text && !text.startsWith('0001-')) context.report.unreadable(name, setting, text);
  return moment;
}

export function localOf(moment: Moment): string {
  return writeWall(moment.local);
}

export function isOn(text: string): boolean {
  return /^(1|t|true)$/i.test(text);
}

export function wholeNumber(value: unknown, least: number, most: number): number | undefined {
  const number = readNumber(value);
  return number !== undefined && Number.isInteger(number) && number >= least && number <= most ? number : undefined;
}

export function fieldsOf(json: string): Fields {
  try {
    const value: unknown = JSON.parse(json);
    return isFields(value) ? value : {};
  } catch {
    return {};
  }
}

const MARKUP = /<\/(p|div|li|h\d|span|b|i|strong|em|a)>|<(br|img)\b/i;
const ENDS_A_LINE = /^(p|div|li|br|h\d|tr|blockquote)$/;

/** Text that only has angle brackets in it stays as typed. */
export function plainText(description: string): string {
  if (!MARKUP.test(description)) return description;
  let text = '';
  let link: string | undefined;
  let isCode = false;
  new Parser({
    onopentag(tag, attributes): void {
      if (tag === 'li') text += '• ';
      if (tag === 'a') link = attributes.href;
      isCode = tag === 'script' || tag === 'style';
    },
    ontext(words): void {
      if (!isCode) text += words;
    },
    onclosetag(tag): void {
      if (tag === 'a' && link && !text.endsWith(link)) text += ` (${link})`;
      if (ENDS_A_LINE.test(tag)) text += '\n';
      isCode = false;
    },
  }).end(description);
  return text.replace(/\n{2,}/g, '\n').trim();
}
