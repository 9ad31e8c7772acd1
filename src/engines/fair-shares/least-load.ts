import type { Id } from '../../schema/basics.ts';
import type { Member } from '../../schema/records.ts';
import type { Context } from '../chores/draft.ts';
import { type Effort, loadOf } from './load.ts';
import { DAYS_KEPT, daysWorked, type Period, periodAt } from './workload.ts';

/** Loads are quotients, so equal ones can differ in their last digits. */
const TIE = 1e-9;
/** docs/fair-shares.md says how this was chosen. */
const NEAR_TIE = 0.08;
/** A few old jobs say nothing of who usually does more. */
const FEWEST_DAYS_WORKED = 14;

/**
 * The candidate with the least load, or the first of those who tie. A window of 28 days forgets who came out ahead in
 * it, and the same member tends to do so again. So among loads that are nearly equal, twelve weeks decide.
 */
export function withLeastLoad({ around, zone, now }: Context, candidates: Id[], besides: Effort[]): Id | undefined {
  const [lately, longer] = [periodAt(zone, now), periodAt(zone, now, DAYS_KEPT)];
  const members = candidates.flatMap((id) => around.members.find((member) => member.id === id) ?? []);
  const within = (band: number, among: Member[], period: Period): Member[] => {
    const loads = among.map((member) => loadOf(member, period, besides));
    const most = Math.min(...loads) * (1 + band) + TIE;
    return among.filter((_, index) => (loads[index] ?? 0) <= most);
  };
  const hasRecord = ({ workload }: Member): boolean => {
    const days = daysWorked(workload, longer);
    return days >= FEWEST_DAYS_WORKED && days > daysWorked(workload, lately);
  };
  const near = within(NEAR_TIE, members, lately);
  return within(0, near, near.every(hasRecord) ? longer : lately)[0]?.id;
}
