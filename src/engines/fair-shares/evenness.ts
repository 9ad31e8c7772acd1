import type { Member } from '../../schema/records.ts';
import type { Split } from './plan.ts';

/** Nobody notices being this near to their fair share: a twentieth of it, or a minute a day. */
const NEAR_ENOUGH = { part: 0.05, minutes: 1 };

/** The same work, split by capacity. */
export function fairSplit(sharers: Member[], split: Split): Split {
  const minutes = sharers.reduce((sum, { id }) => sum + (split.get(id) ?? 0), 0);
  const capacity = sharers.reduce((sum, member) => sum + member.capacity, 0);
  return new Map(sharers.map((member) => [member.id, (minutes * member.capacity) / capacity]));
}

export function isEven(sharers: Member[], split: Split): boolean {
  return [...fairSplit(sharers, split)].every(
    ([id, fair]) => Math.abs((split.get(id) ?? 0) - fair) <= Math.max(NEAR_ENOUGH.minutes, fair * NEAR_ENOUGH.part),
  );
}

/**
 * The squared distances from the fair shares, each over its capacity. Unlike the gap between the busiest and the idlest,
 * it also falls when only one of two equally busy members is relieved.
 */
export function unevenness(sharers: Member[], split: Split): number {
  const fair = fairSplit(sharers, split);
  return sharers.reduce(
    (sum, { id, capacity }) => sum + ((split.get(id) ?? 0) - (fair.get(id) ?? 0)) ** 2 / capacity,
    0,
  );
}
