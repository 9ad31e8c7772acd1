import { sourcesOf } from '../engines/goals/ranks.ts';
import { currentMembers } from '../engines/household/lookup.ts';
import type { Id } from '../schema/basics.ts';
import type { Goal } from '../schema/goal-records.ts';
import type { GoalSettings } from '../schema/goals.ts';
import type { Household } from '../schema/records.ts';

/** What has been deleted has no name, and is left out. */
function byNames(household: Household, { settings }: Goal): GoalSettings {
  const { chores, shop, goals } = household;
  const nameIn = (records: ({ id: Id } & ({ name: string } | { settings: { name: string } }))[], ids: Id[]): string[] =>
    ids
      .flatMap((id) => records.find((record) => record.id === id) ?? [])
      .map((record) => ('name' in record ? record.name : record.settings.name));
  const prize = { ...settings.prize };
  if (prize.rewards) prize.rewards = nameIn(shop.rewards, prize.rewards);
  if (prize.bonuses) prize.bonuses = nameIn(shop.presets, prize.bonuses);
  if (prize.penalties) prize.penalties = nameIn(shop.presets, prize.penalties);
  return {
    ...settings,
    prize,
    members: settings.members && nameIn(currentMembers(household), settings.members),
    chores: settings.chores && nameIn(chores, settings.chores),
    of_goal: settings.of_goal && (nameIn(goals.list, [settings.of_goal])[0] ?? null),
  };
}

/**
 * The goals as people would write them, each after the one whose awards it counts. One whose members or chores have
 * all gone cannot be written down, and neither can one that counts its awards.
 */
export function readableGoals(household: Household): GoalSettings[] {
  const { goals } = household;
  const lineOf = (goal: Goal): Goal[] => [...sourcesOf(goals, goal.settings.of_goal).reverse(), goal];
  const isEmptied = (goal: Goal): boolean => {
    const { members, chores } = byNames(household, goal);
    return members?.length === 0 || chores?.length === 0;
  };
  const written = goals.list.map(lineOf).filter((line) => !line.some(isEmptied));
  return [...new Set(written.flat())].map((goal) => byNames(household, goal));
}
