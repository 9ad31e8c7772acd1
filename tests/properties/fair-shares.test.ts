import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ORDINARY_HOME } from '../../bench/fair-shares/homes.ts';
import { liveTwelveWeeks } from '../../bench/fair-shares/weeks.ts';
import { contextOf } from '../../src/engines/chores/draft.ts';
import { turnOf } from '../../src/engines/chores/words.ts';
import { daysAtHome, minutesDone, periodAt } from '../../src/engines/fair-shares/workload.ts';
import { HOUR } from '../../src/engines/time/zone.ts';
import { attempt, catchUp, settleNow } from '../../src/managers/work/pipeline.ts';
import { testServer } from '../support/server.ts';

const NAMES = ['Ana', 'Ben', 'Pat'];
const CHORES = [
  { pending_claim: 'carry' },
  { pending_claim: 'auto_approve', overdue: 'never' },
  { pending_claim: 'clear', rotation_advance: 'on_reset', overdue: 'clear_and_mark_missed' },
  { rotation_advance: 'on_reset', overdue: 'never', repeat: 'FREQ=WEEKLY;BYDAY=MO,TH' },
  { criteria: 'independent', pending_claim: 'auto_approve', assignees: ['Ana'] },
].map((settings, index) => ({
  name: `Chore ${index}`,
  effort: 7 + 11 * index,
  assignees: NAMES,
  criteria: 'rotation',
  rotation_pick: 'least_load',
  due: '2027-03-01T19:00',
  repeat: 'FREQ=DAILY',
  ...settings,
}));

const anyStep = fc.record({
  hours: fc.constantFrom(0, 0, 0, 1, 5, 16, 60),
  type: fc.constantFrom('claim', 'claim', 'complete', 'complete', 'approve', 'disapprove', 'pause', 'resume'),
  chore: fc.nat(CHORES.length - 1),
  member: fc.constantFrom(...NAMES),
});

it('gives the same turns after downtime, from workloads that agree with history and the calendar', async () => {
  const { household: found, households, store } = await testServer();
  const start = (await households.read((await found(CHORES)).id)).household;

  for (const steps of fc.sample(fc.array(anyStep, { minLength: 80, maxLength: 80 }), { seed: 2, numRuns: 8 })) {
    const [running, restarted] = [0, 1].map(() => {
      let ids = 0;
      return Object.assign(households.begin(start), { newId: () => `claim${ids++}` });
    });
    const hoursAway: { at: number; member: string }[] = [];
    for (const { hours, type, chore: index, member } of steps) {
      for (let hour = 0; hour < hours; hour += 1) {
        for (const { id, pause } of running.household.members)
          if (pause) hoursAway.push({ at: running.now, member: id });
        running.now += HOUR;
        settleNow(running, { by: 'time', touches: () => true });
      }
      restarted.now = running.now;
      catchUp(restarted);

      const chore = running.household.chores[index];
      const turn = turnOf({ chore, context: contextOf(running.household, running.now) });
      const until = new Date(running.now + 50 * HOUR).toISOString().slice(0, 10);
      const args = { pause: { member, until }, resume: { member } }[type] ?? { chore: chore.id, member: turn ?? 'Ana' };
      for (const work of [running, restarted]) await attempt(work, null, { type, args }, store);
      expect(restarted.household.chores).toEqual(running.household.chores);
      expect(restarted.household.members).toEqual(running.household.members);
    }

    const period = periodAt('Europe/Berlin', running.now);
    const approvals = running.history.map(({ signal }) => signal).filter(({ type }) => type === 'claim_approved');
    expect(period.firstDay > '2027-03-01' && approvals.length > 5).toBe(true);
    for (const { id, workload, pause } of running.household.members) {
      const theirs = approvals.filter(({ member, day }) => member === id && day >= period.firstDay);
      expect(minutesDone(workload, period)).toBe(theirs.reduce((sum, { effort }) => sum + effort, 0));
      const since = Date.parse(`${period.firstDay}T00:00+01:00`);
      const away = hoursAway.filter(({ at, member }) => member === id && at >= since).length;
      // To within the hour by which the clocks change.
      if (!pause) expect(Math.abs((28 - daysAtHome(workload, period)) * 24 - away)).toBeLessThan(1.01);
    }
  }
});

// These involve no timing, and keep the figures of docs/fair-shares.md true.
it.each([
  ['least_load', 2.4],
  ['28_days', 7.9],
  ['order', 65.3],
  ['least_done', 68.1],
])('leaves the ordinary household, under %s, with a gap of %d percent', async (pick, gap) => {
  expect((await liveTwelveWeeks(ORDINARY_HOME, pick)).gap).toBeCloseTo(gap, 1);
});
