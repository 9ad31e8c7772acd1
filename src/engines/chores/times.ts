// A share that asks for several claims in a round, as in "piano three times a week".
import type { Chore, Claim, Share } from '../../schema/records.ts';
import type { Refusal } from '../../schema/refusals.ts';
import { writeDate } from '../time/local-time.ts';
import type { Situation } from './draft.ts';
import { claimsIn, claimsOn, isApproved, isOneForAll, type Place } from './words.ts';

/** `context.now` is when the claim is made. */
export function dailyLimitRefusal({ chore, context }: Situation, { round, share }: Place): Refusal | undefined {
  const limit = chore.settings.max_per_day;
  if (limit === null) return undefined;
  const today = writeDate(context.zone, context.now);
  const claims = isOneForAll(chore) ? claimsIn(chore, round) : claimsOn(chore, round, share);
  return claims.filter(({ day }) => day === today).length < limit ? undefined : { code: 'max_per_day', limit };
}

/** A share with fewer claims than its `times` has work left, which can go back to its owner. */
export function isUnfinished(chore: Chore, { round, share }: Place): boolean {
  return claimsOn(chore, round, share).length < chore.settings.times;
}

export function takesDays({ settings }: Chore): boolean {
  return settings.max_per_day !== null && settings.times > settings.max_per_day;
}

/** For whoever comes to answer for a share in mid-round, and so has only its remaining days. */
export function noteArrival({ chore, context }: Situation, share: Share): void {
  if (takesDays(chore)) share.back_at = context.now;
}

export function carriedWith({ claims }: Chore, { round, owner }: Claim): Claim[] {
  return claims.filter((claim) => claim.place === 'carried' && claim.round === round && claim.owner === owner);
}

/** Whether, with this claim, its share has as many approved or carried claims as a streak needs. */
export function hasEnoughTimes(chore: Chore, { round, owner }: Claim): boolean {
  const counts = (claim: Claim): boolean => claim.place === 'carried' || (claim.place === 'round' && isApproved(claim));
  const own = chore.claims.filter((claim) => claim.round === round && claim.owner === owner && counts(claim));
  return chore.settings.times === 1 || own.length >= chore.settings.times;
}
