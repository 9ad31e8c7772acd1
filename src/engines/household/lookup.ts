import { dequal } from 'dequal/lite';
import { type Id, nameKey } from '../../schema/basics.ts';
import { NO_GOALS } from '../../schema/goals.ts';
import { EMPTY_HOME } from '../../schema/home/state.ts';
import { EMPTY_POST } from '../../schema/messages.ts';
import type { Chore, Household, Member } from '../../schema/records.ts';
import type { HouseholdSettings } from '../../schema/settings.ts';
import { EMPTY_SHOP } from '../../schema/shop.ts';
import { memo } from '../time/memo.ts';

export function emptyHousehold(id: Id, settings: HouseholdSettings): Household {
  return {
    id,
    settings,
    members: [],
    chores: [],
    takeovers: [],
    post: EMPTY_POST,
    home: EMPTY_HOME,
    wiring: {},
    shop: EMPTY_SHOP,
    goals: NO_GOALS,
    settled_at: 0,
    sequence: 0,
  };
}

export function currentMembers({ members }: Household): Member[] {
  return members.filter((member) => member.removed_at === null);
}

function among(members: Member[], ref: string): Member | undefined {
  return members.find(({ id }) => id === ref) ?? members.findLast(({ name }) => nameKey(name) === nameKey(ref));
}

/** By id or by name. */
export function findMember(household: Household, ref: string): Member | undefined {
  return among(currentMembers(household), ref);
}

/** Someone who has left can still have a claim waiting, and a history. */
export function findMemberEver(household: Household, ref: string): Member | undefined {
  return findMember(household, ref) ?? among(household.members, ref);
}

/** For what cannot be undone, where a name that two have had must not be guessed at. */
export function membersCalled({ members }: Household, ref: string): Member[] {
  const byId = members.filter(({ id }) => id === ref);
  return byId.length > 0 ? byId : members.filter(({ name }) => nameKey(name) === nameKey(ref));
}

export function memberName({ members }: Household, member: Id): string {
  return members.find(({ id }) => id === member)?.name ?? member;
}

/** Only a guess, since households may share an id and a chore can move up. */
const lastSeenAt = memo<Id, { index: number }>(10_000);

/** For what asks once for each chore, which a search would make quadratic. */
export function choreWithId(chores: Chore[], id: Id): Chore | undefined {
  const seen = lastSeenAt(id, () => ({ index: 0 }));
  if (chores[seen.index]?.id !== id) seen.index = chores.findIndex((chore) => chore.id === id);
  return chores[seen.index];
}

/** By id or by name. */
export function findChore({ chores }: Household, ref: string): Chore | undefined {
  return chores.find(({ id }) => id === ref) ?? chores.find(({ settings }) => nameKey(settings.name) === nameKey(ref));
}

/** `changes` over `base`, where a key that is present but undefined changes nothing. */
export function withChanges<Settings extends object>(base: Settings, changes: Partial<Settings>): Settings {
  return { ...base, ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) };
}

export function changedKeys<Settings extends object>(before: Settings, after: Settings): string[] {
  return (Object.keys(after) as (keyof Settings & string)[]).filter((key) => !dequal(before[key], after[key]));
}
