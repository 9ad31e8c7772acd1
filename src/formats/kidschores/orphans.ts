import { readNumber } from '../readers.ts';
import { type Context, recordsOf } from './entry.ts';
import type { Person } from './people.ts';
import type { QueuedClaim } from './standing.ts';

/** A waiting claim needs its chore and its claimant. Both programs leave claims behind when either is deleted. */
export function reportOrphanedClaims(
  chores: Set<string>,
  people: Person[],
  queue: QueuedClaim[],
  { report }: Context,
): void {
  for (const { member, ids, entries } of people) {
    const counted = entries
      .flatMap(({ fields }) => recordsOf(fields.chore_data))
      .filter(([, data]) => (readNumber(data.pending_claim_count) ?? 0) > 0)
      .map(([id]) => id);
    const listed = entries.flatMap((entry) => entry.ids('claimed_chores'));
    const queued = queue.filter(({ person }) => ids.includes(person)).map(({ chore }) => chore);
    if ([...counted, ...listed, ...queued].some((id) => !chores.has(id))) report.add('chore_gone', member.name);
  }
}
