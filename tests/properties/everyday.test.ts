// The everyday settings are drawn on top of a sample of the usual plans, rather than multiplied with them.
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { withFollower } from '../../src/engines/chores/settings.ts';
import { writeDate, writeInstant } from '../../src/engines/time/local-time.ts';
import { DAY, HOUR, MINUTE } from '../../src/engines/time/zone.ts';
import { RotaCommands } from '../../src/schema/rota.ts';
import type { NewChore } from '../../src/schema/settings.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import type { Store } from '../../src/store/tables.ts';
import { expectSoundBooks } from './books.ts';
import { withGoals } from './goal-wishes.ts';
import { anyPlan, type Plan, SEED } from './plans.ts';
import { Reach } from './reach.ts';
import { rehearse } from './rehearsal.ts';
import { rotaWishes } from './rota-wishes.ts';
import { MEMBERS, type Wish } from './wishes.ts';

const CHORES = 10;
const RUNS = 10;

let store: Store;
beforeAll(async () => {
  store = await openThrowaway();
});
afterAll(() => store.close());

const sometimes = <Value>(value: fc.Arbitrary<Value>) => fc.oneof(value, fc.constant(null));

function timesOf({ founding, start }: Plan) {
  const zone = founding.settings.time_zone;
  const hour = fc.noBias(fc.integer({ min: -6, max: 60 })).map((hours) => start + hours * HOUR);
  const date = hour.map((at) => writeDate(zone, at));
  const time = fc.oneof(
    date,
    hour.map((at) => writeInstant(zone, at)),
  );
  const dayOfYear = fc.nat(3).map((days) => writeDate(zone, start + days * DAY).slice(5));
  return { time, season: fc.record({ from: dayOfYear, until: dayOfYear }).map((range) => [range]) };
}

function everydayChore(drawn: Plan, chore: NewChore, index: number): fc.Arbitrary<NewChore> {
  const isMulti = chore.reset?.endsWith('_multi');
  const takesAll = chore.criteria === 'independent' || chore.criteria === 'shared';
  return fc
    .record({
      cover: sometimes(fc.constantFrom(...MEMBERS)),
      season: sometimes(timesOf(drawn).season),
      anyone: fc.constantFrom(false, false, true),
      on_demand: fc.constantFrom(false, !chore.repeat && !chore.repeat_after && !chore.schedules),
      follower: sometimes(fc.integer({ min: 1, max: CHORES - 1 })),
      times: fc.constantFrom(1, isMulti && takesAll ? 2 : 1),
      max_per_day: fc.constantFrom(null, isMulti ? 1 : null),
      nag_every: fc.constantFrom(null, '2h'),
    })
    .map(({ follower, ...settings }) => ({
      ...chore,
      ...settings,
      ...withFollower(follower === null ? null : `Chore ${(index + follower) % CHORES}`),
      then_within: '3h',
      rotation_pick: chore.repeat && index % 3 > 0 ? 'calendar' : chore.rotation_pick,
    }));
}

function everydayPlan(drawn: Plan): fc.Arbitrary<Plan> {
  const { time } = timesOf(drawn);
  const away = fc.record({ start: time, repeat: fc.constant('FREQ=DAILY'), for: fc.constantFrom('5h', '20h', '1d') });
  const chores = fc.subarray(
    drawn.founding.chores.map(({ name }) => name),
    { minLength: 1 },
  );
  const wish = (type: Wish['type'], args: fc.Arbitrary<Wish['args']>) =>
    fc.record({ type: fc.constant(type), who: fc.noBias(fc.nat(59)), args });
  const booking = wish('pause', fc.record({ from: time, until: sometimes(time), chores: sometimes(chores) }));
  const wishes = fc.array(fc.oneof(booking, booking, wish('edit_member', fc.record({ away: sometimes(away) }))), {
    maxLength: 3,
  });
  const days = fc.record({ from: time, until: sometimes(time) });
  const answered: fc.Arbitrary<Wish[]> = fc.oneof(
    fc.constant([]),
    fc.constant([]),
    days.map((args) => (['book_holiday', 'cancel_holiday'] as const).map((type) => ({ type, args }))),
    wish('request_pause', days).map((asked) => [asked, { ...asked, type: 'grant_pause', args: {} }]),
  );
  return fc
    .tuple(
      fc.tuple(...drawn.founding.chores.map((chore, index) => everydayChore(drawn, chore, index))),
      fc.tuple(
        ...drawn.bursts.map(() => fc.tuple(wishes, answered, ...Array.from({ length: 4 }, () => rotaWishes(CHORES)))),
      ),
    )
    .map(([chores, more]) => ({
      ...drawn,
      founding: { ...drawn.founding, chores },
      bursts: drawn.bursts.map((burst, index) => ({
        ...burst,
        wishes: [...(more[index]?.flat() ?? []), ...burst.wishes],
      })),
    }));
}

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
