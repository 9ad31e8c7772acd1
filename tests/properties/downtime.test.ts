import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { choreFlaw } from '../../src/engines/chores/validity.ts';
import { absenceTimes } from '../../src/engines/settle/absences.ts';
import { isMidnight, MINUTE, midnightAfter } from '../../src/engines/time/zone.ts';
import { Commands } from '../../src/schema/commands.ts';
import { CHORE_DEFAULTS } from '../../src/schema/defaults.ts';
import { RotaCommands } from '../../src/schema/rota.ts';
import { Criteria, Reset } from '../../src/schema/settings.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import type { Store } from '../../src/store/tables.ts';
import { expectSoundBooks } from './books.ts';
import { ALL_COMBINATIONS, VALID_COMBINATIONS } from './combinations.ts';
import { expectSoundPrizes } from './goal-books.ts';
import { withGoals } from './goal-wishes.ts';
import { anyPlan, type Plan, plan, SEED, scheduleKindsFor } from './plans.ts';
import { Reach } from './reach.ts';
import { type Probe, rehearse } from './rehearsal.ts';

const HOUSEHOLDS = 193;
const HALF_HOUR = 30 * MINUTE;
/** Every minute of every combination's three days takes several minutes, so it is done only when asked for. */
const EVERY_MINUTE = process.env.PITCHIN_TEST_EVERY_MINUTE === '1';

let store: Store;
beforeAll(async () => {
  store = await openThrowaway();
});
afterAll(() => store.close());

it('accepts exactly the combinations of settings that the rules allow', () => {
  const daily = { ...CHORE_DEFAULTS, name: 'Dishes', due: '2027-03-01T18:00', repeat: 'FREQ=DAILY' };
  const accepted = ALL_COMBINATIONS.filter((combination) => !choreFlaw({ ...daily, ...combination }, 'UTC', 0));
  expect(accepted).toEqual(VALID_COMBINATIONS);
  // Criteria, advance, pick, waiting claim and auto-approval are free. Of overdue and late claims, each of the four
  // resets with an end allows seven pairs, and each of the other two allows two.
  expect(accepted).toHaveLength(4 * 2 * 4 * 4 * 2 * (4 * 7 + 2 * 2));
});

/** Each minute within 15 of the second midnight; otherwise each half hour, on which all of these plans' times lie. */
function minutesOf({ founding, start }: Plan) {
  const zone = founding.settings.time_zone;
  const midnight = midnightAfter(zone, midnightAfter(zone, start));
  return (at: number) => EVERY_MINUTE || at % HALF_HOUR === 0 || Math.abs(at - midnight) <= 15 * MINUTE;
}

/**
 * What time has changed stays changed, so a wake time that is missing or late shows at the last half hour before the
 * chore would be settled anyway, or at the end of the stretch, where all are. Only a midnight must be met exactly.
 */
const beforeWaking: Probe = ({ members, settings }, at) => {
  const isNext = (wake: number | null | undefined) => typeof wake === 'number' && wake <= at + HALF_HOUR;
  const isNearMidnight = [at - MINUTE, at, at + MINUTE].some((time) => isMidnight(settings.time_zone, time));
  if (isNearMidnight) return () => true;
  if (at % HALF_HOUR !== 0) return () => false;
  return members.flatMap(absenceTimes).some((time) => isNext(time) && Number(time) > at)
    ? () => true
    : ({ wake_at }) => isNext(wake_at);
};

it('is changed by neither downtime nor settling twice, under every valid combination', {
  timeout: EVERY_MINUTE ? 3_600_000 : 300_000,
}, async () => {
  const reach = new Reach();
  const lived = new Set<object>();
  const schedules = new Set<string>();

  for (let index = 0; index < HOUSEHOLDS; index += 1) {
    // A prime stride mixes every setting in each household, since its chores share their pauses and outages.
    const combinations = VALID_COMBINATIONS.filter((_, position) => position % HOUSEHOLDS === index);
    for (const drawn of fc.sample(plan(combinations, 30), { seed: SEED + index, numRuns: 1, unbiased: true })) {
      const probe = EVERY_MINUTE || index % 16 === 1 ? undefined : beforeWaking;
      const rehearsal = await rehearse(
        index % 16 ? drawn : withGoals(drawn, SEED + index),
        store,
        minutesOf(drawn),
        probe,
      );
      expectSoundBooks(rehearsal.archive);
      expectSoundPrizes(rehearsal.archive);
      reach.add(rehearsal);
      for (const [chore, combination] of combinations.entries()) {
        lived.add(combination);
        schedules.add(`${combination.criteria} ${combination.reset} ${drawn.kinds[chore]}`);
      }
    }
  }

  expect(lived.size).toBe(8192);
  const possible = Criteria.options.flatMap((criteria) =>
    Reset.options.flatMap((reset) => scheduleKindsFor(reset).map((kind) => `${criteria} ${reset} ${kind}`)),
  );
  expect([...schedules].sort()).toEqual(possible.sort());
  // The rota's commands, and those that need an absence to answer, are drawn in everyday.test.ts.
  // Erasing rewrites the past, and has its tests with the stores.
  expect(
    reach.rarerThan(
      10,
      Object.keys(Commands).filter(
        (type) => !(type in RotaCommands) && !['cancel_holiday', 'grant_pause', 'erase_member'].includes(type),
      ),
    ),
    'commands that seldom passed',
  ).toEqual([]);
  expect(
    reach.rarerThan(10, [
      ...['chore_missed', 'penalty', 'streak_lost', 'share_fell_overdue'],
      ...['claim_carried', 'claim_cleared', 'approved by boundary', 'approved by at_once', 'detached claim'],
      ...['share_excused', 'share_spared', 'turn_passed', 'round_reopened', 'closed by set_due', 'closed by edit'],
      ...['share_taken_over', 'share_handed_back', 'taken_over', 'takeover_limit', 'deadline_passed'],
      ...['archived', 'paused', 'not_your_turn', 'completed_by_other', 'not_in_claim_window', 'too_late'],
    ]),
    'states that were seldom reached',
  ).toEqual([]);
  expect(reach.rarerThan(1, ['deferred miss', 'miss_undone', 'time_zone_changed'])).toEqual([]);
});

it('is the same after downtime as after settling every single minute, with times on any minute', async () => {
  const property = fc.asyncProperty(anyPlan(6, 1), async (drawn) => {
    expectSoundBooks((await rehearse(drawn, store, () => true)).archive);
  });
  await fc.assert(property, { seed: SEED, numRuns: 10, endOnFailure: true });
});
