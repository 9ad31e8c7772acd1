// Each occurrence is an event of its own, in UTC or as a date, so no reader needs a rule or a zone to place it.
import ical, { foldLines, ICalEventTransparency } from 'ical-generator';
import { DAY, HOUR, MINUTE, type Wall } from '../engines/time/zone.ts';
import type { Instant } from '../schema/basics.ts';

export interface CalendarEvent {
  uid: string;
  summary: string;
  description: string;
  when: { day: Wall } | { at: Instant; minutes: number };
}

interface Edition {
  stamp: Instant;
  /** Rises with every change, so that a reader takes a moved event as the newer one. */
  sequence: number;
}

const REFRESH_SECONDS = HOUR / 1000;

/** Of the control characters, the format allows only tabs and line breaks. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\r\n]/gu, '');
}

/** Apart from the calendar around them, so that a long one can be written a piece at a time. */
export function writeEvents(events: CalendarEvent[], { stamp, sequence }: Edition): string {
  const calendar = ical();
  const written = events.map(({ uid, summary, description, when }) => {
    const [start, length] = 'day' in when ? [when.day, DAY] : [when.at, when.minutes * MINUTE];
    return calendar.createEvent({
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
  });
  return foldLines(written.join(''));
}

export function writeCalendar(name: string, writtenEvents: string): string {
  const calendar = ical({ prodId: { company: 'Pitchin', product: 'Pitchin' }, ttl: REFRESH_SECONDS });
  // The library's own `name` is written without escaping.
  calendar.x('X-WR-CALNAME', name);
  return calendar.toString().replace(/END:VCALENDAR$/, (end) => `${writtenEvents}${end}\r\n`);
}
