import { dequal } from 'dequal/lite';
import { placeOf, responsibleFor } from '../engines/chores/words.ts';
import { currentMembers, findChore, findMember } from '../engines/household/lookup.ts';
import { choreNames } from '../engines/settle/absences.ts';
import { excuseAfterwards, fellDueIn } from '../engines/settle/pauses.ts';
import { noteEarlierReturn, takesDays } from '../engines/settle/returns.ts';
import { currentStretchStart, stretchStartAfter } from '../engines/time/away.ts';
import { readDue, readInstant, writeStart } from '../engines/time/local-time.ts';
import type { Booking } from '../schema/availability.ts';
import { type Due, type Id, type Instant, LIMITS } from '../schema/basics.ts';
import type { CommandOf } from '../schema/commands.ts';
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

function pause(work: UnitOfWork, member: Member, args: CommandOf<'pause'>): Refusal | undefined {
  const { household, now } = work;
  const zone = household.settings.time_zone;
  const from = args.from ? readInstant(zone, args.from) : now;
  const until = args.until ? readDue(zone, args.until) : null;
  if (args.from && until && until.at <= from)
    return { code: 'invalid_request', setting: 'until', reason: 'ends_before_start', value: args.until ?? '' };
  const unknown = args.chores?.find((ref) => !findChore(household, ref));
  if (unknown !== undefined) return { code: 'unknown_chore', name: unknown };
  const chores = args.chores ? [...new Set(args.chores.flatMap((ref) => findChore(household, ref)?.id ?? []))] : null;
  const isOver = until !== null && until.at <= now;

  if (from < now) {
    const end = until && isOver ? until : { at: now, date_only: false };
    work.emit({ type: 'pause_backdated', member: member.id, from, until: end, chores });
    if (isOver) return undefined;
  }
  if (from > now || chores) return isOver ? undefined : book(work, member, Math.max(from, now), until, chores);

  answerRequest(work, member, true);
  // A pause that is already over covers no time, and must not excuse anything.
  if (isOver) {
    resume(work, member);
  } else {
    work.changeMember(member.id, ({ pause }) => ({ pause: { from: pause?.from ?? now, until: until?.at ?? null } }));
    work.emit({ type: 'member_paused', member: member.id, until });
  }
  return undefined;
}

/** Booking the same chores from the same time again only gives that booking a new end. */
function book(
  work: UnitOfWork,
  member: Member,
  from: Instant,
  until: Due | null,
  chores: Id[] | null,
): Refusal | undefined {
  const begun = from <= work.now;
  const isReplaced = (old: Booking): boolean =>
    (old.from === from || (old.begun && begun)) && dequal(old.chores?.toSorted(), chores?.toSorted());
  const kept = member.bookings.filter((old) => !isReplaced(old));
  if (kept.length >= LIMITS.bookings) return { code: 'limit_reached', limit: LIMITS.bookings };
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

export const pauseCommands: Handlers<'pause' | 'resume' | 'request_pause' | 'decline_pause'> = {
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
  request_pause: {
    role: 'member',
    decide: (work, args) =>
      onBehalfOf(work, findMember, args.member, ({ id: member }) => {
        const until = args.until ? readDue(work.household.settings.time_zone, args.until) : null;
        if (until && until.at <= work.now) return refuse({ code: 'due_in_past' });
        work.changeMember(member, () => ({ pause_request: { at: work.now, until } }));
        work.emit({ type: 'pause_requested', member, until });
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
