// Each occurrence is an event of its own, in UTC or as a date, so no reader needs a rule or a zone to place it.
import ical, { ICalEventTransparency } from 'ical-generator';
import { DAY, HOUR, MINUTE, type Wall } from '../engines/time/zone.ts';
import type { Instant } from '../schema/basics.ts';

export interface CalendarEvent {
  uid: string;
  summary: string;
  description: string;
  when: { day: Wall } | { at: Instant; minutes: number };
}

export interface Calendar {
  name: string;
  stamp: Instant;
  /** Rises with every change, so that a reader takes a moved event as the newer one. */
  sequence: number;
  events: CalendarEvent[];
}

const REFRESH_SECONDS = HOUR / 1000;

/** Of the control characters, the format allows only tabs and line breaks. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\r\n]/gu, '');
}

export function writeCalendar({ name, stamp, sequence, events }: Calendar): string {
  const calendar = ical({ prodId: { company: 'Pitchin', product: 'Pitchin' }, ttl: REFRESH_SECONDS });
  // The library's own `name` is written without escaping.
  calendar.x('X-WR-CALNAME', name);
  for (const { uid, summary, description, when } of events) {
    const [start, length] = 'day' in when ? [when.day, DAY] : [when.at, when.minutes * MINUTE];
    calendar.createEvent({
      id: uid,
      sequence,
      summary,
      description: printable(description) || null,
      stamp: new Date(stamp),
      allDay: 'day' in when,
      start: new Date(start),
      end: length > 0 ? new Date(start + length) : null,
      // A chore does not make anyone busy.
      transparency: ICalEventTransparency.TRANSPARENT,
    });
  }
  return `${calendar.toString()}\r\n`;
}
