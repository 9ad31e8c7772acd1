import { USUAL } from '../fixtures/fixtures.ts';
import { compare, interleave } from '../harness/comparing.ts';
import { claimAndApprove, Residents } from '../harness/residents.ts';
import { figureOf, type Measure } from './key.ts';
import { allAtOnce, CONNECTIONS, floorFor, oneAtATime, profiled } from './sides.ts';

export const writeLatency: Measure<'write_latency'> = async (rig) => {
  const residents = await Residents.moveIn(rig, { ...USUAL, households: 10 });
  await residents.visitAll();
  const pairs = await interleave(
    { warmUps: rig.size(20, 6), rounds: rig.size(21, 7) },
    oneAtATime(rig, profiled(residents), 40, claimAndApprove),
    oneAtATime(rig, await floorFor(rig, residents), 40, claimAndApprove),
  );
  const about = "ms for a claim and its approval, in 10 households, over the floor's two writes";
  return { write_latency: figureOf(about, compare(pairs)) };
};

export const writeThroughput: Measure<'write_throughput'> = async (rig) => {
  const residents = await Residents.moveIn(rig, { ...USUAL, days: rig.size(USUAL.days, 14), households: 100 });
  await residents.visitAll();
  const pairs = await interleave(
    { warmUps: rig.size(3, 1), rounds: rig.size(7, 3) },
    allAtOnce(rig, profiled(residents), 1000),
    allAtOnce(rig, await floorFor(rig, residents), 1000),
  );
  const about = `commands a second, ${CONNECTIONS} connections over 100 households, over the floor's`;
  return { write_throughput: figureOf(about, compare(pairs)) };
};
