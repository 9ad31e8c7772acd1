import { takesDays } from '../engines/chores/times.ts';
import { placeOf, responsibleFor } from '../engines/chores/words.ts';
import { currentMembers, findMember } from '../engines/household/lookup.ts';
import { choreNames } from '../engines/settle/absences.ts';
import {
  type Absence,
  hasChores,
  isAskedFor,
  isBookingOf,
  partFor,
  readAbsence,
  readHoliday,
} from '../engines/settle/holidays.ts';
import { type Part, partsOf, pauseOf } from '../engines/settle/overlap.ts';
import { excuseAfterwards, fellDueIn } from '../engines/settle/pauses.ts';
import { noteEarlierReturn } from '../engines/settle/returns.ts';
import { currentStretchStart, stretchStartAfter } from '../engines/time/away.ts';
import { asDue, readInstant, writeStart } from '../engines/time/local-time.ts';
import type { Booking } from '../schema/availability.ts';
import { type Due, type Id, LIMITS } from '../schema/basics.ts';
import type { CommandOf } from '../schema/commands.ts';
import { limitReached } from '../schema/limits.ts';
import type { Member } from '../schema/records.ts';
import { accept, type Refusal, refuse } from '../schema/refusals.ts';
import { type Handlers, onBehalfOf, type Reactions, unless, withMember } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

function resume(work: UnitOfWork, member: Member): void {
  if (!member.pause) return;
  work.changeMember(member.id, () => ({ pause: null }));
  work.emit({ type: 'member_resumed', member: member.id });
}

function answerRequest(work: UnitOfWork, member: Member, granted: boolean): void {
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

function pause(work: UnitOfWork, member: Member, args: CommandOf<'pause'>): Refusal | undefined {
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
function addHoliday(work: UnitOfWork, member: Member, holiday: Absence): Refusal | undefined {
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
function dropHoliday(work: UnitOfWork, member: Member, holiday: Absence): boolean {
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

function cancel(work: UnitOfWork, { id: member, bookings }: Member, ending: Booking[]): void {
  if (ending.length > 0)
    work.changeMember(member, () => ({ bookings: bookings.filter((old) => !ending.includes(old)) }));
  for (const { from, chores, begun } of ending) {
    const chore_names = choreNames(work.household, chores);
    work.emit(begun ? { type: 'chores_resumed', member, chore_names } : { type: 'pause_cancelled', member, from });
  }
}

export const pauseCommands: Handlers<
  'pause' | 'resume' | 'book_holiday' | 'cancel_holiday' | 'request_pause' | 'grant_pause' | 'decline_pause'
> = {
  pause: {
    role: 'approver',
    decide: (work, args) =>
      withMember(work, findMember, args.member, (member) => unless(pause(work, member, args), { member: member.id })),
  },
  resume: {
    role: 'approver',
    decide: (work, { member: ref, from }) =>
      withMember(work, findMember, ref, (member) => {
        const zone = work.household.settings.time_zone;
        if (from !== undefined) {
          const written = writeStart(zone, readInstant(zone, from));
          const booked = member.bookings.filter((booking) => writeStart(zone, booking.from) === written);
          if (booked.length === 0) return refuse({ code: 'not_found' });
          cancel(work, member, booked);
        } else if (member.pause) {
          resume(work, member);
        } else {
          cancel(
            work,
            member,
            member.bookings.filter(({ begun }) => begun),
          );
        }
        return accept({ member: member.id });
      }),
  },
  book_holiday: {
    role: 'approver',
    decide: (work, args) => {
      const read = readHoliday(work.household, work.now, args);
      if (!read.ok) return read;
      for (const member of read.result.members) {
        const refusal = addHoliday(work, member, read.result);
        if (refusal) return refuse(refusal);
      }
      return accept({});
    },
  },
  cancel_holiday: {
    role: 'approver',
    decide: (work, args) => {
      const read = readHoliday(work.household, work.now, args);
      if (!read.ok) return read;
      const had = read.result.members.filter((member) => dropHoliday(work, member, read.result));
      return had.length > 0 ? accept({}) : refuse({ code: 'not_found' });
    },
  },
  grant_pause: {
    role: 'approver',
    decide: (work, args) =>
      withMember(work, findMember, args.member, (member) => {
        if (!member.pause_request) return refuse({ code: 'no_request' });
        const { from = work.now, until } = member.pause_request;
        answerRequest(work, member, true);
        return unless(addHoliday(work, member, { from, until, chores: null }), { member: member.id });
      }),
  },
  request_pause: {
    role: 'member',
    decide: (work, args) =>
      onBehalfOf(work, findMember, args.member, ({ id: member }) => {
        const read = readAbsence(work.household, work.now, args);
        if (!read.ok) return read;
        const { from, until } = read.result;
        if (until && until.at <= work.now) return refuse({ code: 'due_in_past' });
        const days = { ...(args.from && { from }), until };
        work.changeMember(member, () => ({ pause_request: { at: work.now, ...days } }));
        work.emit({ type: 'pause_requested', member, ...days });
        return accept({ member });
      }),
  },
  // The member may withdraw their own request.
  decline_pause: {
    role: 'member',
    decide: (work, args) =>
      onBehalfOf(work, findMember, args.member, (member) => {
        if (!member.pause_request) return refuse({ code: 'no_request' });
        answerRequest(work, member, false);
        return accept({ member: member.id });
      }),
  },
};

/** A new `away` ends the stretch that the old one began. Settling then begins whichever holds now. */
function planAway(work: UnitOfWork, ref: Id): void {
  const member = findMember(work.household, ref);
  if (!member) return;
  if (member.pause?.repeating) resume(work, member);
  const { away } = member;
  const away_next = away && currentStretchStart(away, work.household.settings.time_zone, work.now);
  work.changeMember(member.id, () => ({ away_next }));
}

function replanAway(work: UnitOfWork): void {
  for (const { id, away } of currentMembers(work.household)) {
    if (!away) continue;
    work.changeMember(id, () => ({ away_next: stretchStartAfter(away, work.household.settings.time_zone, work.now) }));
  }
}

export const pauseReactions: Reactions = {
  member_added: (work, { member }) => planAway(work, member),
  member_edited(work, { member, changed }): void {
    if (changed.includes('away')) planAway(work, member);
  },
  time_zone_changed: replanAway,
  clock_rewound: replanAway,
  chore_removed(work, { chore }): void {
    for (const { id, bookings } of work.household.members) {
      if (!bookings.some(({ chores }) => chores?.includes(chore))) continue;
      const left = bookings.map((old) => ({ ...old, chores: old.chores?.filter((other) => other !== chore) ?? null }));
      work.changeMember(id, () => ({ bookings: left.filter(({ chores }) => chores?.length !== 0) }));
    }
  },
  pause_backdated(work, { member, from, until, chores }): void {
    for (const chore of work.household.chores) {
      if (chores?.includes(chore.id) === false) continue;
      if (!takesDays(chore) && !chore.rounds.some((round) => fellDueIn(round, from, until.at))) continue;
      work.changeChore(chore, (draft) => {
        const own = placeOf(draft.chore, member);
        if (own && takesDays(chore)) noteEarlierReturn(own, until.at);
        for (const round of draft.chore.rounds.filter((round) => fellDueIn(round, from, until.at))) {
          const owed = round.shares.filter((share) => responsibleFor(share) === member && !share.excused);
          for (const share of owed) excuseAfterwards(draft, { round, share });
        }
      });
    }
  },
};
