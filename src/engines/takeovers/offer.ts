import type { Id, Instant } from '../../schema/basics.ts';
import type { Chore, Household } from '../../schema/records.ts';
import { type Answer, accept, type Refusal, refuse } from '../../schema/refusals.ts';
import type { Terms } from '../../schema/signals.ts';
import { absenceRefusal } from '../chores/availability.ts';
import { contextOf, type Situation } from '../chores/draft.ts';
import { dueHasCome, isOpen, type Place, placeOf } from '../chores/words.ts';
import { favourOwed, takeoversLeft } from './allowance.ts';

export interface Offer {
  member: Id;
  owner: Id;
  exchange: boolean;
}

/** Why nobody at all can take this share. */
export function shareRefusal(situation: Situation, { round, share }: Place): Refusal | undefined {
  if (share.taken) return { code: 'taken_over', member: share.taken.by };
  if (!isOpen(situation, round, share)) return { code: 'nothing_to_take' };
  const isClosed = dueHasCome(situation.context, round) && !situation.chore.settings.late_takeover;
  return isClosed && round.due ? { code: 'deadline_passed', at: round.due.at } : undefined;
}

/** The terms that a takeover or exchange would have now, or its refusal. The preview and the command both ask this. */
export function termsOf(household: Household, chore: Chore, now: Instant, offer: Offer): Answer<Terms> {
  const { member, owner, exchange } = offer;
  const { criteria, assignees, points } = chore.settings;
  const context = contextOf(household, now);
  const place = placeOf(chore, owner);

  if (exchange && !favourOwed(household, member, owner, now)) return refuse({ code: 'no_takeover' });
  if (member === owner || (criteria === 'shared_first' && assignees.includes(member)))
    return refuse({ code: 'own_chore' });
  if (!place) return refuse({ code: 'not_assigned', member: owner });
  const refusal = absenceRefusal({ chore, context }, member) ?? shareRefusal({ chore, context }, place);
  if (refusal) return refuse(refusal);

  const leftAfter = (who: Id): number => takeoversLeft(household, who, now) - (exchange ? 0 : 1);
  const full = [member, owner].find((who) => leftAfter(who) < 0);
  if (full) return refuse({ code: 'takeover_limit', member: full });
  const timing = { deadline: place.round.due, late: dueHasCome(context, place.round) };
  return accept({
    member,
    owner,
    exchange,
    points,
    ...timing,
    taker_left: leftAfter(member),
    owner_left: leftAfter(owner),
  });
}
