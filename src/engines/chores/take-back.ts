import { klona } from 'klona/json';
import type { Id, Instant } from '../../schema/basics.ts';
import type { Chore, Claim, Deed, Household } from '../../schema/records.ts';
import { type Answer, accept, refuse } from '../../schema/refusals.ts';
import type { Signal, SignalOf } from '../../schema/signals.ts';
import { hasRole } from '../household/access.ts';
import { findMember } from '../household/lookup.ts';
import { writeDate } from '../time/local-time.ts';
import { inOrderMade } from './claims.ts';
import { isCovered, isRecent } from './deeds.ts';
import { aboutChore, aboutClaim, type Draft, retire } from './draft.ts';
import { restoreTally } from './streaks.ts';

export interface Meant {
  by: Id | null;
  member?: Id;
  claim?: Id;
  round?: number;
  entry?: number;
}

/** History's `can_take_back` and the command both ask this. */
export function deedToTakeBack(household: Household, chore: Chore, now: Instant, meant: Meant): Answer<Deed> {
  const fits = (deed: Deed): boolean =>
    deed.by === meant.by &&
    (meant.member === undefined || meant.member === (deed.member ?? meant.member)) &&
    (meant.claim === undefined || meant.claim === deed.claim) &&
    (meant.entry === undefined || meant.entry === deed.entry) &&
    (meant.round === undefined || roundsOf(deed).includes(meant.round));
  const deed = chore.deeds?.findLast(fits);
  if (!deed || isCovered(chore, deed)) return refuse({ code: 'nothing_to_take_back' });
  if (deed.command !== 'claim' && !hasRole(findMember(household, deed.by), 'approver'))
    return refuse({ code: 'not_approver' });
  return isRecent(deed, now) ? accept(deed) : refuse({ code: 'too_late_to_take_back' });
}

function roundsOf({ rounds, claims, made }: Deed): number[] {
  return [...rounds.map(({ number }) => number), ...[...claims, ...(made ? [made] : [])].map(({ round }) => round)];
}

/** Puts back all that a command changed, except the longest run of misses, and says the opposite of what it said. */
export function takeBack(draft: Draft, kept: Deed): void {
  const { chore } = draft;
  const deed = klona(kept);
  const about = aboutChore(chore);
  const { member, command, made } = deed;
  draft.signals.push({ type: 'command_taken_back', ...about, member, command, made: made?.id ?? null });
  draft.signals.push(...deed.signals.toReversed().flatMap((signal) => oppositesOf(draft, deed, signal)));

  chore.rounds = chore.rounds.map((round) => deed.rounds.find(({ member }) => member === round.member) ?? round);
  const restored = deed.claims.map((claim) => withApprovalsUndone(chore, deed, claim));
  const others = chore.claims.filter(({ id }) => !restored.some((claim) => claim.id === id));
  chore.claims = inOrderMade([...others, ...restored]);
  if (made) retire(draft, { ...made, status: 'revoked' });

  for (const [whose, tally] of Object.entries(deed.tallies)) restoreTally(draft, whose, tally);
  if (deed.mark !== null && deed.mark !== chore.mark)
    draft.signals.push({ type: 'turn_passed', ...about, member: deed.mark });
  chore.mark = deed.mark;
}

/** The count never goes back with the claim, or the next approval would be taken for one that was already paid. */
function withApprovalsUndone(chore: Chore, deed: Deed, claim: Claim): Claim {
  const before = (chore.claims.find(({ id }) => id === claim.id) ?? claim).approvals_undone ?? 0;
  const wasApproved = deed.signals.some((signal) => signal.type === 'claim_approved' && signal.claim === claim.id);
  const approvals_undone = before + (wasApproved ? 1 : 0);
  return approvals_undone > 0 ? { ...claim, approvals_undone } : claim;
}

function oppositesOf({ chore, context }: Draft, deed: Deed, signal: Signal): Signal[] {
  const restored = (id: Id, was: SignalOf<'claim_restored'>['was']): Signal[] =>
    deed.claims.flatMap((claim) =>
      claim.id === id ? { type: 'claim_restored', ...aboutClaim(chore, claim), was } : [],
    );

  switch (signal.type) {
    case 'claim_approved': {
      const { how: _how, ...payment } = signal;
      return [{ ...payment, type: 'claim_revoked', imported: false }, ...restored(signal.claim, 'approved')];
    }
    case 'claim_disapproved':
      return restored(signal.claim, 'disapproved');
    case 'claim_cleared':
      return restored(signal.claim, 'cleared');
    case 'round_closed':
      return [{ type: 'round_reopened', ...aboutChore(chore), member: signal.member, round: signal.round }];
    case 'chore_missed': {
      const { missed_streak: _run, ...miss } = signal;
      return [{ ...miss, type: 'miss_undone' }];
    }
    case 'streak_lost':
      return [{ ...signal, type: 'streak_restored', lost_on: writeDate(context.zone, deed.at) }];
    case 'share_fell_overdue': {
      const { again, ...lateness } = signal;
      return again ? [] : [{ ...lateness, type: 'lateness_undone' }];
    }
    case 'streak_restored':
      return [{ ...signal, type: 'streak_lost' }];
    case 'lateness_undone':
      return [{ ...signal, type: 'share_fell_overdue', again: false }];
    case 'share_taken_over': {
      const { member, owner, round, takeover } = signal;
      return [{ type: 'share_handed_back', ...aboutChore(chore), member, owner, round, takeover, stand_in: true }];
    }
    case 'share_handed_back': {
      const { stand_in: _, ...takeover } = signal;
      return [{ ...takeover, type: 'hand_back_undone' }];
    }
    default:
      return [];
  }
}
