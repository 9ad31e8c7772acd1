import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { MINUTE } from '../../src/engines/time/zone.ts';
import { RotaCommands } from '../../src/schema/rota.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import type { Store } from '../../src/store/tables.ts';
import { expectSoundBooks } from './books.ts';
import { everydayPlan } from './everyday-wishes.ts';
import { withGoals } from './goal-wishes.ts';
import { anyPlan, SEED } from './plans.ts';
import { Reach } from './reach.ts';
import { rehearse } from './rehearsal.ts';

const CHORES = 10;
const RUNS = 10;

let store: Store;
beforeAll(async () => {
  store = await openThrowaway();
});
afterAll(() => store.close());

it('is changed by neither downtime nor settling twice, with holidays, seasons, cover, rotas and the like', {
  timeout: 300_000,
}, async () => {
  const reach = new Reach();
  const plans = fc.sample(anyPlan(CHORES, 30).chain(everydayPlan), { seed: SEED, numRuns: RUNS, unbiased: true });
  for (const [index, drawn] of plans.entries()) {
    const lived = index % 8 ? drawn : withGoals(drawn, SEED + index);
    const rehearsal = await rehearse(lived, store, (at) => at % (30 * MINUTE) === 0);
    expectSoundBooks(rehearsal.archive);
    reach.add(rehearsal);
  }
  const wanted = [
    'pause_booked',
    'pause_backdated',
    'chores_paused',
    'chores_resumed',
    'season_changed',
    'cancel_holiday',
    'grant_pause',
    ...Object.keys(RotaCommands),
  ];
  expect(reach.rarerThan(2, [...wanted, 'share_covered', 'out_of_season', 'closed by appliance'])).toEqual([]);
});
