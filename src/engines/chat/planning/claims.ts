import type { Id } from '../../../schema/basics.ts';
import type { Step } from '../../../schema/conversation.ts';
import type { Chore } from '../../../schema/records.ts';
import { claimRefusal, completeRefusal, placesToClaim } from '../../chores/claims.ts';
import { contextOf } from '../../chores/draft.ts';
import { isOpen, type Place, placesOf, responsibleFor } from '../../chores/words.ts';
import { termsOf } from '../../takeovers/offer.ts';
import { midnightAfter, startOfDay } from '../../time/zone.ts';
import {
  asking,
  best,
  doing,
  isApprover,
  noting,
  type Option,
  oneOf,
  onlyIfConfirmed,
  type Plan,
  REPETITION,
  type Scene,
  together,
} from './plan.ts';
import type { Request, Target } from './request.ts';

interface Mine extends Option {
  chore: Chore;
  place: Place;
  allowed: boolean;
}

function claimStep(type: 'claim' | 'complete', chore: Chore, { round, share }: Place, member: Id): Step {
  return { type, args: { chore: chore.id, member, round: round.number, for: share.owner } };
}

/** Whether the chore was done so lately that another claim would use up a later round, or count twice. */
function isRepetition({ household, now }: Scene, chore: Chore, { round, share }: Place): boolean {
  const isOwnRound = chore.settings.criteria === 'independent' || chore.settings.criteria === 'shared';
  const counts = (owner: Id): boolean => !isOwnRound || owner === share.owner;
  const last = Math.max(
    ...chore.claims.filter(({ owner }) => counts(owner)).map(({ made_at }) => made_at),
    ...Object.entries(chore.tallies).map(([owner, tally]) => (counts(owner) && tally.last_completed) || 0),
    0,
  );
  // An approval can come hours after its claim, and open the next round only then.
  const justOpened = now - round.began_at < REPETITION && last >= startOfDay(household.settings.time_zone, now);
  return now - last < REPETITION || justOpened;
}

function mine(scene: Scene, { chores, owner }: Target): Mine[] {
  const { household, speaker, now } = scene;
  const context = contextOf(household, now);
  return chores.flatMap(({ chore, rank, sure }) => {
    const options = placesToClaim(chore, speaker.id, owner).map((place) => ({
      deed: [claimStep('claim', chore, place, speaker.id)],
      allowed: !claimRefusal({ chore, context }, place, speaker.id),
      ...{ chore, place, rank, sure },
    }));
    // As with the command: their own share first, then one that they took over.
    return options.find(({ allowed }) => allowed) ?? options[0] ?? [];
  });
}

function claimOne(scene: Scene, fitting: Mine[]): Plan {
  const allowed = fitting.filter((option) => option.allowed);
  const [only] = allowed;
  // The command's refusal says best why not.
  if (!only) return doing(...fitting.slice(0, 1).map(({ deed }) => deed));
  if (allowed.length > 1) return oneOf(allowed, noting());
  if (isRepetition(scene, only.chore, only.place)) return asking('again', only.deed);
  const mayRepeatOther = fitting.some(({ chore, place }) => isRepetition(scene, chore, place));
  return only.sure && !mayRepeatOther ? doing(only.deed) : asking('confirm', only.deed);
}

/** An approver ticks off anyone's chore. Anyone else who did another's must take it over first. */
function someoneElses(scene: Scene, request: Request, target: Target): Plan {
  const { household, speaker, now } = scene;
  const context = contextOf(household, now);
  const completes = request.is('mark') && isApprover(scene);
  const options = target.chores.flatMap(({ chore, rank, sure }) =>
    placesOf(chore).flatMap((place): Option[] => {
      const { owner } = place.share;
      const doer = responsibleFor(place.share);
      if (target.owner && target.owner !== owner && target.owner !== doer) return [];
      if (completes) {
        return completeRefusal({ chore, context }, place, doer)
          ? []
          : [{ deed: [claimStep('complete', chore, place, doer)], rank, sure }];
      }
      if (!termsOf(household, chore, now, { member: speaker.id, owner, exchange: false }).ok) return [];
      const args = { chore: chore.id, member: speaker.id, from: owner, round: place.round.number };
      return [{ deed: [{ type: 'takeover', args }, claimStep('claim', chore, place, speaker.id)], rank, sure: false }];
    }),
  );
  const chore = best(target.chores)[0]?.chore.id;
  return oneOf(options, noting(chore ? { note: 'not_yours', chore } : { note: 'name_chore' }));
}

/** "Done", with no chore named: whatever is open for the speaker today. */
function unnamed(scene: Scene, request: Request, target: Target): Plan {
  const context = contextOf(scene.household, scene.now);
  const tonight = midnightAfter(context.zone, scene.now);
  const all = mine(scene, target);
  const open = all.filter(
    ({ allowed, chore, place }) => allowed && isOpen({ chore, context }, place.round, place.share),
  );
  const today = open.filter(({ place }) => (place.round.due?.at ?? tonight) <= tonight);
  if (open.length === 0) return noting({ note: 'nothing_open' });
  if (request.is('all'))
    return today.length > 0 ? doing(...today.map(({ deed }) => deed)) : noting({ note: 'nothing_open' });
  if (open.length > 1) return onlyIfConfirmed(oneOf(today.length > 0 ? today : open, noting()));
  const plan = claimOne(scene, [...open, ...all.filter(({ allowed }) => !allowed)]);
  return today.length > 0 ? plan : onlyIfConfirmed(plan);
}

export function planClaim(scene: Scene, request: Request): Plan {
  return together(
    request.targets.map((target) => {
      if (!target.named) return unnamed(scene, request, target);
      const fitting = best(mine(scene, target));
      // Someone else's chore that was named outright outweighs one's own that is only a guess.
      const isOutweighed = fitting.every(({ sure }) => !sure) && target.chores.some(({ sure }) => sure);
      if (fitting.length === 0 || isOutweighed) return someoneElses(scene, request, target);
      const plan = claimOne(scene, fitting);
      return request.is('theirs') && !target.owner && !fitting[0]?.place.share.taken ? onlyIfConfirmed(plan) : plan;
    }),
  );
}
