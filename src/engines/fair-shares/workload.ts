import type { Instant, TimeZone } from '../../schema/basics.ts';
import type { Workload } from '../../schema/fair-shares.ts';

/** For a member who joins now. */
export function newWorkload(_zone: TimeZone, _now: Instant): Workload {
  return {};
}
