// A command concerns one or two members, and the others' goals stand as they did.
import type { Id } from '../../schema/basics.ts';
import type { Household } from '../../schema/records.ts';
import { differOnlyInPages } from './pages.ts';

export type Judged = Pick<Household, 'goals' | 'members'>;

interface Item {
  member: Id;
  owner?: Id;
  pays?: Id;
}

const LISTS = ['work', 'gifts', 'lost_streaks', 'duties'] as const;

/** Those of whom anything that goals read has changed, going by identity. Nothing, if it may be everyone. */
export function concernedSince(before: Judged, after: Judged): Set<Id> | undefined {
  const [{ pages }, earlier] = [after.goals, before.goals.pages];
  const isComparable = pages.length === earlier.length && after.members.length === before.members.length;
  if (!isComparable || !differOnlyInPages(after.goals, before.goals)) return undefined;

  const concerned = new Set<Id>();
  for (const member of after.members) if (!before.members.includes(member)) concerned.add(member.id);
  const addUnlessIn = (items: Item[], others: Item[]): void => {
    items.forEach((item, index) => {
      if (item === others[index] || others.includes(item)) return;
      const { member, owner = member, pays = member } = item;
      concerned.add(member).add(owner).add(pays);
    });
  };
  for (const [index, page] of pages.entries()) {
    const old = earlier[index];
    if (page === old) continue;
    if (page.day !== old?.day || page.head_starts !== old.head_starts || page.away.join() !== old.away.join())
      return undefined;
    for (const list of LISTS) {
      if (page[list] === old[list]) continue;
      addUnlessIn(page[list], old[list]);
      addUnlessIn(old[list], page[list]);
    }
  }
  return concerned;
}
