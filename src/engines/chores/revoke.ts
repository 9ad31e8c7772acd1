import { klona } from 'klona/json';
import type { Instant } from '../../schema/basics.ts';
import type { Claim, ClosedRound } from '../../schema/records.ts';
import { handBack } from '../takeovers/shares.ts';
import { inOrderMade, paymentFor } from './claims.ts';
import { aboutChore, aboutClaim, changeTally, type Draft, retire, tallyOf } from './draft.ts';
import { setMark } from './rotation.ts';
import { restoring } from './rounds.ts';
import { restoreTally } from './streaks.ts';
import { isUnfinished } from './times.ts';
import { claimsOn, type Place, placeOf } from './words.ts';

/** What only the store knows, since an approved claim leaves the live state with its round. */
export interface Revocable {
  claim: Claim;
  /** When the latest of the share's other approved claims was made. */
  otherwiseCompleted: Instant | null;
}

export function revokeClaim(draft: Draft, revocable: Revocable, closed: ClosedRound | null): void {
  const { chore } = draft;
  if (closed?.by_claim === revocable.claim.id) reopen(draft, klona(closed));

  const current = chore.claims.find(({ id }) => id === revocable.claim.id);
  const claim = current ?? klona(revocable.claim);
  claim.status = 'revoked';
  retire(draft, claim);
  const imported = claim.approval?.imported ?? false;
  draft.signals.push({ type: 'claim_revoked', ...aboutClaim(chore, claim), ...paymentFor(claim), imported });

  if (!imported) changeTally(draft, claim.member, { completed: tallyOf(chore, claim.member).completed - 1 });
  if (tallyOf(chore, claim.owner).last_completed === claim.made_at) {
    changeTally(draft, claim.owner, { last_completed: revocable.otherwiseCompleted });
  }
  const place = current && placeOf(chore, claim.owner);
  if (!place) return;
  restoring(draft, place.round, () => takeBackFromRound(draft, place, claim));
  // Nobody offered to take the share on, so it does not stay with someone who turns out not to have done it.
  if (place.share.taken?.stand_in && isUnfinished(chore, place)) handBack(draft, place);
}

function takeBackFromRound(draft: Draft, { round, share }: Place, claim: Claim): void {
  const { chore } = draft;
  // A claim approved on the share since would have had the same effect, so it holds the credit from now on.
  const serial = claim.approval?.serial ?? 0;
  const heir = claimsOn(chore, round, share).find(({ approval }) => approval !== null && approval.serial > serial);
  if (claim.added_to_streak) {
    if (heir?.pays === claim.owner) heir.added_to_streak = true;
    else changeTally(draft, claim.owner, { streak: Math.max(0, tallyOf(chore, claim.owner).streak - 1) });
  }
  for (const [member, ended] of Object.entries(claim.ended_missed_streaks)) {
    if (heir && [heir.member, heir.pays].includes(member)) {
      heir.ended_missed_streaks[member] = (heir.ended_missed_streaks[member] ?? 0) + ended;
    } else {
      const tally = tallyOf(chore, member);
      const missed_streak = tally.missed_streak + ended;
      changeTally(draft, member, {
        missed_streak,
        missed_longest_streak: Math.max(tally.missed_longest_streak, missed_streak),
      });
    }
  }

  if (claim.passed_mark_from !== null && chore.mark !== null) {
    const markedIsGone = !chore.settings.assignees.includes(claim.passed_mark_from);
    setMark(chore, markedIsGone ? claim.owner : claim.passed_mark_from);
    draft.signals.push({ type: 'turn_passed', ...aboutChore(chore), member: chore.mark });
  }
}

/** Undoes all that a close did, except to the longest run of misses. */
function reopen(draft: Draft, { round, claims, mark, tallies, misses }: ClosedRound): void {
  const { chore } = draft;
  chore.rounds = chore.rounds.map((current) => (current.member === round.member ? round : current));
  const others = chore.claims.filter(({ id }) => !claims.some((claim) => claim.id === id));
  chore.claims = inOrderMade([...others, ...claims]);
  chore.mark = mark;
  for (const [member, tally] of Object.entries(tallies)) restoreTally(draft, member, tally);
  const about = { ...aboutChore(chore), round: round.number };
  draft.signals.push({ type: 'round_reopened', ...about, member: round.member });
  for (const miss of misses) draft.signals.push({ type: 'miss_undone', ...about, ...miss });
}
