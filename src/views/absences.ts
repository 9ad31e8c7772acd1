import { currentMembers } from '../engines/household/lookup.ts';
import { stretchEnd, stretchStartAfter } from '../engines/time/away.ts';
import { asDue, writeDue, writeStart } from '../engines/time/local-time.ts';
import { isMidnight, toWall } from '../engines/time/zone.ts';
import type { Facts } from '../locales/translate.ts';
import type { Due, Instant, TimeZone } from '../schema/basics.ts';
import type { Household, Member } from '../schema/records.ts';
import type { RotaAbsence } from '../schema/rota.ts';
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

/** Pauses, bookings and regular stretches that touch a time, earliest first. Those with the same ends are one. */
export function absencesBetween(household: Household, start: Instant, end: Instant): RotaAbsence[] {
  const zone = household.settings.time_zone;
  const found = new Map<string, RotaAbsence>();
  for (const { id, pause, bookings, away, away_next } of currentMembers(household)) {
    const spans = [...(pause ? [pause] : []), ...bookings.filter(({ chores }) => !chores)].map(({ from, until }) => ({
      from,
      until,
    }));
    for (let from = away_next; away && from !== null && from < end; from = stretchStartAfter(away, zone, from))
      spans.push({ from, until: stretchEnd(away, zone, from) });
    for (const span of spans.filter(({ from, until }) => from < end && (until === null || until > start))) {
      const from = writeStart(zone, span.from);
      const until = span.until === null ? null : writeDue(zone, asDue(zone, span.until));
      const key = `${from} ${until}`;
      found.set(key, { from, until, members: [...(found.get(key)?.members ?? []), id] });
    }
  }
  return [...found.values()].sort((a, b) => a.from.localeCompare(b.from));
}

/** An absence that begins at midnight is said by its first day. */
export function sayStart(reader: Reader, from: Instant): string {
  const zone = reader.household.settings.time_zone;
  if (!isMidnight(zone, from)) return sayDue(reader, { at: from, date_only: false }, 'absolute');
  return reader.language.t('times.day', { day: 'date', at: new Date(toWall(zone, from)) });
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
