import { asDue, readDue, writeDue, writeStart } from '../engines/time/local-time.ts';
import type { Facts } from '../locales/translate.ts';
import type { Due, Instant, TimeZone } from '../schema/basics.ts';
import type { Member } from '../schema/records.ts';
import type { MemberView } from '../schema/views.ts';
import { type Reader, sayDue } from './wording.ts';

/** What is booked for a member, and when their repeating absence next begins. */
export function absencesView(
  zone: TimeZone,
  { away, away_next, bookings }: Member,
): Pick<MemberView, 'away' | 'away_next' | 'bookings'> {
  return {
    away,
    away_next: away_next === null ? null : writeStart(zone, away_next),
    bookings: bookings.map(({ from, until, ...rest }) => ({
      from: writeStart(zone, from),
      until: until === null ? null : writeDue(zone, asDue(zone, until)),
      ...rest,
    })),
  };
}

/** An absence that begins at midnight is said by its first day. */
export function sayStart(reader: Reader, from: Instant): string {
  const zone = reader.household.settings.time_zone;
  return sayDue(reader, readDue(zone, writeStart(zone, from)), 'absolute');
}

export function absenceFacts(
  reader: Reader,
  { from, until, chore_names = [] }: { from?: Instant; until?: Due | null; chore_names?: string[] },
): Facts {
  return {
    from: from === undefined ? '' : sayStart(reader, from),
    dated: String(Boolean(until)),
    until: until ? sayDue(reader, until, 'absolute') : '',
    some: String(chore_names.length > 0),
    chores: reader.language.list(chore_names),
  };
}
