import type { Step } from '../../../schema/conversation.ts';
import { contextOf } from '../../chores/draft.ts';
import { isOwed, placeOf, placesOf } from '../../chores/words.ts';
import { termsOf } from '../../takeovers/offer.ts';
import { best, doing, noting, oneOf, type Plan, type Scene, together } from './plan.ts';
import type { Request, Target } from './request.ts';

function takeOne({ household, speaker, now }: Scene, request: Request, target: Target): Plan {
  const exchange = request.is('exchange');
  const { owner } = target;
  const chore = best(target.chores)[0]?.chore.id;
  if (!chore || (!target.named && !owner)) return noting({ note: 'name_chore' });
  // "I'll do the dishes" of one's own dishes is a promise, and nothing to act on.
  const context = contextOf(household, now);
  const isOwn = target.chores.some(({ chore, sure }) => {
    const place = placeOf(chore, speaker.id);
    return sure && place && isOwed({ chore, context }, place.round, place.share);
  });
  if (owner === speaker.id || (!owner && isOwn && request.is('offer') && !exchange))
    return noting({ note: 'untouched', chore });

  const isMeant = target.named && (owner !== undefined || exchange || !(request.is('offer') || isOwn));
  const options = target.chores.flatMap(({ chore, rank, sure }) =>
    placesOf(chore)
      .filter(({ share }) => share.owner !== speaker.id && (!owner || share.owner === owner))
      .map(({ round, share }) => {
        const args = { chore: chore.id, member: speaker.id, from: share.owner, round: round.number };
        const step: Step = { type: exchange ? 'exchange' : 'takeover', args };
        const allowed = termsOf(household, chore, now, { member: speaker.id, owner: share.owner, exchange }).ok;
        return { deed: [step], rank, sure: sure && isMeant, allowed };
      }),
  );
  const fitting = best(options);
  const [first] = fitting;
  const unfit = noting(
    owner ? { note: 'refused', refusal: { code: 'not_assigned', member: owner }, chore } : { note: 'untouched', chore },
  );
  // The command's refusal says best why not, and counts a takeover that the limit stopped.
  return oneOf(
    fitting.filter(({ allowed }) => allowed),
    first?.sure ? doing(first.deed) : unfit,
  );
}

export function planTakeover(scene: Scene, request: Request): Plan {
  return together(request.targets.map((target) => takeOne(scene, request, target)));
}

export function planHandBack({ speaker }: Scene, request: Request): Plan {
  return together(
    request.targets.map(({ chores, owner, named }) => {
      const options = chores.flatMap(({ chore, rank, sure }) =>
        placesOf(chore).flatMap(({ round, share }) => {
          const between = [share.taken?.by, share.owner];
          if (!share.taken || !between.includes(speaker.id) || (owner && !between.includes(owner))) return [];
          if (request.is('taker') && share.taken.by !== speaker.id) return [];
          const args = { chore: chore.id, member: share.taken.by, from: share.owner, round: round.number };
          return { deed: [{ type: 'hand_back', args } satisfies Step], rank, sure };
        }),
      );
      const chore = best(chores)[0]?.chore.id;
      return oneOf(options, noting(named && chore ? { note: 'not_taken', chore } : { note: 'none_taken' }));
    }),
  );
}
