import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readInstant, writeWall } from '../../src/engines/time/local-time.ts';
import { DAY, HOUR } from '../../src/engines/time/zone.ts';
import { archiveDamage } from '../../src/formats/archive-check.ts';
import { english } from '../../src/locales/translate.ts';
import { Goals } from '../../src/schema/goal-records.ts';
import type { Archive, Founding } from '../../src/schema/household-file.ts';
import { HOUSEHOLD_DEFAULTS } from '../../src/schema/settings.ts';
import { openThrowaway } from '../../src/store/sqlite.ts';
import { goalViews } from '../../src/views/goals.ts';
import { expectSoundBooks } from './books.ts';
import { expectAwardsAsEarned, expectSoundPrizes, standingAwards } from './goal-books.ts';
import { GOALS, goalWish } from './goal-wishes.ts';
import { SEED } from './plans.ts';
import { Reach } from './reach.ts';
import { Server } from './server.ts';
import { SHOP, shopWishes } from './shop-wishes.ts';
import { APPROVER, choreWishes, householdWish, MEMBERS, type Wish } from './wishes.ts';

const RUNS = Number(process.env.PITCHIN_TEST_GOAL_RUNS ?? 3);
const DAYS = 32;
/** Lived twice over, so these leave out the days before anything happens to the calendar. */
const DAYS_OF_MEDDLING = 20;
/** Across New Year's ISO weeks, a leap day, and clock changes at night and at midnight. */
const PLACES = [
  { zone: 'Asia/Kolkata', date: '2026-12-16' },
  { zone: 'Europe/Berlin', date: '2028-02-26' },
  { zone: 'America/Santiago', date: '2027-08-22' },
];
type Place = (typeof PLACES)[number];

const timeIn = ({ date }: Place, day: number, hour: number) =>
  writeWall({ wall: Date.parse(date) + day * DAY + hour * HOUR, dateOnly: false });

function foundingIn(place: Place): Founding {
  const due = timeIn(place, 0, 18);
  const assignees = ['Ana', 'Ben'];
  const chores = [
    { points: 2.55, assignees, due, repeat: 'FREQ=DAILY', overdue: 'clear_and_mark_missed' },
    { points: 5, assignees, reset: 'upon_completion' },
    { points: 3, assignees: MEMBERS, criteria: 'rotation', due, repeat: 'FREQ=DAILY;BYHOUR=9,18' },
    { points: 9, assignees, due: timeIn(place, 20, 9), repeat: 'FREQ=MONTHLY', pending_claim: 'auto_approve' },
  ] as const;
  return {
    settings: { ...HOUSEHOLD_DEFAULTS, name: 'Home', time_zone: place.zone, missed_penalty: 1.25 },
    members: [...MEMBERS.map((name) => ({ name, points: 10 })), { name: APPROVER, approver: true }],
    chores: chores.map((chore, index) => ({ ...chore, assignees: [...chore.assignees], name: `Chore ${index}` })),
    ...SHOP,
    goals: GOALS,
  };
}

const chance = (percent: number) => fc.noBias(fc.nat(99)).map((drawn) => drawn < percent);
const sometimes = (percent: number, wishes: fc.Arbitrary<Wish[]>) =>
  fc.tuple(chance(percent), wishes).map(([happens, drawn]) => (happens ? drawn : []));
const only = (type: Wish['type'], args: Wish['args']) => fc.constant<Wish[]>([{ type, args }]);

