import type { Measurement } from '../benchmark.ts';
import { type Home, MEMBERS, ORDINARY_HOME, seededHomes } from './homes.ts';
import { liveTwelveWeeks, type RotationPick } from './weeks.ts';

const GOAL_PERCENT = 5;
const SEEDED_HOMES = 21;
const PICKS: RotationPick[] = ['least_load', '28_days', 'order', 'least_done'];

interface Figures {
  gap_percent: number;
  minutes_per_day: Record<string, number>;
  seeded: { homes: number; least: number; median: number; most: number; within_goal: number };
}

function tenths(amount = Number.NaN): number {
  return Math.round(amount * 10) / 10;
}

function row([label = '', ...cells]: (string | number)[]): string {
  const texts = cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(1) : cell).padStart(9));
  return `  ${String(label).padEnd(11)}${texts.join('')}`;
}

async function spreadOver(homes: Home[], pick: RotationPick): Promise<Figures['seeded']> {
  const gaps: number[] = [];
  for (const home of homes) gaps.push((await liveTwelveWeeks(home, pick)).gap);
  gaps.sort((a, b) => a - b);
  return {
    homes: gaps.length,
    least: tenths(gaps[0]),
    median: tenths(gaps[Math.floor(gaps.length / 2)]),
    most: tenths(gaps.at(-1)),
    within_goal: gaps.filter((gap) => gap <= GOAL_PERCENT).length,
  };
}

export async function fairShares(): Promise<Measurement> {
  const homes = seededHomes(SEEDED_HOMES);
  const results: [RotationPick, Figures][] = [];
  let meetsGoal = false;
  for (const pick of PICKS) {
    const { gap, minutes } = await liveTwelveWeeks(ORDINARY_HOME, pick);
    if (pick === 'least_load') meetsGoal = gap <= GOAL_PERCENT;
    const minutes_per_day = Object.fromEntries(MEMBERS.map((name) => [name, tenths(minutes[name])]));
    results.push([pick, { gap_percent: tenths(gap), minutes_per_day, seeded: await spreadOver(homes, pick) }]);
  }
  return {
    meetsGoal,
    figures: { goal_percent: GOAL_PERCENT, ...Object.fromEntries(results) },
    lines: [
      'Fair shares: minutes per day at home over twelve weeks, and how much more the busiest did than the idlest',
      row(['', ...MEMBERS, 'gap %']),
      ...results.map(([pick, found]) => row([pick, ...Object.values(found.minutes_per_day), found.gap_percent])),
      `The goal of at most ${GOAL_PERCENT}% for least_load is ${meetsGoal ? 'met' : 'missed'}.`,
      '',
      `The gap in % over ${homes.length} seeded households`,
      row(['', 'least', 'median', 'most', `<= ${GOAL_PERCENT}%`]),
      ...results.map(([pick, { seeded }]) =>
        row([pick, seeded.least, seeded.median, seeded.most, String(seeded.within_goal)]),
      ),
    ],
  };
}
