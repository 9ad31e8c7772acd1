// Keeps the live state the same size for ever: old days are summed into each standing, and their pages dropped.
import type { Day } from '../../schema/basics.ts';
import type { Award, Goals } from '../../schema/goal-records.ts';
import { isRank } from '../../schema/goals.ts';
import type { Household } from '../../schema/records.ts';
import { addAmounts } from '../points/amounts.ts';
import { addDays } from '../statistics/periods.ts';
import { pursuitsOf } from './awards.ts';
import { trace } from './progress.ts';
import { keepingOf, traceUpkeep } from './upkeep.ts';
import { earlier } from './windows.ts';

/** Answering a claim that has waited longer than this reads history again. */
const LONGEST_WAIT_IN_DAYS = 14;

function firstOpenDay({ pages }: Goals, today: Day): Day {
  const oldest = addDays(today, -LONGEST_WAIT_IN_DAYS);
  const waiting = pages.find(({ day, work }) => day >= oldest && work.some(({ status }) => status === 'waiting'));
  return earlier(waiting?.day ?? today, addDays(today, -1));
}

function foldAwards(goals: Goals, open_from: Day): Pick<Goals, 'awards' | 'earlier'> {
  const keyOf = ({ goal, member }: Pick<Award, 'goal' | 'member'>): string => `${goal}/${member}`;
  const past = goals.awards.filter(({ window, day, renewal }) => (renewal ? day : window.until) < open_from);
  // Each member's last stays, to be shown; and so does the last that an approver took away, to be given back.
  const slotOf = (award: Award): string => `${keyOf(award)}/${award.renewal}/${award.taken_away}`;
  const last = new Map(past.toSorted((a, b) => a.day.localeCompare(b.day)).map((award) => [slotOf(award), award]));
  const dropped = new Set(past.filter((award) => last.get(slotOf(award)) !== award));

  const sums = new Map(goals.earlier.map((sum) => [keyOf(sum), sum]));
  for (const { goal, member, points, taken_away, imported = 1 } of dropped) {
    if (taken_away) continue;
    const key = keyOf({ goal, member });
    const sum = sums.get(key) ?? { goal, member, times: 0, points: 0 };
    sums.set(key, { ...sum, times: sum.times + imported, points: addAmounts(sum.points, Math.max(points, 0)) });
  }
  return { awards: goals.awards.filter((award) => !dropped.has(award)), earlier: [...sums.values()] };
}

export function fold(household: Household, today: Day): Goals {
  const { goals } = household;
  const open_from = firstOpenDay(goals, today);
  if (goals.open_from !== null && open_from <= goals.open_from) return goals;
  const past = goals.pages.filter(({ day }) => day < open_from);

  const standings = goals.list
    .filter(({ settings }) => !isRank(settings))
    .flatMap((goal) => pursuitsOf(household, goal, today))
    .flatMap((pursuit) => {
      const progress = trace(pursuit, past).at(-1);
      const isOpen = progress !== undefined && progress.window.until >= open_from;
      return isOpen ? [{ goal: pursuit.goal.id, member: pursuit.member, progress }] : [];
    });
  const reigns = Object.entries(goals.reigns).map(([member, reign]) => {
    const upkeep = keepingOf(goals, member)?.upkeep;
    const cycle = upkeep ? traceUpkeep(goals, member, reign, upkeep, addDays(open_from, -1), today).cycle : null;
    return [member, { ...reign, cycle }] as const;
  });
  return {
    ...goals,
    ...foldAwards(goals, open_from),
    open_from,
    pages: goals.pages.slice(past.length),
    standings,
    reigns: Object.fromEntries(reigns),
  };
}
