import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '../../../src/engines/time/zone.ts';
import { USUAL } from '../fixtures/fixtures.ts';
import { AFTERNOON } from '../fixtures/living.ts';
import { Connection } from '../harness/connection.ts';
import { Residents } from '../harness/residents.ts';
import type { Measure } from './key.ts';

/** The server's clock and timers run this much faster. */
const SPEED = 40;
/** A new server sweeps photos after a minute and makes up for a missed backup after five. Those are things due. */
const SETTLING_MINUTES = 7;

export const idleQueries: Measure<'idle_queries'> = async (rig) => {
  const folder = await rig.folder({ ...USUAL, households: 1 });
  const server = await rig.product(folder, { clock: { at: AFTERNOON, speed: SPEED }, idling: true }, []);
  const count = async (): Promise<number> => (await server.ask('usage')).statements;
  const residents = await Residents.of(rig, [server], { folder }, 1);
  if ((await count()) === 0) throw new Error('The probe sees no statements');

  const screen = await Connection.open(server.port);
  rig.afterwards(() => screen.close());
  let heard = '';
  const hear = (text: string): void => {
    heard += text;
  };
  screen.follow(residents.asking('/events'), hear, () => hear('hung up'));
  await sleep((SETTLING_MINUTES * MINUTE) / SPEED);

  const each_minute: number[] = [];
  for (let before = await count(); each_minute.length < rig.size(5, 2); ) {
    await sleep(MINUTE / SPEED);
    const after = await count();
    each_minute.push(after - before);
    before = after;
  }
  if (!heard.includes('event: ready') || heard.includes('hung up')) throw new Error(`The screen closed: ${heard}`);
  const about = 'SQLite statements in the worst minute with nothing due and a screen open';
  return { idle_queries: { value: Math.max(...each_minute), about, comparisons: {}, more: { each_minute } } };
};
