// What was done in the program that a household comes from. It is counted and shown, and pays nothing.

import { aboutChore, changeTally, tallyOf } from '../../engines/chores/draft.ts';
import { DAYS_KEPT, periodAt, withWork } from '../../engines/fair-shares/workload.ts';
import { lookUpBy } from '../../engines/group.ts';
import { findMember } from '../../engines/household/lookup.ts';
import { addAmounts } from '../../engines/points/amounts.ts';
import { writeDate } from '../../engines/time/local-time.ts';
import { MINUTE } from '../../engines/time/zone.ts';
import type { Instant } from '../../schema/basics.ts';
import type { Carried, CarriedAccount } from '../../schema/carried.ts';
import type { FileMember, PastDeed } from '../../schema/household-file.ts';
import type { Signal, SignalOf } from '../../schema/signals.ts';
import type { UnitOfWork } from './unit-of-work.ts';

type Dated<Kind> = { at: Instant; signal: Kind };
type PastEntry = Dated<SignalOf<'past_imported'>>;

/** Without one, a balance is opened like any other. */
export function hasAccount({ account }: Carried): boolean {
  return account.earned > 0 || account.spent > 0;
}

/** History is searched by time, so the past comes first: a household begins with so many numbers left free. */
export function pastLength(deeds: PastDeed[], carried: Carried[]): number {
  return carried.filter(hasAccount).reduce((sum, { account }) => sum + 1 + account.postings.length, deeds.length);
}

export function addPast(work: UnitOfWork, deeds: PastDeed[], carried: Carried[], members: FileMember[]): void {
  const done = entriesOf(work, deeds);
  const posted = carried
    .filter(hasAccount)
    .flatMap(({ member, account }) =>
      accountEntries(work, member, account, members.find(({ name }) => name === member)?.points ?? 0),
    );
  const past = [...done, ...posted].sort((a, b) => a.at - b.at);
  const founding = work.history.splice(0);
  // One by one: years of history would overflow the stack as spread arguments.
  for (const [index, entry] of past.entries()) work.history.push({ ...entry, sequence: index + 1, actor: null });
  for (const entry of founding) work.history.push(entry);

  const counted = done.filter(({ signal }) => signal.what === 'done' || signal.what === 'missed');
  countForChores(work, counted);
  countForMembers(work, counted);
}

/** The balance is what is trusted. So it opens at whatever the rows that follow turn into that balance. */
function accountEntries(
  { household, now }: UnitOfWork,
  name: string,
  { earned, spent, postings }: CarriedAccount,
  balance: number,
): Dated<Signal>[] {
  const member = findMember(household, name)?.id;
  if (!member) throw new Error(`An account names no member: ${name}`);
  const sumOf = (sign: 1 | -1): number =>
    postings.reduce((sum, { points }) => addAmounts(sum, Math.max(0, sign * points)), 0);
  const [gained, lost] = [sumOf(1), sumOf(-1)];
  const before = { earned: Math.max(0, addAmounts(earned, -gained)), spent: Math.max(0, addAmounts(spent, -lost)) };
  const points = addAmounts(balance, addAmounts(lost, -gained));
  return [
    { at: Math.min(postings[0]?.at ?? now, now), signal: { type: 'balance_opened', member, points, before } },
    ...postings.map(
      ({ at, ...row }): Dated<Signal> => ({
        at: Math.min(at, now),
        signal: { type: 'posting_imported', member, ...row },
      }),
    ),
  ];
}

function entriesOf({ household, now }: UnitOfWork, deeds: PastDeed[]): PastEntry[] {
  const members = new Map(household.members.map(({ name, id }) => [name, id]));
  const chores = new Map(household.chores.map((chore) => [chore.settings.name, chore]));
  return deeds
    .toSorted((a, b) => a.at - b.at)
    .map(({ what, due, note = null, points = 0, ...deed }) => {
      const [member, chore] = [members.get(deed.member), chores.get(deed.chore)];
      if (!member || !chore) throw new Error(`The past names no member or chore: ${deed.member}, ${deed.chore}`);
      const at = Math.min(deed.at, now);
      const signal = {
        type: 'past_imported' as const,
        ...aboutChore(chore),
        member,
        what,
        day: writeDate(household.settings.time_zone, at),
        on_time: due === undefined || at <= due,
        minutes_late: Math.max(0, Math.floor((at - (due ?? at)) / MINUTE)),
        effort: chore.settings.effort,
        points,
        note,
      };
      return { at, signal };
    });
}

function countForChores(work: UnitOfWork, entries: PastEntry[]): void {
  const byChore = lookUpBy(entries, ({ signal }) => signal.chore);
  for (const chore of work.household.chores) {
    const own = byChore(chore.id);
    if (own.length === 0) continue;
    work.changeChore(chore, (draft) => {
      for (const { at, signal } of own) {
        const { completed, missed } = tallyOf(draft.chore, signal.member);
        const isDone = signal.what === 'done';
        const changes = isDone
          ? { completed: completed + 1, last_completed: at }
          : { missed: missed + 1, last_missed: at };
        changeTally(draft, signal.member, changes);
      }
    });
  }
}

function countForMembers(work: UnitOfWork, entries: PastEntry[]): void {
  const { firstDay } = periodAt(work.household.settings.time_zone, work.now, DAYS_KEPT);
  const byMember = lookUpBy(entries, ({ signal }) => signal.member);
  for (const { id } of work.household.members) {
    const own = byMember(id).map(({ signal }) => signal);
    const done = own.filter(({ what }) => what === 'done');
    work.changeMember(id, ({ completed, missed, workload }) => ({
      completed: completed + done.length,
      missed: missed + own.length - done.length,
      workload: done
        .filter(({ day }) => day >= firstDay)
        .reduce((sum, { day, effort }) => withWork(sum, day, effort), {
          ...workload,
          joined: own[0]?.day ?? workload.joined,
        }),
    }));
  }
}
