import { writeDue } from '../../engines/time/local-time.ts';
import type { ShareOpening } from '../../schema/household-file.ts';
import type { Criteria, Reset } from '../../schema/settings.ts';
import type { Cycle } from './cycle.ts';
import type { Context } from './entry.ts';
import type { Standing } from './standing.ts';

export interface Participant extends Standing {
  member: string;
}

/** The shares of one round. A waiting claim that the round has no room for goes to the approvers' queue. */
export function openShares(
  participants: Participant[],
  cycle: Cycle,
  { criteria, reset }: { criteria: Criteria; reset: Reset },
  { zone }: Context,
): ShareOpening[] {
  const multi = reset.endsWith('_multi');
  const oneShareOnly = criteria === 'shared_first' || (criteria === 'rotation' && !multi);
  const winner = winnerOf(participants);
  return participants.map((participant) => {
    const { member, done, waiting, claimedInCycle, lastCompleted } = participant;
    const inRound = cycle.continues && (!oneShareOnly || participant === winner);
    const isCurrent = (index: number): boolean =>
      inRound && claimedInCycle && (multi || (!done && index === waiting.length - 1));
    const share: ShareOpening = { member };
    if (cycle.due) share.due = writeDue(zone, cycle.due);
    if (inRound && done) share.done_at = done.made_at;
    if (waiting.length > 0) share.waiting = waiting.map((made_at, index) => ({ made_at, current: isCurrent(index) }));
    if (lastCompleted !== undefined) share.last_completed = lastCompleted;
    return share;
  });
}

/** Whoever was approved last, or else whoever claimed first. */
function winnerOf(participants: Participant[]): Participant | undefined {
  const finishers = participants.filter(({ done }) => done);
  const claimants = participants.filter(({ waiting, claimedInCycle }) => claimedInCycle && waiting.length > 0);
  finishers.sort((a, b) => (b.done?.approved_at ?? 0) - (a.done?.approved_at ?? 0));
  claimants.sort((a, b) => (a.waiting.at(-1) ?? 0) - (b.waiting.at(-1) ?? 0));
  return finishers[0] ?? claimants[0];
}
