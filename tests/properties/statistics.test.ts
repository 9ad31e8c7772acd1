import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { expect, it, onTestFinished } from 'vitest';
import { runsOver } from '../../src/engines/statistics/figures.ts';
import { periodOf, periodsOver } from '../../src/engines/statistics/periods.ts';
import { rebuildStatistics } from '../../src/managers/recount.ts';
import { prepareImport } from '../../src/managers/transfer.ts';
import type { Archive } from '../../src/schema/household-file.ts';
import { HOUSEHOLD_DEFAULTS } from '../../src/schema/settings.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import { loadSeries } from '../../src/store/statistics.ts';
import { storedStatistics } from '../support/statistics.ts';
import { SEED } from './plans.ts';
import { HOME, Server } from './server.ts';
import { SHOP, shopWishes } from './shop-wishes.ts';
import { APPROVER, choreWishes, householdWish, MEMBERS } from './wishes.ts';

const DAYS = 12;
const CHORES = [
  { overdue: 'clear_and_mark_missed' },
  { overdue: 'clear_and_mark_missed', criteria: 'rotation', pending_claim: 'auto_approve', late_takeover: true },
  { reset: 'upon_completion', criteria: 'shared_first', late_takeover: true },
  { reset: 'at_midnight_multi', criteria: 'shared' },
];

/** Worked out by another calendar than the one under test. */
function periodsOf(day: string) {
  const { yearOfWeek, weekOfYear } = Temporal.PlainDate.from(day);
  const week = `${yearOfWeek}-W${String(weekOfYear).padStart(2, '0')}`;
  return { day, week, month: day.slice(0, 7), year: day.slice(0, 4), all: 'all' };
}

function anyLife(zone: string, firstDay: string, seed: number) {
  const dayOf = (index: number) => Temporal.PlainDate.from(firstDay).add({ days: index });
  const at = (index: number, plainTime = '00:00') =>
    dayOf(index).toZonedDateTime({ timeZone: zone, plainTime }).epochMilliseconds;
  const anyDay = (index: number) => {
    const soon = fc.integer({ min: 1, max: 3 }).map((days) => `${dayOf(index + days)}T09:00`);
    const burst = (times: string[]) =>
      fc.record({
        at: fc.constantFrom(...times).map((time) => at(index, time)),
        wishes: fc
          .tuple(
            fc.array(householdWish(soon), { maxLength: 1 }),
            shopWishes,
            ...CHORES.map((_, chore) => choreWishes(soon).map((wishes) => wishes.map((wish) => ({ ...wish, chore })))),
          )
          .map((lists) => lists.flat().filter(({ args }) => !('time_zone' in args))),
      });
    return fc.record({
      day: fc.constant(dayOf(index).toString()),
      end: fc.constant(at(index + 1)),
      // On one day in four, nobody does anything.
      bursts: fc.option(fc.tuple(burst(['00:01', '02:30', '12:00']), burst(['18:00', '19:30', '23:59'])), { freq: 4 }),
    });
  };
  const [days = []] = fc.sample(fc.tuple(...Array.from({ length: DAYS }, (_, index) => anyDay(index))), {
    seed,
    numRuns: 1,
    unbiased: true,
  });
  const founding = {
    settings: { ...HOUSEHOLD_DEFAULTS, name: 'Home', time_zone: zone, missed_penalty: 1.25, takeovers_per_week: 9 },
    ...SHOP,
    goals: [{ name: 'Busy', threshold: 2, every: 'week', prize: { points: 7 } }],
    members: [...MEMBERS.map((name) => ({ name, points: 10 })), { name: APPROVER, admin: true }],
    chores: CHORES.map((settings, index) => ({
      name: `Chore ${index}`,
      assignees: MEMBERS.slice(index % 2, 2 + (index % 2)),
      points: 2.55,
      effort: 5 + 7 * index,
      due: `${firstDay}T19:00`,
      repeat: 'FREQ=DAILY',
      ...settings,
    })),
  };
  return { founding, start: at(0), days };
}

async function serve(life: ReturnType<typeof anyLife>) {
  const store = await openThrowaway();
  const server = await Server.found(store, life);
  onTestFinished(async () => {
    await server.stop();
    await store.close();
  });
  return server;
}

async function live(server: Server, bursts, passTime: (until: number) => Promise<void>) {
  for (const { at, wishes } of bursts ?? []) {
    await passTime(at);
    for (const wish of wishes) await server.send(await server.commandFor(wish));
  }
}

/** From the claims' own records, which statistics never read. */
function workIn({ household, past_claims }: Archive) {
  const sums: Record<string, Record<string, number>> = {};
  const add = (day: string, chore: string, member: string, figures: Record<string, number>) => {
    for (const [span, period] of Object.entries(periodsOf(day))) {
      for (const key of [chore, ''].map((scope) => `${span} ${period} ${scope} ${member}`)) {
        sums[key] ??= {};
        for (const [name, value] of Object.entries(figures))
          if (value) sums[key][name] = (sums[key][name] ?? 0) + value;
      }
    }
  };
  for (const claim of [...household.chores.flatMap(({ claims }) => claims), ...past_claims]) {
    const { day, chore, member, owner, pays, status, effort, minutes_late, on_time, points } = claim;
    if (status === 'withdrawn' || status === 'revoked') continue;
    add(day, chore, member, { claimed: 1, disapproved: Number(status === 'disapproved') });
    if (status !== 'approved') continue;
    add(day, chore, member, { approved: 1, on_time: Number(on_time), effort, minutes_late });
    if (points) add(day, chore, pays, { from_chore: Math.round(points * 100) });
    if (owner === member) continue;
    add(day, chore, member, { takeovers_given: 1 });
    add(day, chore, owner, { takeovers_received: 1 });
  }
  return sums;
}

