// Keeping the highest rank: so many points in every cycle. It is read off the day book, so a late approval mends it.
import type { Day, Id } from '../../schema/basics.ts';
import type { Cycle, FormerReign, Goal, Goals, Page, RankStatus, Reign } from '../../schema/goal-records.ts';
import type { Upkeep } from '../../schema/goals.ts';
import { addAmounts } from '../points/amounts.ts';
import { addDays } from '../statistics/periods.ts';
import { awardsOf, type Ruling, type Win } from './awards.ts';
import { isFolded } from './pages.ts';
import { addPeriods, later } from './windows.ts';

interface Kept {
  cycle: Cycle;
  renewals: Pick<Win, 'day' | 'window'>[];
}

/** What is left of the day on which a cycle begins is thrown in. */
function cycleAfter(day: Day, { every }: Upkeep, status: RankStatus): Cycle {
  return { status, window: { from: day, until: addPeriods(day, every) }, points: 0, waiting: 0 };
}

function longer(cycle: Cycle, days: number): Cycle {
  return { ...cycle, window: { ...cycle.window, until: addDays(cycle.window.until, days) } };
}

function afterPage(kept: Kept, upkeep: Upkeep, page: Page, member: Id, after: number): void {
  if (page.away.includes(member)) kept.cycle = longer(kept.cycle, 1);
  const pay = page.work.filter(({ pays, status }) => pays === member && status === 'approved');
  const earnings = [...pay, ...page.gifts.filter((gift) => gift.member === member)];
  for (const { points, sequence } of earnings.sort((a, b) => a.sequence - b.sequence)) {
    if (sequence <= after) continue;
    const cycle = { ...kept.cycle, points: addAmounts(kept.cycle.points, points) };
    const isBack = cycle.status !== 'active' && cycle.points >= upkeep.points;
    if (isBack && cycle.status === 'grace') kept.renewals.push({ day: page.day, window: cycle.window });
    kept.cycle = isBack ? cycleAfter(page.day, upkeep, 'active') : cycle;
  }
  const waiting = page.work.filter(({ pays, status }) => pays === member && status === 'waiting').length;
  kept.cycle = { ...kept.cycle, waiting: kept.cycle.waiting + waiting };
}

function afterLastDay(kept: Kept, upkeep: Upkeep): void {
  const { status, window, points, waiting } = kept.cycle;
  if (points >= upkeep.points) {
    kept.renewals.push({ day: window.until, window });
    kept.cycle = cycleAfter(window.until, upkeep, 'active');
  } else if (waiting > 0) {
    // Nobody is demoted while an approver has yet to answer.
    kept.cycle = cycleAfter(window.until, upkeep, status === 'demoted' ? 'demoted' : 'active');
  } else if (status === 'active' && upkeep.grace_days) {
    kept.cycle = { ...longer(kept.cycle, upkeep.grace_days), status: 'grace' };
  } else {
    kept.cycle = cycleAfter(window.until, upkeep, 'demoted');
  }
}

/** Runs the cycles on from the folded past through `last`. Days before `today` are over. */
export function traceUpkeep(goals: Goals, member: Id, reign: Reign, upkeep: Upkeep, last: Day, today: Day): Kept {
  const kept: Kept = { cycle: reign.cycle ?? cycleAfter(reign.since, upkeep, 'active'), renewals: [] };
  const pages = new Map(goals.pages.map((page) => [page.day, page]));
  for (let day = later(reign.since, goals.open_from ?? reign.since); day <= last; day = addDays(day, 1)) {
    const page = pages.get(day);
    if (page) afterPage(kept, upkeep, page, member, reign.sequence);
    if (day < today && day === kept.cycle.window.until) afterLastDay(kept, upkeep);
  }
  return kept;
}

export interface Keeping {
  rank: Goal;
  reign: Reign;
  upkeep: Upkeep;
}

/** The member's highest rank, if it has upkeep. */
export function keepingOf({ reigns, list }: Goals, member: Id): Keeping | undefined {
  const reign = reigns[member];
  const rank = list.find(({ id }) => id === reign?.goal);
  return reign && rank?.settings.upkeep ? { rank, reign, upkeep: rank.settings.upkeep } : undefined;
}

/** The goals without this member's reign. One with upkeep is remembered, since its work can still be revoked. */
export function endReign(goals: Goals, member: Id, today: Day): Goals {
  const { [member]: _ended, ...reigns } = goals.reigns;
  const { reign, upkeep } = keepingOf(goals, member) ?? {};
  const former =
    reign && upkeep && reign.since < today ? [{ member, reign: { ...reign, cycle: null }, upkeep, until: today }] : [];
  return { ...goals, reigns, former_reigns: [...goals.former_reigns, ...former] };
}

export function ruleOnUpkeep(
  goals: Goals,
  { member, reign, upkeep }: Omit<FormerReign, 'until'>,
  last: Day,
  today: Day,
): Ruling & { status: RankStatus } {
  const { cycle, renewals } = traceUpkeep(goals, member, reign, upkeep, last, today);
  const given = awardsOf(goals, reign.goal, member).filter(
    ({ renewal, day }) => renewal && day > reign.since && day <= last && !isFolded(goals, day),
  );
  return {
    status: cycle.status,
    won: renewals
      .filter(({ day }) => !given.some((award) => award.day === day))
      .map((renewal) => ({ ...renewal, member, renewal: true })),
    lost: given.filter(({ day, taken_away }) => !taken_away && !renewals.some((renewal) => renewal.day === day)),
  };
}
