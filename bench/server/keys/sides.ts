// The kinds of round that several benchmarks share.
import { furnish } from '../floor/furnish.ts';
import type { Plan } from '../floor/plan.ts';
import { median, type Side } from '../harness/comparing.ts';
import { workThrough } from '../harness/connection.ts';
import { anyOf, approve, claim, claimAndApprove, type Job, type Residents } from '../harness/residents.ts';
import type { Rig } from '../harness/rig.ts';

export const CONNECTIONS = 50;

/** The product with its residents, or the floor. */
export type Target = Pick<Residents, 'servers' | 'ports' | 'jobs' | 'confirm'> & { isProfiled?: boolean };

export function profiled(residents: Residents): Target {
  const { servers, ports } = residents;
  return {
    servers,
    ports,
    jobs: (count) => residents.jobs(count),
    confirm: (jobs) => residents.confirm(jobs),
    isProfiled: true,
  };
}

/** The floor, sent requests of the same size for the same households. */
export async function floorFor(rig: Rig, { households, members }: Residents, plan: Plan = {}): Promise<Target> {
  const server = await rig.floor(furnish(await rig.folder(), households, plan));
  const job = (): Job => {
    const id = anyOf(members);
    return { household: anyOf(households), chore: id, member: id, round: 1, approver: id };
  };
  return {
    servers: [server],
    ports: [server.port],
    jobs: async (count) => Array.from({ length: count }, job),
    confirm: async () => {},
  };
}

export function timedOn<Result>(
  rig: Rig,
  { servers, isProfiled = false }: Pick<Target, 'servers' | 'isProfiled'>,
  counts: boolean,
  act: () => Promise<Result>,
): Promise<{ result: Result; cpu_ms: number }> {
  return rig.timed(servers, isProfiled && counts, act);
}

/** The median milliseconds of `act`, one at a time. */
export function oneAtATime(rig: Rig, target: Target, count: number, act: typeof claim): Side {
  return async (counts) => {
    const jobs = await target.jobs(count);
    const times: number[] = [];
    const { cpu_ms } = await timedOn(rig, target, counts, () =>
      workThrough(target.ports, 1, jobs, async (connection, job) => times.push(await act(connection, job))),
    );
    if (act === claim) await workThrough(target.ports, 1, jobs, approve);
    await target.confirm(jobs);
    return { value: median(times), cpu_ms: cpu_ms / count };
  };
}

/** Commands a second. */
export function allAtOnce(rig: Rig, target: Target, commands: number): Side {
  return async (counts) => {
    const jobs = await target.jobs(commands / 2);
    const { result: seconds, cpu_ms } = await timedOn(rig, target, counts, () =>
      workThrough(target.ports, CONNECTIONS, jobs, claimAndApprove),
    );
    await target.confirm(jobs);
    return { value: commands / seconds, cpu_ms: cpu_ms / commands };
  };
}
