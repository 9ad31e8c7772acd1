import { madeAtRefusal } from '../engines/chores/backdating.ts';
import { makeClaim } from '../engines/chores/claims.ts';
import { aboutChore } from '../engines/chores/draft.ts';
import { placeOf } from '../engines/chores/words.ts';
import { mayActFor } from '../engines/household/access.ts';
import { findChore, findMember } from '../engines/household/lookup.ts';
import { proofRefusal } from '../engines/household/photos.ts';
import { isCovered } from '../engines/settle/cover.ts';
import { takeoversLeft, withTakeover } from '../engines/takeovers/allowance.ts';
import { termsOf } from '../engines/takeovers/offer.ts';
import { handBack, handBackRefusal, takeOver } from '../engines/takeovers/shares.ts';
import { leaveRestToOwner, standIn, standInRefusal } from '../engines/takeovers/stand-in.ts';
import { readInstant } from '../engines/time/local-time.ts';
import type { Id } from '../schema/basics.ts';
import type { CommandOf, Receipt } from '../schema/commands.ts';
import type { Chore } from '../schema/records.ts';
import { type Answer, accept, type Refusal, refuse } from '../schema/refusals.ts';
import type { Signal } from '../schema/signals.ts';
import { type Handlers, type Reactions, unless, withChore, withMember } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

function betweenTwo(
  work: UnitOfWork,
  args: CommandOf<'takeover'>,
  mayAsk: 'taker' | 'either',
  rule: (chore: Chore, taker: Id, owner: Id) => Refusal | undefined,
): Answer<Receipt> {
  return withChore(work, args.chore, (chore) =>
    withMember(work, findMember, args.member, ({ id: taker }) =>
      withMember(work, findMember, args.from, ({ id: owner }) => {
        const askers = mayAsk === 'either' ? [taker, owner] : [taker];
        if (!mayActFor(work.household, work.actor, ...askers)) return refuse({ code: 'not_yourself' });
        const place = placeOf(chore, owner);
        // Cover is no favour, and ends only when someone is back.
        if (mayAsk === 'either' && place && isCovered(place.share)) return refuse({ code: 'no_takeover' });
        const round = place?.round.number;
        if (round !== undefined && round !== (args.round ?? round)) return refuse({ code: 'stale_round' });
        return unless(rule(chore, taker, owner), { chore: chore.id, member: taker });
      }),
    ),
  );
}

function take(work: UnitOfWork, args: CommandOf<'takeover'>, exchange: boolean): Answer<Receipt> {
  return betweenTwo(work, args, 'taker', (chore, taker, owner) => {
    const terms = termsOf(work.household, chore, work.now, { member: taker, owner, exchange });
    if (!terms.ok) return terms.refusal;
    const takeover = { id: work.newId(), at: work.now, taker, owner, exchange, answered: false, handed_back: false };
    work.change({ takeovers: withTakeover(work.household, takeover) });
    work.changeChore(chore, (draft) => {
      const place = placeOf(draft.chore, owner);
      if (place) takeOver(draft, place, takeover.id, terms.result);
    });
    return undefined;
  });
}

function recordStandIn(
  work: UnitOfWork,
  args: CommandOf<'stand_in'>,
  chore: Chore,
  member: Id,
  owner: Id,
): Answer<Receipt> {
  const { household, now } = work;
  const madeAt = args.made_at === undefined ? now : readInstant(household.settings.time_zone, args.made_at);
  return work.changeChore(chore, (draft): Answer<Receipt> => {
    const place = placeOf(draft.chore, owner);
    if (!place) return refuse({ code: 'not_assigned', member: owner });
    if (place.round.number !== (args.round ?? place.round.number)) return refuse({ code: 'stale_round' });
    const then = { chore: draft.chore, context: { ...draft.context, now: madeAt } };
    const refusal =
      madeAtRefusal(draft.context, place.round, madeAt) ??
      standInRefusal(then, place, member) ??
      proofRefusal(chore, undefined, work.actor !== member);
    if (refusal) return refuse(refusal);

    if (!place.share.taken) {
      const id = work.newId();
      const takeover = { id, at: now, taker: member, owner, exchange: false, answered: false, handed_back: false };
      work.change({ takeovers: withTakeover(household, { ...takeover, stand_in: true }) });
      const left = {
        taker_left: takeoversLeft(household, member, now),
        owner_left: takeoversLeft(household, owner, now),
      };
      standIn(draft, place, { takeover: id, member, ...left });
    }
    const claim = makeClaim(draft, place, { id: work.newId(), madeAt, vouched: 'stand_in', points: args.points });
    leaveRestToOwner(draft.chore, place);
    return accept({ chore: chore.id, member, claim: claim.id });
  });
}

export const takeoverCommands: Handlers<'takeover' | 'exchange' | 'hand_back' | 'stand_in'> = {
  stand_in: {
    role: 'approver',
    decide: (work, args) =>
      withChore(work, args.chore, (chore) =>
        withMember(work, findMember, args.member, (member) =>
          withMember(work, findMember, args.for, (owner) => recordStandIn(work, args, chore, member.id, owner.id)),
        ),
      ),
  },
  takeover: {
    role: 'member',
    decide: (work, args) => take(work, args, false),
    // The household can judge its limit only if it sees how often that got in the way.
    noteRefusal(household, args, { code }): Signal | undefined {
      const [chore, taker, owner] = [
        findChore(household, args.chore),
        findMember(household, args.member),
        findMember(household, args.from),
      ];
      if (code !== 'takeover_limit' || !chore || !taker || !owner) return undefined;
      return { type: 'takeover_limit_hit', ...aboutChore(chore), member: taker.id, owner: owner.id };
    },
  },
  exchange: { role: 'member', decide: (work, args) => take(work, args, true) },
  hand_back: {
    role: 'member',
    decide: (work, args) =>
      betweenTwo(work, args, 'either', (chore, taker, owner) =>
        work.changeChore(chore, (draft): Refusal | undefined => {
          const place = placeOf(draft.chore, owner);
          if (!place) return { code: 'no_takeover' };
          const refusal = handBackRefusal(draft.chore, place, taker);
          if (!refusal) handBack(draft, place);
          return refusal;
        }),
      ),
  },
};

function markTakeover(work: UnitOfWork, id: Id, handed_back: boolean): void {
  const takeovers = work.household.takeovers.map((other) => (other.id === id ? { ...other, handed_back } : other));
  work.change({ takeovers });
}

export const takeoverReactions: Reactions = {
  share_handed_back: (work, { takeover }) => markTakeover(work, takeover, true),
  hand_back_undone: (work, { takeover }) => markTakeover(work, takeover, false),
};