/** Mostly diligent, so that runs and perfect weeks come about. `meddling` also changes goals, members and settings. */
function dayIn(place: Place, day: number, meddling: boolean) {
  const time = fc.noBias(fc.integer({ min: 24, max: 96 })).map((hour) => timeIn(place, day, hour));
  const ownDay = (member: string) => [
    sometimes(
      88,
      fc
        .noBias(fc.constantFrom('complete', 'complete', 'claim'))
        .chain((type) => only(type, { chore: 'Chore 0', member })),
    ),
    sometimes(25, only('approve', { chore: 'Chore 0', member })),
    sometimes(3, only('disapprove', { chore: 'Chore 0', member })),
    sometimes(50, only('complete', { chore: 'Chore 1', member })),
    sometimes(12, only('adjust', { member, points: 7.7 })),
    sometimes(
      4,
      time.chain((until) => only('pause', { member, until })),
    ),
  ];
  const onChore = (chore: number) => choreWishes(time).map((wishes) => wishes.map((wish) => ({ ...wish, chore })));
  const meddles = [
    sometimes(
      70,
      goalWish.map((wish) => [wish]),
    ),
    sometimes(
      30,
      householdWish(time).map((wish) => [wish]),
    ),
    sometimes(40, shopWishes),
    sometimes(20, onChore(0)),
    sometimes(
      10,
      chance(70).chain((points) => only('configure', { points })),
    ),
  ];
  const wishes = [...['Ana', 'Ben'].flatMap(ownDay), ...[1, 2, 3].map((chore) => sometimes(50, onChore(chore)))];
  return fc.record({
    time: fc.noBias(fc.constantFrom(1.5, 8, 17, 19, 23.9)).map((hour) => timeIn(place, day, hour)),
    wishes: fc.tuple(...wishes, ...(meddling ? meddles : [])).map((lists) => lists.flat()),
    /** Which of all the approvals ever, and of all the gifts, is taken back. */
    regret: fc.tuple(chance(30), fc.noBias(fc.nat(999))).map(([regrets, which]) => (regrets ? which : null)),
  });
}

function weeksIn(place: Place, meddling: boolean, seed: number) {
  const days = Array.from({ length: meddling ? DAYS_OF_MEDDLING : DAYS }, (_, day) =>
    fc.tuple(chance(day === 0 ? 100 : 88), dayIn(place, day, meddling)),
  );
  const [drawn = []] = fc.sample(fc.tuple(...days), { seed, numRuns: 1, unbiased: true });
  return drawn.flatMap(([anyoneIsHome, day]) => (anyoneIsHome ? [day] : []));
}
type Days = ReturnType<typeof weeksIn>;

async function regret(server: Server, which: number) {
  const { past_claims, ledger } = await server.archive();
  const approved = past_claims.filter(({ status }) => status === 'approved');
  const { id: claim, chore, member } = approved[which % approved.length] ?? {};
  const gifts = ledger.filter(({ source }) => source === 'manual');
  await server.send({ type: 'revoke', args: { chore, member, claim } });
  if (which % 3 === 0) await server.send({ type: 'reverse', args: { entry: gifts[which % gifts.length]?.key } });
}

/** Revokes the work behind one award, so that chance alone need not find it. */
async function regretWindow(server: Server, goal: string) {
  const archive = await server.archive();
  const award = standingAwards(archive).find(({ goal_name }) => goal_name === goal);
  if (!award) return;
  for (const { id: claim, chore, member, day, status } of archive.past_claims) {
    if (status === 'approved' && member === award.member && award.window.from <= day && day <= award.window.until)
      await server.send({ type: 'revoke', args: { chore, member, claim } });
  }
}

async function live(
  place: Place,
  days: Days,
  hasOutages: boolean,
  afterDay?: (server: Server, day: string) => Promise<void>,
) {
  const store = await openThrowaway();
  const start = readInstant(place.zone, timeIn(place, 0, 1));
  const server = await Server.found(store, { founding: foundingIn(place), start });
  try {
    for (const { time, wishes, regret: which } of days) {
      const at = readInstant(place.zone, time);
      await (hasOutages ? server.beDownUntil(at) : server.clock.advanceTo(at));
      for (const wish of wishes) await server.send(await server.commandFor(wish));
      if (which !== null) await regret(server, which);
      await afterDay?.(server, time.slice(0, 10));
    }
    const archive = await server.archive();
    expect(archive.household, 'the database holds what memory does').toEqual(await server.household());
    await expectSameFromHistory(server);
    expect(server.log.lines).toEqual([]);
    return archive;
  } finally {
    await server.stop();
    await store.close();
  }
}

