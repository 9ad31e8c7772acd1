import { USUAL, YOUNG } from '../fixtures/fixtures.ts';
import { type Comparison, compare, interleave, median, rounded, type Side } from '../harness/comparing.ts';
import { workThrough } from '../harness/connection.ts';
import { claim, Residents } from '../harness/residents.ts';
import type { Rig } from '../harness/rig.ts';
import { figureOf, type Measure } from './key.ts';
import { oneAtATime, profiled, type Target, timedOn } from './sides.ts';
import { productStarting } from './starting.ts';

const TEN_YEARS = 3652;
const READS = {
  board: '/board',
  statistics_week: '/statistics?span=week',
  statistics_month: '/statistics?span=month',
  statistics_year: '/statistics?span=year',
  statistics_all: '/statistics?span=all',
};

async function claims(rig: Rig, larger: Residents, smaller: Residents, count: number): Promise<Comparison> {
  const pairs = await interleave(
    { warmUps: rig.size(8, 4), rounds: rig.size(21, 7) },
    oneAtATime(rig, profiled(larger), count, claim),
    oneAtATime(rig, smaller, count, claim),
  );
  return compare(pairs);
}

/** Each read comes after a write, so that it is never an answer that was kept from before. */
function readsAfterWrites(rig: Rig, residents: Residents, target: Target, path: string): Side {
  const write = oneAtATime(rig, residents, 1, claim);
  return async (counts) => {
    const samples: { result: number; cpu_ms: number }[] = [];
    await workThrough(target.ports, 1, [1, 2, 3], async (connection) => {
      await write(false);
      samples.push(await timedOn(rig, target, counts, async () => (await connection.send(residents.asking(path))).ms));
    });
    return { value: median(samples.map(({ result }) => result)), cpu_ms: median(samples.map(({ cpu_ms }) => cpu_ms)) };
  };
}

export const historyGrowth: Measure<'history_growth'> = async (rig) => {
  const old = await Residents.moveIn(rig, { ...USUAL, days: TEN_YEARS, households: 1 });
  const young = await Residents.moveIn(rig, { ...USUAL, households: 1 });
  const comparisons: Record<string, Comparison> = { claim: await claims(rig, old, young, 10) };
  for (const [name, path] of Object.entries(READS)) {
    const pairs = await interleave(
      { warmUps: rig.size(3, 1), rounds: rig.size(15, 3) },
      readsAfterWrites(rig, old, profiled(old), path),
      readsAfterWrites(rig, young, young, path),
    );
    comparisons[name] = compare(pairs);
  }
  const [older, younger] = [
    await productStarting(rig, TEN_YEARS, false),
    await productStarting(rig, USUAL.days, false),
  ];
  comparisons.start = compare(await interleave({ warmUps: 1, rounds: rig.size(7, 3) }, older.side, younger.side));
  const value = Math.max(...Object.values(comparisons).map(({ ratio }) => ratio));
  return { history_growth: { value, about: 'ms with ten years of history, over one year; the worst', comparisons } };
};

export const choreGrowth: Measure<'chore_growth'> = async (rig) => {
  const crowd = { ...USUAL, days: 14, households: 20 };
  const [many, few] = [await Residents.moveIn(rig, { ...crowd, chores: 400 }), await Residents.moveIn(rig, crowd)];
  await many.visitAll();
  await few.visitAll();
  return { chore_growth: figureOf('ms for a claim with 400 chores, over 40', await claims(rig, many, few, 20)) };
};

export const householdGrowth: Measure<'household_growth'> = async (rig) => {
  const count = rig.size(10_000, 4000);
  const many = await Residents.moveIn(rig, { ...YOUNG, households: count });
  const few = await Residents.moveIn(rig, { ...YOUNG, households: 1000 });
  const resident_mb_by_households_touched: Record<number, number> = {};
  const step = count / 5;
  for (let touched = step; touched <= count; touched += step) {
    await many.visitAll(many.households.slice(touched - step, touched));
    const usage = await many.servers[0]?.ask('usage');
    resident_mb_by_households_touched[touched] = rounded((usage?.resident_bytes ?? 0) / 2 ** 20);
  }
  await few.visitAll();
  const about = `ms for a claim among ${count} households, over 1000`;
  return { household_growth: figureOf(about, await claims(rig, many, few, 30), { resident_mb_by_households_touched }) };
};
