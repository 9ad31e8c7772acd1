// How a member's pause and bookings change, each with its signal.
import { choreNames } from '../../engines/settle/absences.ts';
import {
  type Absence,
  hasChores,
  isAskedFor,
  isBookingOf,
  partFor,
  readAbsence,
} from '../../engines/settle/holidays.ts';
import { type Part, partsOf, pauseOf } from '../../engines/settle/overlap.ts';
import { asDue } from '../../engines/time/local-time.ts';
import type { Booking } from '../../schema/availability.ts';
import { type Due, LIMITS } from '../../schema/basics.ts';
import type { CommandOf } from '../../schema/commands.ts';
import { limitReached } from '../../schema/limits.ts';
import type { Member } from '../../schema/records.ts';
import type { Refusal } from '../../schema/refusals.ts';
import type { UnitOfWork } from '../work/unit-of-work.ts';

export function resume(work: UnitOfWork, member: Member): void {
  if (!member.pause) return;
  work.changeMember(member.id, () => ({ pause: null }));
  work.emit({ type: 'member_resumed', member: member.id });
}

export function answerRequest(work: UnitOfWork, member: Member, granted: boolean): void {
  if (!member.pause_request) return;
  work.changeMember(member.id, () => ({ pause_request: null }));
  work.emit({ type: 'pause_answered', member: member.id, granted });
}

function backdate(work: UnitOfWork, member: Member, { from, until, chores }: Absence): void {
  if (from >= work.now) return;
  const end = until && until.at <= work.now ? until : { at: work.now, date_only: false };
  work.emit({ type: 'pause_backdated', member: member.id, from, until: end, chores });
}

function pauseNow(work: UnitOfWork, member: Member, until: Due | null): void {
  work.changeMember(member.id, ({ pause }) => ({ pause: { from: pause?.from ?? work.now, until: until?.at ?? null } }));
  work.emit({ type: 'member_paused', member: member.id, until });
}

export function pause(work: UnitOfWork, member: Member, args: CommandOf<'pause'>): Refusal | undefined {
  const { now } = work;
  const read = readAbsence(work.household, now, args);
  if (!read.ok) return read.refusal;
  const { from, until, chores } = read.result;
  const isOver = until !== null && until.at <= now;

  backdate(work, member, read.result);
  if (from < now && isOver) return undefined;
  if (!chores && isAskedFor(member, from, now)) answerRequest(work, member, true);
  if (from > now || chores) {
    // Booking the same chores from the same time again only gives that booking a new end.
    const isReplaced = (old: Booking): boolean =>
      (old.from === from || (old.begun && from <= now)) && hasChores(old, chores);
    return isOver ? undefined : book(work, member, read.result, isReplaced);
  }
  // A pause that is already over covers no time, and must not excuse anything.
  if (isOver) resume(work, member);
  else pauseNow(work, member, until);
  return undefined;
}

function beAwayFor(work: UnitOfWork, member: Member, parts: Part[]): void {
  const pause = pauseOf(member.pause?.from ?? work.now, parts);
  work.changeMember(member.id, () => ({ pause }));
  if (member.pause?.until === pause.until) return;
  const until = pause.until === null ? null : asDue(work.household.settings.time_zone, pause.until);
  work.emit({ type: 'member_paused', member: member.id, until });
}

/** Unlike `pause`, it adds to whatever absence a member has anyway, so that cancelling it leaves that as it was. */
export function addHoliday(work: UnitOfWork, member: Member, holiday: Absence): Refusal | undefined {
  const { now } = work;
  const { from, until, chores } = holiday;
  backdate(work, member, holiday);
  if (until && until.at <= now) return undefined;
  if (from > now || chores) return book(work, member, holiday, (old) => isBookingOf(old, holiday, now));
  const part = { from, until: until?.at ?? null };
  const others = partsOf(member.pause, now).filter(
    (old) => old.repeating || old.from !== from || old.until !== part.until,
  );
  if (others.length >= LIMITS.bookings) return limitReached('bookings');
  beAwayFor(work, member, [...others, part]);
  return undefined;
}

/** Says whether the member had it. */
export function dropHoliday(work: UnitOfWork, member: Member, holiday: Absence): boolean {
  const booked = member.bookings.filter((booking) => isBookingOf(booking, holiday, work.now));
  cancel(work, member, booked);
  const parts = partsOf(member.pause, work.now);
  const part = partFor(parts, holiday, work.now);
  if (!part) return booked.length > 0;
  const others = parts.filter((other) => other !== part);
  if (others.length > 0) beAwayFor(work, member, others);
  else resume(work, member);
  return true;
}

function book(
  work: UnitOfWork,
  member: Member,
  { until, chores, ...absence }: Absence,
  isReplaced: (old: Booking) => boolean,
): Refusal | undefined {
  const from = Math.max(absence.from, work.now);
  const begun = from <= work.now;
  const kept = member.bookings.filter((old) => !isReplaced(old));
  if (kept.length >= LIMITS.bookings) return limitReached('bookings');
  const bookings = [...kept, { from, until: until?.at ?? null, chores, begun }].sort((a, b) => a.from - b.from);
  work.changeMember(member.id, () => ({ bookings }));
  const about = { member: member.id, chore_names: choreNames(work.household, chores) };
  work.emit(begun ? { type: 'chores_paused', ...about } : { type: 'pause_booked', ...about, from, until });
  return undefined;
}

export function cancel(work: UnitOfWork, { id: member, bookings }: Member, ending: Booking[]): void {
  if (ending.length > 0)
    work.changeMember(member, () => ({ bookings: bookings.filter((old) => !ending.includes(old)) }));
  for (const { from, chores, begun } of ending) {
    const chore_names = choreNames(work.household, chores);
    work.emit(begun ? { type: 'chores_resumed', member, chore_names } : { type: 'pause_cancelled', member, from });
  }
}
