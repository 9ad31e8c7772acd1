// What time does to members' pauses. One that begins does so as if a command had given it at that instant: after
// time's own settling, so a holiday from Monday does not excuse what was due by the end of Sunday.
import type { Booking } from '../../schema/availability.ts';
import type { Id, Instant } from '../../schema/basics.ts';
import type { Household, Member } from '../../schema/records.ts';
import type { Signal } from '../../schema/signals.ts';
import { stretchEnd, stretchStartAfter } from '../time/away.ts';
import { asDue } from '../time/local-time.ts';
import { isInSeason } from '../time/season.ts';
import type { Occasion } from './occasion.ts';
import { hasRunOut, partsOf, pauseOf } from './overlap.ts';

function isToBegin({ from, begun }: Booking, now: Instant): boolean {
  return !begun && from <= now;
}

function hasPauseToBegin({ bookings, away_next }: Member, now: Instant): boolean {
  return (away_next !== null && away_next <= now) || bookings.some((booking) => isToBegin(booking, now));
}

/** Whether time's own settling has left a pause or a season's end, for a second settling at the same instant. */
export function hasAbsenceToBegin({ members, chores, settings: { time_zone } }: Household, now: Instant): boolean {
  return (
    members.some((member) => hasPauseToBegin(member, now)) ||
    chores.some(
      ({ off_season, settings }) => !off_season && !settings.archived && !isInSeason(settings.season, time_zone, now),
    )
  );
}

export function absenceTimes({ pause, bookings, away_next }: Member): (Instant | null | undefined)[] {
  return [pause?.until, away_next, ...bookings.map(({ from, until, begun }) => (begun ? until : from))];
}

export function choreNames({ chores }: Household, ids: Id[] | null): string[] {
  return chores.filter(({ id }) => ids?.includes(id)).map(({ settings }) => settings.name);
}

/** The member with whatever begins now. The same object if nothing does. */
export function beginPauses(
  household: Household,
  member: Member,
  now: Instant,
  by: Occasion['by'],
  signals: Signal[],
): Member {
  if (!hasPauseToBegin(member, now)) return member;
  // Someone who is away already stays so without a break.
  if (by === 'time' && !member.pause) return member;
  const zone = household.settings.time_zone;
  let { pause, away_next } = member;
  const stayAway = (until: Instant | null, repeating: boolean): void => {
    if (hasRunOut({ until }, now)) return;
    const lastsAnyway = pause && (pause.until === null || (until !== null && pause.until >= until));
    pause = pauseOf(pause?.from ?? now, [...partsOf(pause, now), { from: now, until, repeating }]);
    if (!lastsAnyway)
      signals.push({ type: 'member_paused', member: member.id, until: until === null ? null : asDue(zone, until) });
  };

  if (member.away && away_next !== null && away_next <= now) {
    stayAway(stretchEnd(member.away, zone, away_next), true);
    away_next = stretchStartAfter(member.away, zone, now);
  }
  const bookings = member.bookings.flatMap((booking) => {
    if (!isToBegin(booking, now)) return [booking];
    if (!booking.chores) {
      stayAway(booking.until, false);
      return [];
    }
    signals.push({ type: 'chores_paused', member: member.id, chore_names: choreNames(household, booking.chores) });
    return [{ ...booking, begun: true }];
  });
  return { ...member, pause, away_next, bookings };
}

/** The member without the pauses that have run out. The same object if none has. */
export function endPauses(household: Household, member: Member, now: Instant, signals: Signal[]): Member {
  const isBack = member.pause !== null && hasRunOut(member.pause, now);
  const over = member.bookings.filter((booking) => hasRunOut(booking, now));
  if (!isBack && over.length === 0) return member;
  if (isBack) signals.push({ type: 'member_resumed', member: member.id });
  for (const { chores } of over) {
    signals.push({ type: 'chores_resumed', member: member.id, chore_names: choreNames(household, chores) });
  }
  const bookings = member.bookings.filter((booking) => !over.includes(booking));
  return { ...member, pause: isBack ? null : member.pause, bookings };
}
