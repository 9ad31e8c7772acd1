// Whose a coming turn is, and so whether two turns can be swapped.
import type { Due, Id, Instant } from '../../schema/basics.ts';
import type { Chore, Household } from '../../schema/records.ts';
import type { Refusal } from '../../schema/refusals.ts';
import type { SwapOffer } from '../../schema/rota.ts';
import { contextOf } from '../chores/draft.ts';
import { isComing } from '../chores/overrides.ts';
import { overrideOf } from '../chores/planned.ts';
import { forecast } from './forecast.ts';

const MOST_TURNS_AHEAD = 400;

export function holderOf(household: Household, chore: Chore, occurrence: Due, now: Instant): Id | undefined {
  const [round] = chore.rounds;
  if (!round || !isComing({ chore, context: contextOf(household, now) }, round, occurrence)) return undefined;
  const until = Math.max(occurrence.at, overrideOf(chore, null, occurrence)?.due?.at ?? 0, round.due?.at ?? 0);
  const turns = forecast(household, chore, now, MOST_TURNS_AHEAD, until);
  return turns.find((turn) => turn.occurrence?.at === occurrence.at)?.members[0];
}

/** Asked when it is offered, whenever it is shown, and again when it is agreed. */
export function swapRefusal(household: Household, chore: Chore, offer: SwapOffer, now: Instant): Refusal | undefined {
  const other = household.chores.find(({ id }) => id === offer.for_chore);
  if (!other) return { code: 'no_swap' };
  const sides = [
    { chore, occurrence: offer.occurrence, from: offer.member, to: offer.asked },
    { chore: other, occurrence: offer.for_occurrence, from: offer.asked, to: offer.member },
  ];
  for (const { chore, occurrence, from, to } of sides) {
    if (chore.mark === null) return { code: 'invalid_chore', setting: 'criteria', reason: 'not_a_rotation' };
    const holder = holderOf(household, chore, occurrence, now);
    if (!holder) return { code: 'no_occurrence' };
    if (holder !== from) return { code: 'not_your_turn', member: holder };
    if (!chore.settings.assignees.includes(to)) return { code: 'not_assigned', member: to };
  }
  return offer.member === offer.asked ? { code: 'own_chore' } : undefined;
}
