// A forecast runs one chore alone and hears no signals, so it keeps the workloads up itself.

import type { Instant } from '../../schema/basics.ts';
import type { Chore, Household, Member } from '../../schema/records.ts';
import type { Signal } from '../../schema/signals.ts';
import { type Context, contextOf } from '../chores/draft.ts';
import { writeDate } from '../time/local-time.ts';
import { type Effort, effortOwed, effortUnrecorded, minutesOf, picksByLoad } from './load.ts';
import { withWork } from './workload.ts';

function havingDone(efforts: Effort[], { around, zone, now }: Context): Member[] {
  const today = writeDate(zone, now);
  return around.members.map((member) => ({
    ...member,
    workload: withWork(member.workload, today, minutesOf(efforts, member.id)),
  }));
}

/** The members, as if they had done today all that they owe on other chores. */
export function membersBesides(household: Household, chore: Chore, now: Instant): Member[] {
  if (!picksByLoad(chore)) return household.members;
  const context = contextOf(household, now);
  const others = household.chores.filter(({ id }) => id !== chore.id);
  return havingDone([...effortUnrecorded(others, context), ...effortOwed(others, context)], context);
}

/** The members, with the approvals that these signals tell of. */
export function membersAfter(household: Household, signals: Signal[], now: Instant): Member[] {
  if (!household.chores.some(picksByLoad)) return household.members;
  const context = contextOf(household, now);
  return havingDone(effortUnrecorded([], context, signals), context);
}
