import type { Day, Id } from '../../schema/basics.ts';
import type { Goal, Goals } from '../../schema/goal-records.ts';
import { isRank } from '../../schema/goals.ts';
import type { Household, Member } from '../../schema/records.ts';
import { addAmounts } from '../points/amounts.ts';
import { awardsIn, awardsOf, playersOf, type Ruling, winnings } from './awards.ts';
import { FOREVER } from './windows.ts';

/** Lowest first. Without a member, everyone's ranks. */
export function ladderOf({ list }: Goals, member?: Id): Goal[] {
  return list
    .filter(
      ({ settings }) => isRank(settings) && (member === undefined || (settings.members?.includes(member) ?? true)),
    )
    .sort((a, b) => a.settings.threshold - b.settings.threshold);
}

/** The goals whose awards this one counts, nearest first. */
export function sourcesOf({ list }: Goals, of_goal: Id | null): Goal[] {
  const sources: Goal[] = [];
  let source = list.find(({ id }) => id === of_goal);
  while (source && !sources.includes(source)) {
    sources.push(source);
    const next: Id | null = source.settings.of_goal;
    source = list.find(({ id }) => id === next);
  }
  return sources;
}

/** All that was earned, less the prizes that came of this rank or a higher one: a rank cannot hold itself up. */
export function earnedToward(goals: Goals, rank: Goal, { id: member, earned }: Member): number {
  const ladder = ladderOf(goals, member);
  const above = ladder.slice(ladder.indexOf(rank));
  return goals.list
    .filter((goal) => [goal, ...sourcesOf(goals, goal.settings.of_goal)].some((source) => above.includes(source)))
    .reduce((sum, goal) => addAmounts(sum, -winnings(goals, goal.id, member).points), earned);
}

export function ruleOnRank(household: Household, rank: Goal, member: Member, today: Day): Ruling {
  const { goals } = household;
  const awards = awardsIn(awardsOf(goals, rank.id, member.id), FOREVER);
  if (earnedToward(goals, rank, member) < rank.settings.threshold) {
    return { won: [], lost: awards.filter(({ taken_away, imported }) => !taken_away && !imported) };
  }
  const wins = awards.length === 0 && playersOf(household, rank).includes(member.id);
  return { won: wins ? [{ member: member.id, day: today, window: FOREVER, renewal: false }] : [], lost: [] };
}

/** Lowest first. */
export function ranksHeld(goals: Goals, member: Id): Goal[] {
  return ladderOf(goals, member).filter((rank) =>
    awardsIn(awardsOf(goals, rank.id, member), FOREVER).some(({ taken_away }) => !taken_away),
  );
}

/** Someone who is demoted acts as one rank lower. */
export function ranksInForce(goals: Goals, member: Id): Goal[] {
  const held = ranksHeld(goals, member);
  return goals.reigns[member]?.status === 'demoted' ? held.slice(0, -1) : held;
}

/** A rank without a multiplier keeps the one below it, so that climbing never costs anything. */
export function multiplierOf(goals: Goals, member: Id): number {
  return ranksInForce(goals, member).reduce((below, { settings }) => settings.prize.multiplier ?? below, 1);
}
