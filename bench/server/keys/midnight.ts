import { setTimeout as sleep } from 'node:timers/promises';
import { databaseIn, inspectSqlite } from '../../../src/store/sqlite.ts';
import type { Store } from '../../../src/store/tables.ts';
import { type Crowd, fixture, householdIds } from '../fixtures/fixtures.ts';
import { MIDNIGHT } from '../fixtures/living.ts';
import { writePlan } from '../floor/furnish.ts';
import type { Plan } from '../floor/plan.ts';
import { compare, interleave, percentile, type Sample } from '../harness/comparing.ts';
import { Connection, type Request, sendAlone, workThrough } from '../harness/connection.ts';
import { anyOf, membersIn, requestBy } from '../harness/residents.ts';
import type { Rig } from '../harness/rig.ts';
import type { ServerProcess } from '../harness/server-process.ts';
import { figureOf, type Measure } from './key.ts';
import { rowsWritten } from './midnight-rows.ts';

/** Seldom enough that the reads are a small part of the night's work. */
const MS_BETWEEN_READS = 100;
/** While all of them wait no more is asked, or a machine too slow for that rate would never finish. */
const READERS = 5;
const MS_BETWEEN_LOOKS = 10;
const WARM_UP_READS = 100;
/** The clock stands this close to midnight until all is ready, so the timer's sleep is no longer than this. */
const BRINK_MS = 10;

interface Night {
  seconds: Sample;
  stall: Sample;
}

async function isOver({ db }: Store): Promise<boolean> {
  return !(await db.selectFrom('households').select('id').where('wake_at', '<=', MIDNIGHT).limit(1).executeTakeFirst());
}

/** Boards are asked for at a steady rate, without waiting for the last, so that a stall cannot hide. */
async function night(
  rig: Rig,
  server: ServerProcess,
  folder: string,
  households: string[],
  begin: () => Promise<unknown>,
  isProduct: boolean,
): Promise<Night & { board: string }> {
  const store = inspectSqlite(folder);
  rig.afterwards(() => store.close());
  const members = await membersIn(store);
  const anyBoard = (): Request => requestBy(anyOf(households), anyOf(members), '/board');
  await workThrough([server.port], 1, Array.from({ length: WARM_UP_READS }, anyBoard), (connection, request) =>
    connection.send(request),
  );
  if (await isOver(store)) throw new Error('Nothing is due at midnight');

  const free = await Promise.all(Array.from({ length: READERS }, () => Connection.open(server.port)));
  const reads: Promise<unknown>[] = [];
  const times: number[] = [];
  let nextRead = 0;
  const failures: unknown[] = [];
  const failed = (error: unknown): number => failures.push(error);
  const read = async (reader: Connection): Promise<void> => {
    times.push((await reader.send(anyBoard())).ms);
    free.push(reader);
  };
  const { result: seconds, cpu_ms } = await rig.timed([server], isProduct, async () => {
    const began = performance.now();
    const begun = begin().catch(failed);
    while (failures.length === 0 && !(await isOver(store))) {
      const asked = performance.now();
      const reader = asked >= nextRead ? free.shift() : undefined;
      if (reader) {
        nextRead = asked + MS_BETWEEN_READS;
        reads.push(read(reader).catch(failed));
      }
      await sleep(MS_BETWEEN_LOOKS);
    }
    const ended = performance.now();
    await Promise.all([begun, ...reads]);
    return (ended - began) / 1000;
  });
  if (failures.length > 0) throw failures[0];
  const cost = cpu_ms / households.length;
  return {
    seconds: { value: seconds, cpu_ms: cost },
    stall: { value: percentile(times, 0.99), cpu_ms: cost },
    board: (await sendAlone(server.port, anyBoard())).text(),
  };
}

export const midnight: Measure<'midnight' | 'midnight_stall'> = async (rig) => {
  const crowd: Crowd = { chores: 30, days: 1, until: 'midnight', households: rig.size(10_000, 1000) };
  const households = householdIds(crowd.households);
  const plan: Plan = {};

  async function product(): Promise<Night> {
    const folder = await rig.folder(crowd);
    const server = await rig.product(folder, { clock: { at: MIDNIGHT - BRINK_MS, speed: 0 } });
    const strike = (): Promise<void> => server.ask('setClock', { at: MIDNIGHT, speed: 1 });
    const { board, ...measured } = await night(rig, server, folder, households, strike, true);
    plan.board = board;
    plan.midnight = {
      households,
      statements: rowsWritten(await fixture(crowd), databaseIn(folder), anyOf(households)),
    };
    await rig.clear();
    return measured;
  }

  async function floor(): Promise<Night> {
    const folder = await rig.folder(crowd);
    writePlan(folder, plan);
    const server = await rig.floor(folder);
    const strike = (): Promise<unknown> => sendAlone(server.port, { path: '/midnight', cookie: '', body: {} });
    const measured = await night(rig, server, folder, households, strike, false);
    await rig.clear();
    return measured;
  }

  const pairs = await interleave({ warmUps: 0, rounds: rig.size(3, 1) }, product, floor);
  const statements = plan.midnight?.statements ?? [];
  const rows_for_each = Object.fromEntries(
    statements.map(({ action, table, rows }) => [`${action} ${table}`, rows.length]),
  );
  return {
    midnight: figureOf(
      `seconds for the midnight of ${crowd.households} households, over writing the same rows`,
      compare(pairs.map(([over, under]) => [over.seconds, under.seconds])),
      { rows_for_each },
    ),
    midnight_stall: figureOf(
      "ms for a board at the 99th percentile during that midnight, over the floor's",
      compare(pairs.map(([over, under]) => [over.stall, under.stall])),
    ),
  };
};
