import { madeAtRefusal } from '../engines/chores/backdating.ts';
import {
  approveClaim,
  claimRefusal,
  completeRefusal,
  disapproveClaim,
  makeClaim,
  placesToClaim,
  waitingClaimsBy,
  withdrawClaim,
} from '../engines/chores/claims.ts';
import type { Draft } from '../engines/chores/draft.ts';
import { revokeClaim } from '../engines/chores/revoke.ts';
import type { Place } from '../engines/chores/words.ts';
import { findMember, findMemberEver } from '../engines/household/lookup.ts';
import { proofRefusal } from '../engines/household/photos.ts';
import { readInstant } from '../engines/time/local-time.ts';
import type { CommandOf, Receipt } from '../schema/commands.ts';
import type { Chore, Claim, Member } from '../schema/records.ts';
import { type Answer, accept, type Refusal, refuse } from '../schema/refusals.ts';
import { findApprovedClaim } from '../store/past.ts';
import { type Handlers, type MemberFinder, onBehalfOf, withChore } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

function onBehalf<Result>(
  work: UnitOfWork,
  find: MemberFinder,
  args: { chore: string; member: string },
  act: (chore: Chore, member: Member) => Result,
): Result | Answer<never> {
  return withChore(work, args.chore, (chore) => onBehalfOf(work, find, args.member, (member) => act(chore, member)));
}

function claim(work: UnitOfWork, args: CommandOf<'complete'>, byApprover: boolean): Answer<Receipt> {
  return onBehalf(work, findMember, args, (chore, { id: member }) => {
    const owner = args.for === undefined ? undefined : findMember(work.household, args.for)?.id;
    if (args.for !== undefined && !owner) return refuse({ code: 'unknown_member', name: args.for });

    return work.changeChore(chore, (draft) => {
      const { context } = draft;
      const madeAt = args.made_at === undefined ? context.now : readInstant(context.zone, args.made_at);
      const then = { chore: draft.chore, context: { ...context, now: madeAt } };
      const refusalOn = (place: Place): Refusal | undefined =>
        args.round !== undefined && args.round !== place.round.number
          ? { code: 'stale_round' }
          : (madeAtRefusal(context, place.round, madeAt) ??
            (byApprover ? completeRefusal : claimRefusal)(then, place, member));
      const places = placesToClaim(draft.chore, member, owner);
      const place = places.find((candidate) => !refusalOn(candidate));
      if (place) {
        const unproven = proofRefusal(chore, args.photo, byApprover && work.actor !== member);
        if (unproven) return refuse(unproven);
        const vouched = byApprover ? 'complete' : undefined;
        return accept(
          receiptFor(
            makeClaim(draft, place, { id: work.newId(), madeAt, vouched, points: args.points, photo: args.photo }),
          ),
        );
      }

      const meant = places.find(({ share }) => share.owner === (owner ?? member));
      return refuse((meant && refusalOn(meant)) ?? { code: 'not_assigned', member });
    });
  });
}

function answer(
  work: UnitOfWork,
  args: CommandOf<'approve'>,
  which: 'oldest' | 'newest',
  rule: (draft: Draft, claim: Claim) => void,
): Answer<Receipt> {
  return onBehalf(work, findMemberEver, args, (chore, member) =>
    work.changeChore(chore, (draft) => {
      const waiting = waitingClaimsBy(draft.chore, member.id, args.claim).at(which === 'oldest' ? 0 : -1);
      if (!waiting) return refuse({ code: 'no_claim' });
      rule(draft, waiting);
      return accept(receiptFor(waiting));
    }),
  );
}

function receiptFor({ chore, member, id }: Claim): Receipt {
  return { chore, member, claim: id };
}

export const claimCommands: Handlers<'claim' | 'complete' | 'approve' | 'disapprove' | 'undo' | 'revoke'> = {
  claim: { role: 'member', decide: (work, args) => claim(work, args, false) },
  complete: { role: 'approver', decide: (work, args) => claim(work, args, true) },
  approve: {
    role: 'approver',
    decide: (work, args) =>
      answer(work, args, 'oldest', (draft, waiting) => approveClaim(draft, waiting, 'approve', args.points)),
  },
  disapprove: {
    role: 'approver',
    decide: (work, args) =>
      answer(work, args, 'oldest', (draft, waiting) =>
        disapproveClaim(draft, waiting, work.actor ?? waiting.member, args.note?.trim() || null),
      ),
  },
  undo: { role: 'member', decide: (work, args) => answer(work, args, 'newest', withdrawClaim) },
  revoke: {
    role: 'approver',
    decide: (work, args, store) =>
      onBehalf(work, findMemberEver, args, async (chore, member) => {
        const found = await findApprovedClaim(store, work.household.id, {
          chore: chore.id,
          member: member.id,
          claim: args.claim,
        });
        if (!found) return refuse({ code: 'no_claim' });
        work.changeChore(chore, (draft) => revokeClaim(draft, found, chore.reopenable));
        return accept(receiptFor(found.claim));
      }),
  },
};
