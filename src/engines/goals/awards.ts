// An award stands exactly while its threshold is met. These say what must be won or taken back for that to hold.
import { type Day, type Id, LIMITS } from '../../schema/basics.ts';
import type { Award, Goal, Goals, Rules, Window } from '../../schema/goal-records.ts';
import type { Household } from '../../schema/records.ts';
import type { SignalOf } from '../../schema/signals.ts';
import { currentMembers } from '../household/lookup.ts';
import { addAmounts } from '../points/amounts.ts';
import { usesPoints } from '../points/players.ts';
import { isFolded } from './pages.ts';
import { metOn, type Pursuit, trace } from './progress.ts';
import { contains, sameWindow, windowOn } from './windows.ts';

export type Win = Pick<Award, 'member' | 'day' | 'window' | 'renewal'>;

export interface Ruling {
  won: Win[];
  lost: Award[];
}

/** Who can win it now. */
export function playersOf(household: Household, { settings }: Goal): Id[] {
  const chosen = currentMembers(household).filter(({ id }) => settings.members?.includes(id) ?? true);
  return chosen.map(({ id }) => id).filter((id) => usesPoints(household, id));
}

/** Those with points off and those who have left too, since their work can still be revoked. */
export function entrantsOf({ members }: Household, { settings }: Goal): Id[] {
  return settings.members ?? members.map(({ id }) => id);
}

export function pursuitsOf(household: Household, goal: Goal, today: Day): Pursuit[] {
  const members = goal.settings.together ? [null] : entrantsOf(household, goal);
  return members.map((member) => ({ goals: household.goals, goal, member, today }));
}

/** A null member is anyone. */
export function awardsOf({ awards }: Goals, goal: Id, member: Id | null): Award[] {
  return awards.filter((award) => award.goal === goal && (member === null || award.member === member));
}

/** The window's own; and, where the goal's windows have changed, those that already paid for the work that met it. */
export function awardsIn(awards: Award[], window: Window, metOn: Day | null = null): Award[] {
  const paysForIt = (day: Day): boolean => metOn !== null && day >= metOn && contains(window, day);
  return awards.filter((award) => !award.renewal && (sameWindow(window, award.window) || paysForIt(award.day)));
}

/** Whether these rules have a say in the award. */
export function governs({ settings, ruled_on }: Rules, { member, window, day }: Award): boolean {
  const isEntrant = settings.members?.includes(member) ?? true;
  return isEntrant && window.until >= ruled_on && sameWindow(window, windowOn(settings, day));
}

/** How often a member has won a goal, and what that added to all they have earned. */
export function winnings(goals: Goals, goal: Id, member: Id): { times: number; points: number } {
  const earlier = goals.earlier.find((sum) => sum.goal === goal && sum.member === member);
  const standing = awardsOf(goals, goal, member).filter(({ taken_away }) => !taken_away);
  return {
    times: standing.reduce((sum, { imported = 1 }) => sum + imported, earlier?.times ?? 0),
    points: standing.reduce((sum, { points }) => addAmounts(sum, Math.max(points, 0)), earlier?.points ?? 0),
  };
}

export function ruleOn(household: Household, pursuit: Pursuit): Ruling {
  const { goals, goal, member } = pursuit;
  const awards = awardsOf(goals, goal.id, member);
  const isOpen = ({ until }: Window): boolean => until >= goal.ruled_on && !isFolded(goals, until);
  const met = trace(pursuit).flatMap((progress) => {
    const day = metOn(pursuit, progress);
    return day !== null && isOpen(progress.window) ? [{ day, window: progress.window }] : [];
  });

  const metFrom = new Set(met.map(({ window }) => window.from));
  const lost = awards.filter(
    (award) =>
      !(award.taken_away || award.renewal || award.imported || metFrom.has(award.window.from)) &&
      isOpen(award.window) &&
      governs(goal, award),
  );
  const players = playersOf(household, goal).filter((id) => member === null || id === member);
  const won = met.flatMap(({ day, window }) => {
    const given = awardsIn(awards, window, day);
    if (given.some(({ taken_away }) => !taken_away)) return [];
    const mayWin = (id: Id): boolean =>
      !given.some((award) => award.member === id) && window.until >= (goals.rejoined[id] ?? window.until);
    return players.filter(mayWin).map((id) => ({ member: id, day, window, renewal: false }));
  });
  return { won, lost };
}

/** What the goal gives today. Rewards, bonuses and penalties that have since been deleted are left out. */
export function prizeOf({ shop }: Household, { prize }: Goal['settings']): Pick<Award, 'points' | 'rewards'> {
  const presets = [...(prize.bonuses ?? []), ...(prize.penalties ?? [])];
  const points = presets
    .flatMap((id) => shop.presets.filter((preset) => preset.id === id))
    .reduce((sum, { kind, points }) => addAmounts(sum, kind === 'bonus' ? points : -points), prize.points ?? 0);
  return {
    points: Math.max(-LIMITS.points, Math.min(points, LIMITS.points)),
    rewards: (prize.rewards ?? []).filter((id) => shop.rewards.some((reward) => reward.id === id)),
  };
}

export function aboutGoal({ id, settings }: Goal): { goal: Id; goal_name: string } {
  return { goal: id, goal_name: settings.name };
}

export function aboutAward(
  goal: Goal,
  { id, member, points, rewards, day, window, renewal, imported }: Omit<Award, 'goal' | 'taken_away'>,
): Omit<SignalOf<'goal_won'>, 'type'> {
  return {
    ...aboutGoal(goal),
    award: id,
    member,
    points,
    rewards,
    day,
    window,
    renewal,
    ...(imported && { imported }),
  };
}
