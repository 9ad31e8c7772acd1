// Reading an absence from a command, and finding it again among what a member has.
import { dequal } from 'dequal/lite';
import type { Booking } from '../../schema/availability.ts';
import type { Due, Id, Instant } from '../../schema/basics.ts';
import type { CommandOf } from '../../schema/commands.ts';
import type { Household, Member } from '../../schema/records.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import { currentMembers, findChore, findMember } from '../household/lookup.ts';
import { readDue, readInstant } from '../time/local-time.ts';
import type { Part } from './overlap.ts';

export interface Absence {
  from: Instant;
  until: Due | null;
  chores: Id[] | null;
}

export function readAbsence(
  household: Household,
  now: Instant,
  args: Omit<CommandOf<'pause'>, 'member'>,
): Answer<Absence> {
  const zone = household.settings.time_zone;
  const from = args.from ? readInstant(zone, args.from) : now;
  const until = args.until ? readDue(zone, args.until) : null;
  if (args.from && until && until.at <= from)
    return refuse({ code: 'invalid_request', setting: 'until', reason: 'ends_before_start', value: args.until ?? '' });
  const unknown = args.chores?.find((ref) => !findChore(household, ref));
  if (unknown !== undefined) return refuse({ code: 'unknown_chore', name: unknown });
  const chores = args.chores ? [...new Set(args.chores.flatMap((ref) => findChore(household, ref)?.id ?? []))] : null;
  return accept({ from, until, chores });
}

export function readHoliday(
  household: Household,
  now: Instant,
  args: CommandOf<'book_holiday'>,
): Answer<Absence & { members: Member[] }> {
  const unknown = args.members?.find((ref) => !findMember(household, ref));
  if (unknown !== undefined) return refuse({ code: 'unknown_member', name: unknown });
  const named = args.members?.flatMap((ref) => findMember(household, ref) ?? []);
  const read = readAbsence(household, now, args);
  return read.ok ? accept({ ...read.result, members: [...new Set(named ?? currentMembers(household))] }) : read;
}

export function hasChores(booking: Booking, chores: Id[] | null): boolean {
  return dequal(booking.chores?.toSorted(), chores?.toSorted());
}

/** A holiday from some chores that had begun when it was booked was booked from that moment. */
export function isBookingOf(booking: Booking, { from, until, chores }: Absence, now: Instant): boolean {
  if (booking.until !== (until?.at ?? null) || !hasChores(booking, chores)) return false;
  return booking.from === from || (from <= now && booking.begun);
}

/** Which of the absences that hold now is this one. Once it has begun, any time up to now will do for its start. */
export function partFor(parts: Part[], { from, until, chores }: Absence, now: Instant): Part | undefined {
  if (from > now) return undefined;
  const ending = parts.filter((part) => !chores && !part.repeating && part.until === (until?.at ?? null));
  return ending.find((part) => part.from === from) ?? ending.at(-1);
}

/** Whether a pause from then answers their request. A sick day now does not answer one for next month. */
export function isAskedFor({ pause_request }: Member, from: Instant, now: Instant): boolean {
  return Math.max(pause_request?.from ?? now, now) === Math.max(from, now);
}
