import { takesDays } from '../engines/chores/times.ts';
import { placeOf, responsibleFor } from '../engines/chores/words.ts';
import { currentMembers, findMember } from '../engines/household/lookup.ts';
import { readAbsence, readHoliday } from '../engines/settle/holidays.ts';
import { excuseAfterwards, fellDueIn } from '../engines/settle/pauses.ts';
import { noteEarlierReturn } from '../engines/settle/returns.ts';
import { currentStretchStart, stretchStartAfter } from '../engines/time/away.ts';
import { readInstant, writeStart } from '../engines/time/local-time.ts';
import type { Id } from '../schema/basics.ts';
import { accept, refuse } from '../schema/refusals.ts';
import { addHoliday, answerRequest, cancel, dropHoliday, pause, resume } from './pauses/steps.ts';
import { type Handlers, onBehalfOf, type Reactions, unless, withMember } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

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
