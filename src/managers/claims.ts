import {
  approveClaim,
  claimRefusal,
  completeRefusal,
  disapproveClaim,
  makeClaim,
  waitingClaimsBy,
  withdrawClaim,
} from '../engines/chores/claims.ts';
import type { Draft } from '../engines/chores/draft.ts';
import { revokeClaim } from '../engines/chores/revoke.ts';
import { placeOf } from '../engines/chores/words.ts';
import { hasRole } from '../engines/household/access.ts';
import { findMember, findMemberEver } from '../engines/household/lookup.ts';
import type { CommandOf, Receipt } from '../schema/commands.ts';
import type { Chore, Claim, Member } from '../schema/records.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import { findApprovedClaim } from '../store/past.ts';
import { type Handlers, type MemberFinder, withChore, withMember } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

/** Members act for themselves; an approver may act for anyone. */
function onBehalf<Result>(
  work: UnitOfWork,
  find: MemberFinder,
  args: { chore: string; member: string },
  act: (chore: Chore, member: Member) => Result,
): Result | Answer<never> {
  return withChore(work, args.chore, (chore) =>
    withMember(work, find, args.member, (member) => {
      const { actor, household } = work;
      const may = actor === null || actor === member.id || hasRole(findMember(household, actor), 'approver');
      return may ? act(chore, member) : refuse({ code: 'not_yourself' });
    }),
  );
}

function claim(work: UnitOfWork, args: CommandOf<'claim'>, byApprover: boolean): Answer<Receipt> {
  return onBehalf(work, findMember, args, (chore, member) =>
    work.changeChore(chore, (draft) => {
      const place = placeOf(draft.chore, member.id);
      if (!place) return refuse({ code: 'not_assigned', member: member.id });
      if (args.round !== undefined && args.round !== place.round.number) return refuse({ code: 'stale_round' });
      const refusal = (byApprover ? completeRefusal : claimRefusal)(draft, place);
      return refusal ? refuse(refusal) : accept(receiptFor(makeClaim(draft, place, work.newId(), byApprover)));
    }),
  );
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
    decide: (work, args) => answer(work, args, 'oldest', (draft, waiting) => approveClaim(draft, waiting, 'approve')),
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
