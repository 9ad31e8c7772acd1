import fc from 'fast-check';
import { expect, it } from 'vitest';
import { takeoversThisWeek } from '../../src/engines/takeovers/allowance.ts';
import { DAY } from '../../src/engines/time/zone.ts';
import type { Commit } from '../../src/managers/work/households.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import { anyPlan, SEED } from './plans.ts';
import { Server } from './server.ts';

/** By the platform's own clock arithmetic, not the engine's. */
function local(at: number, timeZone: string) {
  const [date = '', time = ''] = new Date(at).toLocaleString('sv-SE', { timeZone }).split(' ');
  return { date, time: time.slice(0, 5) };
}

function isQuiet(time: string, quietHours: string | null) {
  const [from = '', until = ''] = quietHours?.split('-') ?? [];
  return from <= until ? from <= time && time < until : from <= time || time < until;
}

function expectPoliteDeliveries(commits: Commit[], seen: Set<string>) {
  const spent = new Map<string, number>();
  for (const { household, deliveries } of commits) {
    for (const { member, kind, at, messages } of deliveries) {
      const { messaging, focus_until } = household.members.find(({ id }) => id === member) ?? expect.unreachable();
      const { date, time } = local(at, household.settings.time_zone);
      const day = `${member} ${household.settings.time_zone} ${date}`;
      spent.set(day, (spent.get(day) ?? 0) + 1);
      seen.add(kind);
      expect(messages.filter((message) => message.kind !== kind || at - message.raised_at >= DAY)).toEqual([]);
      if (kind === 'reminder') continue;
      if (spent.get(day) === messaging.interruptions_per_day) seen.add('last slot');
      if (messages.some(({ raised_at }) => raised_at < at)) seen.add('held');
      expect(spent.get(day), 'the budget').toBeLessThanOrEqual(messaging.interruptions_per_day);
      expect(isQuiet(time, messaging.quiet_hours), `${time} in ${messaging.quiet_hours}`).toBe(false);
      expect(focus_until ?? 0, 'focus').toBeLessThanOrEqual(at);
    }
  }
}

it('keeps to every budget, quiet hour, focus block and weekly limit, and loses or doubles no message', async () => {
  const seen = new Set<string>();
  const property = fc.asyncProperty(anyPlan(12, 1), async (plan) => {
    const store = await openThrowaway();
    const server = await Server.found(store, plan);
    for (const { at, wishes } of [...plan.bursts, { at: plan.end, wishes: [] }]) {
      await server.clock.advanceTo(at);
      for (const wish of wishes) await server.send(await server.commandFor(wish));
      const household = await server.household();
      for (const { id } of household.members) {
        expect(takeoversThisWeek(household, id, at)).toBeLessThanOrEqual(household.settings.takeovers_per_week);
      }
    }
    expectPoliteDeliveries(server.published, seen);

    const { household, messages } = await server.archive();
    const numbers = [...messages, ...household.post.waiting].map(({ number }) => number).sort((a, b) => a - b);
    expect(numbers).toEqual(Array.from({ length: household.post.last_number }, (_, index) => index + 1));
    await server.stop();
    await store.close();
  });
  await fc.assert(property, { seed: SEED, numRuns: 20, endOnFailure: true });
  expect([...seen]).toEqual(expect.arrayContaining(['reminder', 'overdue', 'takeover', 'missed', 'held', 'last slot']));
});
