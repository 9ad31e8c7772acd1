import { aboutChore } from '../engines/chores/draft.ts';
import { type OverrideChanges, setOverride } from '../engines/chores/overrides.ts';
import { findChore, findMember } from '../engines/household/lookup.ts';
import { holderOf, swapRefusal } from '../engines/settle/swaps.ts';
import { readDue } from '../engines/time/local-time.ts';
import type { Due, Id, LocalTime } from '../schema/basics.ts';
import type { Chore } from '../schema/records.ts';
import { accept, type Refusal, refuse } from '../schema/refusals.ts';
import type { SwapOffer } from '../schema/rota.ts';
import type { SignalOf } from '../schema/signals.ts';
import { type Handlers, onBehalfOf, unless, withChore } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

function dueOf(work: UnitOfWork, time: LocalTime): Due {
  return readDue(work.household.settings.time_zone, time);
}

function aboutSwap(
  work: UnitOfWork,
  chore: Chore,
  { for_chore, ...offer }: SwapOffer,
): Omit<SignalOf<'swap_offered'>, 'type'> {
  return { ...aboutChore(chore), ...offer, for_chore_name: findChore(work.household, for_chore)?.settings.name ?? '' };
}

/** Reads the chore afresh, since both turns of a swap may be on the same one. */
function give(work: UnitOfWork, id: Id, occurrence: Due, to: Id): Refusal | undefined {
  const chore = findChore(work.household, id);
  return chore && work.changeChore(chore, (draft) => setOverride(draft, occurrence, { to }));
}

export const rotaCommands: Handlers<'override' | 'offer_swap' | 'answer_swap'> = {
  override: {
    role: 'approver',
    decide: (work, { chore: ref, occurrence, member: owner, skip, due, to }) =>
      withChore(work, ref, (chore) => {
        const idOf = (name: string): Id | undefined => findMember(work.household, name)?.id;
        const unknown = [owner, to].find((name) => name && !idOf(name));
        if (unknown) return refuse({ code: 'unknown_member', name: unknown });
        const member = owner && idOf(owner);
        const changes: OverrideChanges = {
          skip,
          due: typeof due === 'string' ? dueOf(work, due) : due,
          to: to && idOf(to),
        };
        const refusal = work.changeChore(chore, (draft) =>
          setOverride(draft, dueOf(work, occurrence), changes, member),
        );
        return unless(refusal, { chore: chore.id, member });
      }),
  },
  offer_swap: {
    role: 'member',
    decide: (work, args) =>
      onBehalfOf(work, findMember, args.member, ({ id: member }) =>
        withChore(work, args.chore, (chore) =>
          withChore(work, args.for_chore ?? chore.id, (other) => {
            const { household, now } = work;
            const [occurrence, for_occurrence] = [dueOf(work, args.occurrence), dueOf(work, args.for_occurrence)];
            const asked = holderOf(household, other, for_occurrence, now);
            if (!asked) return refuse({ code: 'no_occurrence' });
            const offer = { member, occurrence, asked, for_chore: other.id, for_occurrence };
            const refusal = swapRefusal(household, chore, offer, now);
            if (refusal) return refuse(refusal);

            // A turn has one offer at a time.
            const earliest = chore.rounds[0]?.occurrence?.at ?? now;
            const kept = chore.swaps.filter(
              (old) => old.occurrence.at !== occurrence.at && old.occurrence.at >= earliest,
            );
            work.changeChore(chore, (draft) => Object.assign(draft.chore, { swaps: [...kept, offer] }));
            work.emit({ type: 'swap_offered', ...aboutSwap(work, chore, offer) });
            return accept({ chore: chore.id, member: asked });
          }),
        ),
      ),
  },
  answer_swap: {
    role: 'member',
    decide: (work, { agree, ...args }) =>
      onBehalfOf(work, findMember, args.member, ({ id: member }) =>
        withChore(work, args.chore, (chore) => {
          const offer = chore.swaps.find(({ occurrence }) => occurrence.at === dueOf(work, args.occurrence).at);
          if (!offer) return refuse({ code: 'no_swap' });
          const isWithdrawn = member === offer.member && !agree;
          if (member !== offer.asked && !isWithdrawn) return refuse({ code: 'not_yourself' });
          if (agree && swapRefusal(work.household, chore, offer, work.now)) return refuse({ code: 'no_swap' });

          work.changeChore(chore, (draft) =>
            Object.assign(draft.chore, { swaps: chore.swaps.filter((old) => old !== offer) }),
          );
          const answer = agree ? 'agreed' : isWithdrawn ? 'withdrawn' : 'declined';
          work.emit({ type: 'swap_answered', ...aboutSwap(work, chore, offer), answer });
          const refusal = agree
            ? (give(work, chore.id, offer.occurrence, offer.asked) ??
              give(work, offer.for_chore, offer.for_occurrence, offer.member))
            : undefined;
          return unless(refusal, { chore: chore.id, member });
        }),
      ),
  },
};
