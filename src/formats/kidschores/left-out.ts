import type { Message } from '../problems.ts';
import { readNumber } from '../readers.ts';
import { leftOut } from '../reading.ts';
import type { Fields } from '../values.ts';
import { type Context, recordsOf } from './entry.ts';
import type { Person } from './people.ts';
import type { QueuedClaim } from './standing.ts';

/** Counts the records that have no place in a household yet. */
export function leftOutNotes(payload: Fields, people: Person[]): Message[] {
  const count = (section: string): number => recordsOf(payload[section]).length;
  const labels = recordsOf(payload.chores).flatMap(([, chore]) => listOf(chore.chore_labels));
  return leftOut([
    ['rewards', count('rewards')],
    ['reward_requests', rewardRequests(payload, people)],
    ['bonuses', count('bonuses')],
    ['penalties', count('penalties')],
    ['badges', count('badges')],
    ['achievements', count('achievements')],
    ['challenges', count('challenges')],
    ['labels', new Set(labels).size],
  ]);
}

/** Up to three places hold the same requests, depending on the generation. */
function rewardRequests(payload: Fields, people: Person[]): number {
  const records = people.flatMap(({ entries }) => entries.map(({ fields }) => fields));
  const counted = records
    .flatMap((fields) => recordsOf(fields.reward_data))
    .reduce((sum, [, { pending_count }]) => sum + (readNumber(pending_count) ?? 0), 0);
  const listed = records.flatMap((fields) => listOf(fields.pending_rewards)).length;
  return Math.max(counted, listed, listOf(payload.pending_reward_approvals).length);
}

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

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
