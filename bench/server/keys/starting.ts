import { householdIds, USUAL } from '../fixtures/fixtures.ts';
import { furnish } from '../floor/furnish.ts';
import { compare, interleave, type Sample, type Side } from '../harness/comparing.ts';
import { type Request, sendAlone, workThrough } from '../harness/connection.ts';
import { claimAndApprove, Residents } from '../harness/residents.ts';
import type { Rig } from '../harness/rig.ts';
import type { ServerProcess } from '../harness/server-process.ts';
import { figureOf, type Measure } from './key.ts';
import { floorFor, type Target } from './sides.ts';

const ALONE = { ...USUAL, households: 1 };
const JOBS = 20;
const BOARDS_PER_JOB = 5;

/** Milliseconds from spawning a server until the whole of a signed-in member's board has arrived. */
function starting(
  begin: () => Promise<ServerProcess>,
  board: Request,
  after?: (server: ServerProcess) => Promise<void>,
): Side {
  return async (counts) => {
    const server = await begin();
    await sendAlone(server.port, board);
    const value = performance.now() - server.spawnedAt;
    const { cpu_ms } = await server.ask('usage');
    if (counts) await after?.(server);
    await server.kill();
    return { value, cpu_ms };
  };
}

/** With the flags that an operator would leave it. */
export async function productStarting(
  rig: Rig,
  days: number,
  isProfiled: boolean,
): Promise<{ side: Side; board: string; request: Request }> {
  const folder = await rig.folder({ ...ALONE, days });
  const first = await rig.product(folder);
  const residents = await Residents.of(rig, [first], { folder }, 1);
  const [board, request] = [await residents.boardText(), residents.asking('/board')];
  await first.kill();
  const profiling = isProfiled && rig.settings.profile;
  const side = starting(
    () => rig.product(folder, { profiling }, []),
    request,
    async (server) => {
      if (profiling) rig.profiles.push(await server.ask('stopProfile'));
    },
  );
  return { side, board, request };
}

export const start: Measure<'start'> = async (rig) => {
  const { side, board, request } = await productStarting(rig, USUAL.days, true);
  const folder = furnish(await rig.folder(), householdIds(1), { board });
  const pairs = await interleave(
    { warmUps: 1, rounds: rig.size(21, 5) },
    side,
    starting(() => rig.floor(folder), request),
  );
  return { start: figureOf("ms from spawning until a member's board has arrived, over the floor's", compare(pairs)) };
};

/** Resident megabytes after a busy day's use, with no collection forced. */
async function used(residents: Residents, { servers: [server], ports, jobs, confirm }: Target): Promise<Sample> {
  if (!server) throw new Error('No server');
  const done = await jobs(JOBS);
  await workThrough(ports, 1, done, async (connection, job) => {
    await claimAndApprove(connection, job);
    for (let count = 0; count < BOARDS_PER_JOB; count += 1) await connection.send(residents.asking('/board'));
  });
  await confirm(done);
  const { resident_bytes, cpu_ms } = await server.ask('usage');
  await server.kill();
  return { value: resident_bytes / 2 ** 20, cpu_ms };
}

export const memory: Measure<'memory'> = async (rig) => {
  const model = await Residents.moveIn(rig, ALONE);
  const board = await model.boardText();
  const pairs = await interleave(
    { warmUps: 0, rounds: rig.size(5, 2) },
    async () => {
      const residents = await Residents.moveIn(rig, ALONE);
      const { servers, ports } = residents;
      return used(residents, {
        servers,
        ports,
        jobs: (count) => residents.jobs(count),
        confirm: (jobs) => residents.confirm(jobs),
      });
    },
    async () => used(model, await floorFor(rig, model, { board })),
  );
  const about = `resident MB after ${JOBS} claims and approvals and ${JOBS * BOARDS_PER_JOB} boards, over the floor's`;
  return { memory: figureOf(about, compare(pairs)) };
};