/** Adding a goal has all of them counted again from the first day. */
async function expectSameFromHistory(server: Server) {
  await server.send({ type: 'configure', args: { points: true } });
  const view = async () =>
    goalViews({ household: await server.household(), now: server.clock.now(), language: english });
  const kept = await view();
  expect(await server.send({ type: 'add_goal', args: { name: 'Far off', threshold: 9999 } })).toMatchObject({
    ok: true,
  });
  expect(server.published.at(-1)?.history.map(({ signal }) => signal.type)).toEqual(['goal_added']);
  const counted = await view();
  expect({ ...counted, goals: counted.goals.slice(0, -1) }, 'history gives what was kept').toEqual(kept);
}

function expectSound(archive: Archive) {
  expectSoundBooks(archive);
  expectSoundPrizes(archive);
  expect(Goals.parse(archive.household.goals)).toEqual(archive.household.goals);
  expect(archiveDamage(archive)?.key, 'it can be imported').toBeOneOf([undefined, 'files.problems.no_admin']);
  expect(archive.household.goals.pages.length, 'old days are not kept at hand').toBeLessThanOrEqual(15);
}

function forEachRun(meddling: boolean) {
  return Array.from({ length: RUNS }, (_, run) => {
    const whole = PLACES[run % PLACES.length] as Place;
    const place = meddling ? { ...whole, date: timeIn(whole, DAYS - DAYS_OF_MEDDLING, 0).slice(0, 10) } : whole;
    return { place, days: weeksIn(place, meddling, SEED + run) };
  });
}

it('holds exactly the awards that the standing work has earned, through revokes and outages', async () => {
  const seen = new Set<string>();
  const takenBack = ['Daily', 'Weekly', 'Collector', 'Perfect'];
  for (const { place, days } of forEachRun(false)) {
    const archive = await live(place, days, true, async (server, day) => {
      const isLast = days.at(-1)?.time.startsWith(day);
      for (const goal of isLast ? takenBack : []) if (!seen.has(`${goal} taken back`)) await regretWindow(server, goal);
      expectAwardsAsEarned(await server.archive(), day);
    });
    expectSound(archive);
    for (const { signal } of archive.history) {
      if (signal.type === 'goal_won') seen.add(signal.renewal ? 'renewal' : signal.goal_name);
      if (signal.type === 'goal_taken_back') seen.add(`${signal.goal_name} taken back`);
      if (signal.type === 'goal_upkeep_changed') seen.add(signal.status);
    }
  }
  const wanted = [...GOALS.map(({ name }) => name), 'renewal', 'grace', 'demoted', 'active'];
  expect([...wanted, ...takenBack.map((name) => `${name} taken back`)].filter((label) => !seen.has(label))).toEqual([]);
}, 600_000);

it('pays no prize twice and is not changed by downtime, whatever an approver does to the goals', async () => {
  const reach = new Reach();
  const butForMessages = (archive: Archive) => ({
    ...archive,
    messages: [],
    household: { ...archive.household, post: null },
  });
  for (const { place, days } of forEachRun(true)) {
    const regretAfterChange = async (server: Server, day: string) => {
      if (!days.at(-1)?.time.startsWith(day)) return;
      await server.send({ type: 'edit_goal', args: { goal: 'Daily', threshold: 4 } });
      await regretWindow(server, 'Daily');
    };
    const running = await live(place, days, false, regretAfterChange);
    expect(butForMessages(await live(place, days, true, regretAfterChange))).toEqual(butForMessages(running));
    expectSound(running);
    reach.add({ archive: running, answers: [] });
  }
  expect(reach.rarerThan(2, ['goal_edited', 'goal_removed', 'goal_allowed', 'goal_taken_back'])).toEqual([]);
}, 600_000);
