import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { addDays } from '../../src/engines/statistics/periods.ts';
import { readInstant } from '../../src/engines/time/local-time.ts';
import { Undoable } from '../../src/schema/mending.ts';
import { HOUSEHOLD_DEFAULTS } from '../../src/schema/settings.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import { storedStatistics } from '../support/statistics.ts';
import { expectSoundBooks } from './books.ts';
import { anyPlan, type Plan, SEED } from './plans.ts';
import { HOME, Server } from './server.ts';
import { APPROVER } from './wishes.ts';

async function serve(plan: Pick<Plan, 'founding' | 'start'>) {
  const store = await openThrowaway();
  const server = await Server.found(store, plan);
  onTestFinished(async () => {
    await server.stop();
    await store.close();
  });
  return server;
}

/** All that people see, without the records that never fall and the counters that never go back. */
async function standing(server: Server) {
  const { chores, members } = await server.household();
  const { counts } = await storedStatistics(server.store, HOME);
  const isMoved = ([name, value]) => typeof value === 'number' && value !== 0 && !['latest', 'peak'].includes(name);
  const moved = (record: object) => Object.entries(record).filter(isMoved);
  return {
    chores: chores.map(({ rounds, claims, mark, tallies, overrides, wake_at }) => ({
      ...{ rounds, mark, overrides, wake_at },
      claims: claims.map(({ approvals_undone: _, ...claim }) => claim),
      tallies: Object.entries(tallies).flatMap(([member, { missed_longest_streak: _, ...tally }]) =>
        moved(tally).length > 0 || tally.breaks?.length ? { member, ...tally } : [],
      ),
    })),
    members: members.map(({ points, earned, completed, missed }) => ({ points, earned, completed, missed })),
    counts: Object.entries(counts)
      .flatMap(([key, row]) => moved(row).map((figure) => `${key} ${figure}`))
      .sort(),
  };
}

/** Chance alone seldom lets these pass. */
function rarer(burst: number) {
  const types = ['claim', burst % 2 ? 'disapprove' : 'approve', 'set_turn', burst % 2 ? 'reset' : 'stand_in'] as const;
  return types.map((type) => ({ type, args: {}, who: burst, chore: burst % 6 }));
}

it('leaves chores, members and statistics as they were when a command is taken back', async () => {
  const takenBack = new Set<string>();
  for (const plan of fc.sample(anyPlan(6, 1), { seed: SEED, numRuns: 4 })) {
    const server = await serve(plan);
    for (const [burst, { at, wishes }] of plan.bursts.entries()) {
      await server.clock.advanceTo(at);
      for (const wish of [...wishes, ...rarer(burst)]) {
        const command = await server.commandFor(wish);
        const before = Undoable.safeParse(command.type).success && (await standing(server));
        const { sequence } = await server.household();
        if (!(await server.send(command)).ok || !before) continue;
        const { chore } = command.args;
        const deed = (await server.household()).chores.find(({ id }) => id === chore)?.deeds?.at(-1);
        if (!deed || deed.entry <= sequence) continue;

        expect((await server.send({ type: 'take_back', args: { chore } })).ok).toBe(true);
        expect(await standing(server), JSON.stringify(command)).toEqual(before);
        takenBack.add(command.type);
        expect((await server.send(command)).ok, 'it can be given again').toBe(true);
      }
    }
    expectSoundBooks(await server.archive());
  }
  expect([...takenBack].sort()).toEqual(Undoable.options.toSorted());
});

it('derives streaks and misses from the days that are not forgiven, whenever and in whatever order they are', async () => {
  const zone = 'Europe/Berlin';
  const dayOf = (index: number) => addDays('2027-03-20', index);
  const anyDay = fc.record({
    done: fc.boolean(),
    forgives: fc.option(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.nat(2)), { freq: 2 }),
  });
  const daily = { assignees: ['Ana'], due: `${dayOf(0)}T18:00`, repeat: 'FREQ=DAILY' };
  const founding = {
    settings: { ...HOUSEHOLD_DEFAULTS, name: 'Home', time_zone: zone },
    members: [{ name: 'Ana' }, { name: APPROVER, approver: true }],
    chores: [{ name: 'Cat', ...daily, overdue: 'clear_and_mark_missed' }],
  };
  for (const days of fc.sample(fc.array(anyDay, { minLength: 14, maxLength: 14 }), {
    seed: SEED,
    numRuns: 8,
    unbiased: true,
  })) {
    const server = await serve({ founding, start: readInstant(zone, dayOf(0)) });
    // Done, missed, or forgiven: one letter a day.
    let record = '';
    for (const [index, { done, forgives }] of days.entries()) {
      await server.clock.advanceTo(readInstant(zone, `${dayOf(index)}T08:00`));
      if (done) await server.send({ type: 'complete', args: { chore: 'Cat', member: 'Ana' } });
      if (forgives) {
        const [first, last] = [index - forgives[0] - forgives[1], index - forgives[0]];
        await server.send({ type: 'forgive', args: { from: dayOf(first), until: dayOf(last) } });
        record = record.replace(/m/g, (miss, at) => (first <= at && at <= last ? 'f' : miss));
      }
      const counted = `${record}${done ? 'd' : ''}`.replaceAll('f', '');
      const [{ streak = 0, missed = 0, missed_streak = 0 } = {}] = Object.values(
        (await server.household()).chores[0].tallies,
      );
      expect({ streak, missed, missed_streak }, record).toEqual({
        streak: /d*$/.exec(counted)?.[0].length,
        missed: counted.replaceAll('d', '').length,
        missed_streak: /m*$/.exec(counted)?.[0].length,
      });
      record += done ? 'd' : 'm';
    }
  }
});
