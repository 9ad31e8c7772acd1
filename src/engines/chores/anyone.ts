import type { Id } from '../../schema/basics.ts';
import type { Household } from '../../schema/records.ts';
import { currentMembers } from '../household/lookup.ts';

/**
 * Every member who does chores, with those in `order` first. Where claims are checked, an approver whom no chore but
 * `besides` names is only there to check, unless that would leave nobody.
 */
export function doersOf(household: Household, order: Id[], besides?: Id): Id[] {
  const { chores, settings } = household;
  const named = new Set(
    chores.flatMap(({ id, settings }) => (settings.anyone || id === besides ? [] : settings.assignees)),
  );
  const present = currentMembers(household);
  const working = present.filter(({ id, role }) => !settings.approvals || role === 'member' || named.has(id));
  const doers = (working.length > 0 ? working : present).map(({ id }) => id);
  return [...new Set([...order.filter((member) => doers.includes(member)), ...doers])];
}
