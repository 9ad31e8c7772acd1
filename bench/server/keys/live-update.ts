import type { Id } from '../../../src/schema/basics.ts';
import { USUAL } from '../fixtures/fixtures.ts';
import { compare, interleave, median, type Side } from '../harness/comparing.ts';
import { Connection, workThrough } from '../harness/connection.ts';
import { approve, claim, Residents, requestBy } from '../harness/residents.ts';
import type { Rig } from '../harness/rig.ts';
import { figureOf, type Measure } from './key.ts';
import { floorFor, profiled, type Target, timedOn } from './sides.ts';

const SCREENS = 20;
const HOUSEHOLDS = 10;
const CLAIMS = 15;
const CLAIMED = /^data: (.*"type":"claim_made".*)$/m;
const APPROVED = /"type":"claim_approved"/;

/** One household's open screens. */
class Screens {
  #hear: (screen: number, text: string) => void = () => {};
  #fail: (error: Error) => void = () => {};

  static async open(rig: Rig, port: number, household: Id, members: Id[]): Promise<Screens> {
    const screens = new Screens();
    const ready = screens.allShow(/event: ready/);
    ready.catch(() => {});
    for (let screen = 0; screen < SCREENS; screen += 1) {
      const connection = await Connection.open(port);
      rig.afterwards(() => connection.close());
      connection.follow(
        requestBy(household, members[screen % members.length] ?? '', '/events'),
        (text) => screens.#hear(screen, text),
        (error) => screens.#fail(error),
      );
    }
    await ready;
    return screens;
  }

  /** Resolves when the last of them has been sent it, to the time and to what each was sent. */
  allShow(pattern: RegExp): Promise<{ at: number; shown: string[] }> {
    return new Promise((resolve, reject) => {
      const shown = new Map<number, string>();
      this.#fail = reject;
      this.#hear = (screen, text) => {
        if (/^HTTP\/1.1 [^2]/.test(text)) reject(new Error(text));
        const match = pattern.exec(text);
        if (match) shown.set(screen, match[1] ?? '');
        if (shown.size === SCREENS) resolve({ at: performance.now(), shown: [...shown.values()] });
      };
    });
  }
}

/** `onEvent` is given for the product alone: the floor sends one text always, and has nothing to approve. */
async function watched(
  rig: Rig,
  { households, members }: Residents,
  target: Target,
  onEvent?: (event: string) => void,
): Promise<Side> {
  const homes = new Map<Id, Screens>();
  for (const id of households) homes.set(id, await Screens.open(rig, target.ports[0] ?? 0, id, members));
  const screensOf = (id: Id): Screens => homes.get(id) as Screens;

  return async (counts) => {
    const jobs = await target.jobs(CLAIMS);
    const times: number[] = [];
    const { cpu_ms } = await timedOn(rig, target, counts, () =>
      workThrough(target.ports, 1, jobs, async (connection, job) => {
        const began = performance.now();
        const [{ at, shown }] = await Promise.all([screensOf(job.household).allShow(CLAIMED), claim(connection, job)]);
        times.push(at - began);
        if (onEvent && !shown.every((event) => event.includes(`"${job.claim}"`))) throw new Error('Another claim came');
        onEvent?.(shown[0] ?? '');
      }),
    );
    if (onEvent) {
      await workThrough(target.ports, 1, jobs, (connection, job) =>
        Promise.all([screensOf(job.household).allShow(APPROVED), approve(connection, job)]),
      );
    }
    await target.confirm(jobs);
    return { value: median(times), cpu_ms: cpu_ms / CLAIMS };
  };
}

export const liveUpdate: Measure<'live_update'> = async (rig) => {
  const residents = await Residents.moveIn(rig, { ...USUAL, households: HOUSEHOLDS });
  let event = '';
  const product = await watched(rig, residents, profiled(residents), (sent) => {
    event = sent;
  });
  await product(false);
  const floor = await watched(rig, residents, await floorFor(rig, residents, { event }));
  const pairs = await interleave({ warmUps: rig.size(15, 4), rounds: rig.size(15, 5) }, product, floor);
  const about = `ms from sending a claim until ${SCREENS} screens have it, over the floor's write and broadcast`;
  return { live_update: figureOf(about, compare(pairs)) };
};
