// The everyday settings are drawn on top of a usual plan, rather than multiplied with them.
import fc from 'fast-check';
import { withFollower } from '../../src/engines/chores/settings.ts';
import { writeDate, writeInstant } from '../../src/engines/time/local-time.ts';
import { DAY, HOUR } from '../../src/engines/time/zone.ts';
import type { NewChore } from '../../src/schema/settings.ts';
import type { Plan } from './plans.ts';
import { rotaWishes } from './rota-wishes.ts';
import { MEMBERS, type Wish } from './wishes.ts';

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

export function everydayChore(drawn: Plan, chore: NewChore, index: number): fc.Arbitrary<NewChore> {
  const count = drawn.founding.chores.length;
  const isMulti = chore.reset?.endsWith('_multi');
  const takesAll = chore.criteria === 'independent' || chore.criteria === 'shared';
  return fc
    .record({
      cover: sometimes(fc.constantFrom(...MEMBERS)),
      season: sometimes(timesOf(drawn).season),
      anyone: fc.constantFrom(false, false, true),
      on_demand: fc.constantFrom(false, !chore.repeat && !chore.repeat_after && !chore.schedules),
      follower: sometimes(fc.integer({ min: 1, max: count - 1 })),
      times: fc.constantFrom(1, isMulti && takesAll ? 2 : 1),
      max_per_day: fc.constantFrom(null, isMulti ? 1 : null),
      nag_every: fc.constantFrom(null, '2h'),
    })
    .map(({ follower, ...settings }) => ({
      ...chore,
      ...settings,
      ...withFollower(follower === null ? null : `Chore ${(index + follower) % count}`),
      then_within: '3h',
      rotation_pick: chore.repeat && index % 3 > 0 ? 'calendar' : chore.rotation_pick,
    }));
}

/** Absences that are booked or come round, and those that are answered. `names` are the household's chores. */
export function absenceWishes(time: fc.Arbitrary<string>, names: string[]): fc.Arbitrary<Wish[]>[] {
  const away = fc.record({ start: time, repeat: fc.constant('FREQ=DAILY'), for: fc.constantFrom('5h', '20h', '1d') });
  const chores = fc.subarray(names, { minLength: 1 });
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
  return [wishes, answered];
}

export function everydayPlan(drawn: Plan): fc.Arbitrary<Plan> {
  const names = drawn.founding.chores.map(({ name }) => name);
  const absences = absenceWishes(timesOf(drawn).time, names);
  return fc
    .tuple(
      fc.tuple(...drawn.founding.chores.map((chore, index) => everydayChore(drawn, chore, index))),
      fc.tuple(
        ...drawn.bursts.map(() => fc.tuple(...absences, ...Array.from({ length: 4 }, () => rotaWishes(names.length)))),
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
