// What was done in the program that a household comes from. It is counted and shown, and pays nothing.

import { aboutChore, changeTally, tallyOf } from '../../engines/chores/draft.ts';
import { DAYS_KEPT, periodAt, withWork } from '../../engines/fair-shares/workload.ts';
import { lookUpBy } from '../../engines/group.ts';
import { writeDate } from '../../engines/time/local-time.ts';
import { MINUTE } from '../../engines/time/zone.ts';
import type { PastDeed } from '../../schema/household-file.ts';
import type { HistoryEntry, SignalOf } from '../../schema/signals.ts';
import type { UnitOfWork } from './unit-of-work.ts';

type PastEntry = HistoryEntry & { signal: SignalOf<'past_imported'> };

/** History is searched by time, so these come first: the household must have begun with their numbers left free. */
export function addPast(work: UnitOfWork, deeds: PastDeed[]): void {
  const entries = entriesOf(work, deeds);
  const founding = work.history.splice(0);
  // One by one: years of history would overflow the stack as spread arguments.
  for (const entry of [...entries, ...founding]) work.history.push(entry);
  work.reactedTo += entries.length;

  const counted = entries.filter(({ signal }) => signal.what === 'done' || signal.what === 'missed');
  countForChores(work, counted);
  countForMembers(work, counted);
}

function entriesOf({ household, now }: UnitOfWork, deeds: PastDeed[]): PastEntry[] {
  const members = new Map(household.members.map(({ name, id }) => [name, id]));
  const chores = new Map(household.chores.map((chore) => [chore.settings.name, chore]));
  return deeds
    .toSorted((a, b) => a.at - b.at)
    .map(({ what, due, note = null, points = 0, ...deed }, index) => {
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
      return { sequence: index + 1, at, actor: null, signal };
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
