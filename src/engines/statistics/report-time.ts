import type { Instant } from '../../schema/basics.ts';
import type { Household, Member } from '../../schema/records.ts';

export function nextReport(_household: Household, _member: Member, _now: Instant): Instant | undefined {
  return undefined;
}