const OF_WORK = /^(claimed|disapproved|approved|on_time|effort|minutes_late|from_chore|takeovers_.*)$/;

function workOf(counts: Record<string, object>) {
  const moved = (row: object) => Object.entries(row).filter(([name, value]) => OF_WORK.test(name) && value !== 0);
  const rows = Object.entries(counts).filter(([, row]) => moved(row).length > 0);
  return Object.fromEntries(rows.map(([key, row]) => [key, Object.fromEntries(moved(row))]));
}

const seen = new Set<string>();

it.each([
  ['New Year in week 53', 'Europe/Berlin', '2026-12-25'],
  ['New Year in week 1', 'Pacific/Auckland', '2029-12-25'],
  ['New Year in week 52', 'America/Los_Angeles', '2027-12-26'],
  ['the clocks going forward', 'Europe/Berlin', '2027-03-22'],
  ['the clocks going back', 'Europe/Berlin', '2027-10-25'],
  ['a midnight that is skipped', 'America/Santiago', '2027-08-30'],
  ['a midnight that comes twice', 'America/Havana', '2027-10-30'],
])('keeps, rebuilds and imports the same statistics, with or without downtime, across %s', async (_, zone, first) => {
  const life = anyLife(zone, first, SEED + Date.parse(first) / 86_400_000);
  const [running, restarted] = [await serve(life), await serve(life)];
  const talliesAtEnd = [];
  for (const { bursts, end } of life.days) {
    await live(running, bursts, (until) => running.clock.advanceTo(until));
    await running.clock.advanceTo(end);
    talliesAtEnd.push((await running.household()).chores);
    await live(restarted, bursts, (until) => restarted.beDownUntil(until));
  }
  await restarted.beDownUntil(running.clock.now());

  const { store, households } = running;
  const [kept, archive] = [await storedStatistics(store, HOME), await running.archive()];
  expect(await storedStatistics(restarted.store, HOME), 'downtime changes nothing').toEqual(kept);

  expect(workOf(kept.counts)).toEqual(workIn(archive));
  for (const { id, points, missed } of archive.household.members) {
    const { net = 0, missed: counted = 0 } = kept.counts[`all all  ${id}`] ?? {};
    expect([net, counted]).toEqual([Math.round(points * 100), missed]);
  }
  expect(new Set(archive.ledger.map(({ sequence }) => sequence)).size, 'a CSV line has room for one amount').toBe(
    archive.ledger.length,
  );

  // From the fourth day on, so that some streaks stand from before.
  const days = periodsOver('day', { from: life.days[3].day, to: life.days[DAYS - 1].day });
  const { before, streaks } = await loadSeries(store, { household: HOME }, days, 'chores');
  const stillHere = ([chore, member]) =>
    archive.household.chores.some(({ id }) => id === chore) &&
    archive.household.members.some(({ id, removed_at }) => id === member && removed_at === null);
  const listed = (rows) => rows.filter((row) => stillHere(row) && row[2] + row[3] > 0).sort();
  for (const [index, runs] of runsOver(archive.household, days, before, streaks).entries()) {
    const tallies = talliesAtEnd[index + 3].flatMap(({ id, tallies }) =>
      Object.entries(tallies).map(([member, tally]) => [id, member, tally.streak, tally.missed_streak]),
    );
    expect(
      listed(runs.map((run) => [run.chore_id, run.member_id, run.streak, run.missed_streak])),
      `the streaks at the end of ${days[index].period}`,
    ).toEqual(listed(tallies));
  }

  await store.db.updateTable('statistics').set({ approved: 99 }).execute();
  await store.db.deleteFrom('streaks').execute();
  await rebuildStatistics(households, { household: HOME, member: APPROVER, scope: 'full', chore: null });
  expect(await storedStatistics(store, HOME), 'rebuilt').toEqual(kept);

  const { work } = await prepareImport(households, { archive });
  await households.create(work);
  expect(await storedStatistics(store, work.household.id), 'imported').toEqual(kept);
  for (const { signal } of archive.history) seen.add(signal.type);
});

it('met, in those histories, all that is counted', () => {
  const counted = ['claim_revoked', 'claim_disapproved', 'chore_missed', 'share_taken_over', 'round_reopened'];
  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...counted,
      'streak_lost',
      'entry_reversed',
      'reward_approved',
      'goal_won',
      'goal_taken_back',
    ]),
  );
});

it('names the same periods as another calendar, on every day around 40 New Years', () => {
  for (let year = 2000; year < 2040; year += 1) {
    for (const { period: day } of periodsOver('day', { from: `${year}-12-26`, to: `${year + 1}-01-08` })) {
      for (const [span, period] of Object.entries(periodsOf(day))) expect(periodOf(span, day).period).toBe(period);
    }
  }
});
