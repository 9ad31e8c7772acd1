import { findStep, forgetRemovedSteps, tickedSteps, tickStep } from '../engines/chores/checklist.ts';
import { claimRefusal, completeRefusal, placesToClaim } from '../engines/chores/claims.ts';
import { type Place, placeOf } from '../engines/chores/words.ts';
import { hasRole } from '../engines/household/access.ts';
import { findChore, findMember } from '../engines/household/lookup.ts';
import type { Id } from '../schema/basics.ts';
import type { CommandOf, Receipt } from '../schema/commands.ts';
import type { Chore } from '../schema/records.ts';
import { type Answer, accept, type Refusal, refuse } from '../schema/refusals.ts';
import { type Handlers, onBehalfOf, type Reactions, withChore } from './work/manager.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

/** Steps can be ticked on the share that the same sender could tick off as a whole. */
function placeToTick(work: UnitOfWork, chore: Chore, member: Id, args: CommandOf<'tick_step'>): Answer<Place> {
  const { household, context, actor } = work;
  const owner = args.for === undefined ? undefined : findMember(household, args.for)?.id;
  if (args.for !== undefined && !owner) return refuse({ code: 'unknown_member', name: args.for });
  const rule = actor === null || hasRole(findMember(household, actor), 'approver') ? completeRefusal : claimRefusal;
  const refusalOn = (place: Place): Refusal | undefined =>
    args.round !== undefined && args.round !== place.round.number
      ? { code: 'stale_round' }
      : rule({ chore, context }, place, member);
  const places = placesToClaim(chore, member, owner);
  const place = places.find((candidate) => !refusalOn(candidate));
  return place ? accept(place) : refuse((places[0] && refusalOn(places[0])) ?? { code: 'not_assigned', member });
}

function tick(work: UnitOfWork, chore: Chore, member: Id, args: CommandOf<'tick_step'>): Answer<Receipt> {
  const step = findStep(chore, args.step);
  if (!step) return refuse({ code: 'unknown_step', name: args.step });
  const found = placeToTick(work, chore, member, args);
  if (!found.ok) return found;
  const { done = true } = args;
  if (tickedSteps(chore, found.result).includes(step.id) !== done) {
    work.changeChore(chore, (draft) => {
      const place = placeOf(draft.chore, found.result.share.owner);
      if (place) tickStep(draft, place, step, done);
    });
  }
  return accept({ chore: chore.id, member });
}

export const checklistCommands: Handlers<'tick_step'> = {
  tick_step: {
    role: 'member',
    decide: (work, args) =>
      withChore(work, args.chore, (chore) =>
        onBehalfOf(work, findMember, args.member, ({ id }) => tick(work, chore, id, args)),
      ),
  },
};

export const checklistReactions: Reactions = {
  chore_edited(work, signal): void {
    const chore = signal.changed.includes('checklist') && findChore(work.household, signal.chore);
    if (chore) work.changeChore(chore, forgetRemovedSteps);
  },
};
