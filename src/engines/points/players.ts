import { type Id, LIMITS } from '../../schema/basics.ts';
import type { Household, Member } from '../../schema/records.ts';
import { isAboutPoints, type Signal } from '../../schema/signals.ts';
import { scaleAmount } from './amounts.ts';

/** Without a member, whether the household does. */
export function usesPoints({ settings, members }: Household, member?: Id | null): boolean {
  return settings.points && (members.find(({ id }) => id === member)?.uses_points ?? true);
}

/** Whether someone is shown points at all. An approver whose own are off still looks after those of plain members. */
export function seesPoints(household: Household, viewer: Id | undefined): boolean {
  if (usesPoints(household, viewer)) return true;
  const { settings, members } = household;
  const isApprover = members.some(({ id, role }) => id === viewer && role !== 'member');
  const isLookedAfter = (other: Member): boolean =>
    other.role === 'member' && other.uses_points && other.removed_at === null;
  return settings.points && isApprover && members.some(isLookedAfter);
}

export function seesPointsOf(household: Household, viewer: Id | undefined, whose: Id | null): boolean {
  return seesPoints(household, viewer) && usesPoints(household, whose);
}

export function concernedBy(signal: Signal): Id | null {
  return 'member' in signal ? signal.member : null;
}

/** Whether a line of history, or a message, is about points that are off for its reader or for its member. */
export function isHiddenFrom(household: Household, reader: Id | undefined, signal: Signal): boolean {
  return isAboutPoints(signal) && !seesPointsOf(household, reader, concernedBy(signal));
}

/** What a chore that is worth `points` pays this member now. */
export function chorePay(household: Household, member: Id, points: number): number {
  if (!usesPoints(household, member)) return 0;
  const multiplier = household.members.find(({ id }) => id === member)?.multiplier ?? 1;
  return Math.min(scaleAmount(points, multiplier), LIMITS.points);
}
