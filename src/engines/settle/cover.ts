// A chore's `cover` answers for it while those who should are away. It is held like a takeover whose deadline has always
// passed, so the pay and any miss are the cover's, and the owner's streak is left alone.
import type { Id } from '../../schema/basics.ts';
import type { Round, Share } from '../../schema/records.ts';
import { isAvailable } from '../chores/availability.ts';
import { aboutShare, type Draft } from '../chores/draft.ts';
import { isUnfinished, noteArrival } from '../chores/times.ts';
import { dueHasCome, inOrderFrom, isDormant, isOneForAll, isPaused, timesDone } from '../chores/words.ts';

const COVER = 'cover';

export function isCovered({ taken }: Share): boolean {
  return taken?.takeover === COVER;
}

export function arrangeCover(draft: Draft): void {
  const { chore, context } = draft;
  const { cover } = chore.settings;
  const canCover = cover !== null && isAvailable(draft, cover);
  for (const round of chore.rounds) {
    for (const share of round.shares) {
      if (!isCovered(share) || !isUnfinished(chore, { round, share })) continue;
      // What fell due meanwhile stays with the cover.
      const isNeeded = dueHasCome(context, round) || isUnattended(draft, round, share);
      if (!canCover || share.taken?.by !== cover || !isNeeded) handOver(draft, round, share, null);
    }
    if (canCover) for (const share of toCover(draft, round)) handOver(draft, round, share, cover);
  }
}

/** Where one claim does for all, any assignee who is at home comes before the cover. */
function isUnattended(draft: Draft, round: Round, share: Share): boolean {
  if (!isOneForAll(draft.chore)) return !isAvailable(draft, share.owner);
  const isAtHome = (other: Share): boolean =>
    isCovered(other) ? isAvailable(draft, other.owner) : !isPaused(draft, other);
  return !round.shares.some((other) => !other.excused && isAtHome(other));
}

function toCover(draft: Draft, round: Round): Share[] {
  const { chore } = draft;
  if (round.archived || isDormant(chore, round)) return [];
  const left = round.shares.filter(
    (share) =>
      !share.taken &&
      !share.excused &&
      timesDone(chore, round, share) < chore.settings.times &&
      isUnattended(draft, round, share),
  );
  if (!isOneForAll(chore)) return left;
  if (round.shares.some(isCovered)) return [];
  const inTurn = inOrderFrom(chore.settings.assignees, chore.mark ?? '');
  return inTurn.flatMap((member) => left.filter(({ owner }) => owner === member)).slice(0, 1);
}

function handOver(draft: Draft, round: Round, share: Share, to: Id | null): void {
  const member = to ?? share.taken?.by ?? share.owner;
  draft.signals.push({
    type: 'share_covered',
    ...aboutShare(draft.chore, round, share),
    member,
    absent: share.owner,
    ended: to === null,
  });
  share.taken = to === null ? null : { by: to, takeover: COVER, deadline: { at: 0, date_only: false } };
  noteArrival(draft, share);
  // Whoever gets it only after its due time is not to blame.
  if (share.since_due !== null) share.since_due = 'spared';
}
