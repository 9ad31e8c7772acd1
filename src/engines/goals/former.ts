// What was won under rules that have since changed is still judged by them. That takes the whole book.
import type { Goal, Rules } from '../../schema/goal-records.ts';
import { isRank } from '../../schema/goals.ts';
import type { Household } from '../../schema/records.ts';
import { governs, pursuitsOf, type Ruling, ruleOn } from './awards.ts';
import { windowOn } from './windows.ts';

/** `rules` is one of the goal's `former`. They can be won in the windows that ended in their time. */
export function ruleByFormer(household: Household, goal: Goal, rules: Rules): Ruling {
  if (isRank(rules.settings)) return { won: [], lost: [] };
  const successors = [...goal.former.slice(goal.former.indexOf(rules) + 1), goal];
  const last = (successors[0] ?? goal).ruled_on;
  const first = windowOn(rules.settings, rules.ruled_on)?.from ?? rules.ruled_on;
  const pages = household.goals.pages.filter(({ day }) => first <= day && day <= last);
  const then = { ...household, goals: { ...household.goals, pages } };
  const rulings = pursuitsOf(then, { ...goal, ...rules }, last).map((pursuit) => ruleOn(then, pursuit));
  return {
    won: rulings.flatMap(({ won }) => won).filter(({ window }) => window.until < last),
    lost: rulings
      .flatMap(({ lost }) => lost)
      .filter((award) => award.day <= last && !successors.some((later) => governs(later, award))),
  };
}
