import type { Instant } from '../../schema/basics.ts';
import type { Household, Round } from '../../schema/records.ts';
import { carryReleaseOf } from '../chores/dating.ts';
import type { Situation } from '../chores/draft.ts';
import { hasStreakAtStake } from '../chores/streaks.ts';
import { claimsIn, dueDayEnd, endOf, isWaiting, openShares } from '../chores/words.ts';
import { lapseTimes } from '../home/calls.ts';
import { seasonChangeAfter } from '../time/season.ts';
import { midnightAfter } from '../time/zone.ts';
import { absenceTimes } from './absences.ts';

export function earliestAfter(now: Instant, instants: (Instant | null | undefined)[]): Instant | null {
  let earliest: Instant | null = null;
  for (const at of instants) {
    if (typeof at === 'number' && at > now && (earliest === null || at < earliest)) earliest = at;
  }
  return earliest;
}

/** When time alone next changes a chore that has just settled. A pause's end is the household's to know. */
export function choreWake(situation: Situation): Instant | null {
  const { chore, context } = situation;
  const { season } = chore.settings;
  const moments = chore.rounds.flatMap((round) => momentsOf(situation, round));
  return earliestAfter(context.now, [...moments, season && seasonChangeAfter(season, context.zone, context.now)]);
}

function momentsOf(situation: Situation, round: Round): (Instant | undefined)[] {
  const { chore, context } = situation;
  const end = endOf(situation, round);
  const streakAtStake = openShares(situation, round).some(({ owner }) => hasStreakAtStake(chore, owner));
  const moments = [round.due?.at, end, streakAtStake ? dueDayEnd(context, round) : undefined];

  const waiting = claimsIn(chore, round).filter(isWaiting);
  if (end === undefined || end > context.now || waiting.length === 0 || chore.settings.pending_claim === 'hold') {
    return moments;
  }
  const releases = waiting.map((claim) => carryReleaseOf(situation, round, claim));
  return [...moments, midnightAfter(context.zone, context.now), ...releases];
}

export function householdWake({ chores, members, goals, home, settings, settled_at }: Household): Instant | null {
  const moments = [
    ...members.flatMap(absenceTimes),
    goals.list.length > 0 ? midnightAfter(settings.time_zone, settled_at) : null,
    ...lapseTimes(home),
  ];
  for (const { wake_at } of chores) moments.push(wake_at);
  return earliestAfter(settled_at, moments);
}

/** When the timer must next look at a household: for its rules or its messages. */
export function timerWake(household: Household): Instant | null {
  return earliestAfter(Number.NEGATIVE_INFINITY, [householdWake(household), household.post.wake_at]);
}
