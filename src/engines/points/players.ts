import { type Id, LIMITS } from '../../schema/basics.ts';
import type { Household } from '../../schema/records.ts';
import { isAboutPoints, type Signal } from '../../schema/signals.ts';
import { scaleAmount } from './amounts.ts';

/** Without a member, whether the household does. */
export function usesPoints({ settings, members }: Household, member?: Id | null): boolean {
  return settings.points && (members.find(({ id }) => id === member)?.uses_points ?? true);
}

/** Whether a line of history, or a message, is about points that are off for its reader or for its member. */
export function isHiddenFrom(household: Household, reader: Id | undefined, signal: Signal): boolean {
  const concerned = 'member' in signal ? signal.member : null;
  return isAboutPoints(signal) && !(usesPoints(household, reader) && usesPoints(household, concerned));
}

/** What a chore that is worth `points` pays this member now. */
export function chorePay(household: Household, member: Id, points: number): number {
  if (!usesPoints(household, member)) return 0;
  const multiplier = household.members.find(({ id }) => id === member)?.multiplier ?? 1;
  return Math.min(scaleAmount(points, multiplier), LIMITS.points);
}
