import type { Id } from '../../../src/schema/basics.ts';
import { USUAL } from '../fixtures/fixtures.ts';
import { compare, interleave, type Side } from '../harness/comparing.ts';
import { type Connection, type Reply, workThrough } from '../harness/connection.ts';
import { anyOf, approve, claim, type Job, Residents } from '../harness/residents.ts';
import type { Rig } from '../harness/rig.ts';
import { figureOf, type Measure } from './key.ts';
import { CONNECTIONS, floorFor, profiled, type Target, timedOn } from './sides.ts';

const READS_PER_WRITE = 20;
/** A board names its household and its sequence before its long lists. */
const BOARD_HEAD = 2000;

type Step = (connection: Connection) => Promise<unknown>;

/** Catches a board that is another household's, or older than a write that had been answered. */
class Freshness {
  readonly #seen = new Map<Id, number>();
  readonly #least = new Map<Id, number>();

  async write(household: Id, send: () => Promise<unknown>): Promise<void> {
    const before = this.#seen.get(household) ?? 0;
    await send();
    this.#least.set(household, Math.max(before + 1, this.#least.get(household) ?? 0));
  }

  async read(household: Id, send: () => Promise<Reply>): Promise<void> {
    const least = this.#least.get(household) ?? 1;
    const { start, text } = await send();
    const head = start.length < BOARD_HEAD ? text() : start.toString('latin1', 0, BOARD_HEAD);
    const sequence = Number(/"sequence":(\d+)/.exec(head)?.[1]);
    if (!head.includes(household) || !(sequence >= least)) throw new Error(`A stale or wrong board: ${head}`);
    this.#seen.set(household, Math.max(sequence, this.#seen.get(household) ?? 0));
  }
}

function mixed(rig: Rig, residents: Residents, target: Target, freshness?: Freshness): Side {
  const read = (connection: Connection): Promise<unknown> => {
    const household = anyOf(residents.households);
    const send = (): Promise<Reply> => connection.send(residents.asking('/board', household));
    return freshness?.read(household, send) ?? send();
  };
  const write = (job: Job, send: () => Promise<unknown>): Promise<unknown> =>
    freshness?.write(job.household, send) ?? send();
  return async (counts) => {
    const jobs = await target.jobs(rig.size(50, 12));
    const claiming = new Map<Job, Promise<unknown>>();
    const claims = jobs.map(
      (job): Step =>
        async (connection) => {
          await claiming
            .set(
              job,
              write(job, () => claim(connection, job)),
            )
            .get(job);
        },
    );
    const approvals = jobs.map(
      (job): Step =>
        async (connection) => {
          await claiming.get(job);
          await write(job, () => approve(connection, job));
        },
    );
    const steps = [...claims, ...approvals].flatMap((step) => [step, ...Array<Step>(READS_PER_WRITE).fill(read)]);
    const { result: seconds, cpu_ms } = await timedOn(rig, target, counts, () =>
      workThrough(target.ports, CONNECTIONS, steps, (connection, step) => step(connection)),
    );
    await target.confirm(jobs);
    const reads = 2 * jobs.length * READS_PER_WRITE;
    return { value: reads / seconds, cpu_ms: cpu_ms / reads };
  };
}

export const readThroughput: Measure<'read_throughput'> = async (rig) => {
  const residents = await Residents.moveIn(rig, { ...USUAL, days: rig.size(USUAL.days, 14), households: 100 });
  await residents.visitAll();
  const board = await residents.boardText();
  const pairs = await interleave(
    { warmUps: rig.size(15, 1), rounds: rig.size(11, 2) },
    mixed(rig, residents, profiled(residents), new Freshness()),
    mixed(rig, residents, await floorFor(rig, residents, { board })),
  );
  const about = `boards a second, with a write to every ${READS_PER_WRITE}, in 100 households, over the floor's`;
  return { read_throughput: figureOf(about, compare(pairs), { board_bytes: Buffer.byteLength(board) }) };
};
