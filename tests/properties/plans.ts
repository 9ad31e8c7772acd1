// A plan is a household and a few days of its life: bursts of commands, with time passing in between.
import fc from 'fast-check';
import { readInstant, writeWall } from '../../src/engines/time/local-time.ts';
import { HOUR, MINUTE } from '../../src/engines/time/zone.ts';
import type { Founding } from '../../src/schema/household-file.ts';
import { HOUSEHOLD_DEFAULTS, type NewChore, type Reset } from '../../src/schema/settings.ts';
import { type Combination, VALID_COMBINATIONS } from './combinations.ts';
import { homeWishes } from './home-wishes.ts';
import { SHOP, shopWishes } from './shop-wishes.ts';
import { APPROVER, choreWishes, householdWish, MEMBERS, type Wish } from './wishes.ts';

export const SEED = 20_270_301;

/** Each plan starts on this date at noon. But for the first two, the clocks change in its second night. */
const PLACES = [
  { zone: 'UTC', date: '2028-02-28' },
  { zone: 'Asia/Kolkata', date: '2027-12-30' },
  { zone: 'Europe/Berlin', date: '2027-03-26' },
  { zone: 'Europe/Berlin', date: '2027-10-29' },
  { zone: 'America/Santiago', date: '2027-04-02' },
  { zone: 'America/Santiago', date: '2027-09-03' },
  { zone: 'America/Havana', date: '2027-03-12' },
  { zone: 'America/Havana', date: '2027-11-05' },
  { zone: 'Australia/Lord_Howe', date: '2027-04-02' },
  { zone: 'Australia/Lord_Howe', date: '2027-10-01' },
];

/** Long enough for three midnights. */
const LENGTH = 62 * HOUR;
const BURSTS = 6;

const SCHEDULES = {
  none: () => ({}),
  once: (due: string) => ({ due }),
  once_by_date: (due: string) => ({ due: due.slice(0, 10) }),
  daily: (due: string) => ({ due, repeat: 'FREQ=DAILY' }),
  daily_by_date: (due: string) => ({ due: due.slice(0, 10), repeat: 'FREQ=DAILY' }),
  weekly: (due: string) => ({ due, repeat: 'FREQ=WEEKLY' }),
  monthly: (due: string) => ({ due, repeat: 'FREQ=MONTHLY' }),
  running_out: (due: string) => ({ due, repeat: 'FREQ=DAILY;COUNT=2' }),
  twice_daily: (due: string) => ({ due, repeat: 'FREQ=DAILY;BYHOUR=2,20' }),
  hourly: (due: string) => ({ due, repeat: 'FREQ=HOURLY;INTERVAL=7' }),
  after_hours: (due: string) => ({ due, repeat_after: '5h' }),
  after_days: (due: string) => ({ due, repeat_after: '1d' }),
};
export type ScheduleKind = keyof typeof SCHEDULES;

export function scheduleKindsFor(reset: Reset) {
  const kinds = Object.keys(SCHEDULES) as ScheduleKind[];
  const severalADay = ['twice_daily', 'hourly'];
  const rules = kinds.filter((kind) => 'repeat' in SCHEDULES[kind](''));
  if (reset.startsWith('at_due_date')) return rules;
  if (reset.startsWith('at_midnight'))
    return kinds.filter((kind) => !severalADay.includes(kind) && !kind.startsWith('after_'));
  return kinds;
}

export interface Plan {
  founding: Founding;
  kinds: ScheduleKind[];
  start: number;
  bursts: { at: number; wishes: Wish[] }[];
  end: number;
}

/** Every time in a plan is a multiple of `grain` minutes, which divides 30. */
export function plan(combinations: Combination[], grain: number): fc.Arbitrary<Plan> {
  const hours = (least: number, most: number) =>
    fc
      .noBias(fc.integer({ min: (least * 60) / grain, max: (most * 60) / grain }))
      .map((count) => count * grain * MINUTE);

  return fc.constantFrom(...PLACES).chain(({ zone, date }) => {
    const wallTime = (sinceMidnight: number) => writeWall({ wall: Date.parse(date) + sinceMidnight, dateOnly: false });
    const start = readInstant(zone, wallTime(12 * HOUR));
    // Uniform times would seldom meet a midnight, a clock change or each other.
    const telling = fc.constantFrom(18, 24, 26.5, 42, 47.5, 48, 50.5).map((hour) => hour * HOUR);
    const due = fc.oneof(telling, hours(13, 36)).map(wallTime);
    const anyTime = fc.oneof(telling, hours(13, 72)).map(wallTime);
    const ownSchedule = due.map((time) => ({ Ben: SCHEDULES.daily(time) }));

    const chore = (combination: Combination, index: number) =>
      fc
        .record({
          kind: fc.constantFrom(...scheduleKindsFor(combination.reset)),
          time: due,
          assignees: fc.shuffledSubarray(MEMBERS, { minLength: 1, maxLength: 3 }),
          points: fc.constantFrom(0, 0.1, 2.55, 5),
          due_window: fc.constantFrom(null, null, '0m', `${grain * 7}m`, '12h', '1d', '2d'),
          remind_before: fc.constantFrom(null, '30m', '12h'),
          announce_window: fc.boolean(),
          late_takeover: fc.boolean(),
          checklist: fc.constant(['Wash', 'Dry']),
          claim_window_hours: fc.constantFrom(0, 0, 0, 6),
          schedules: fc.option(ownSchedule, { freq: 2 }),
        })
        .map(({ kind, time, schedules, ...rest }) => {
          const mayHaveOwn = combination.criteria === 'independent' && !kind.startsWith('after_');
          const settings: NewChore = { name: `Chore ${index}`, ...combination, ...SCHEDULES[kind](time), ...rest };
          return { kind, settings: mayHaveOwn ? { ...settings, schedules } : settings };
        });

    const burst = fc.record({
      at: anyTime.map((time) => readInstant(zone, time)),
      general: fc.array(householdWish(anyTime), { maxLength: 2 }),
      shopping: fc.array(shopWishes, { maxLength: 3 }),
      home: homeWishes(anyTime),
      perChore: fc.array(choreWishes(anyTime), {
        minLength: combinations.length,
        maxLength: combinations.length,
      }),
    });

    return fc
      .tuple(fc.tuple(...combinations.map(chore)), fc.array(burst, { minLength: BURSTS, maxLength: BURSTS }))
      .map(([chores, bursts]) => ({
        founding: {
          settings: {
            ...HOUSEHOLD_DEFAULTS,
            name: 'Home',
            time_zone: zone,
            missed_penalty: 1.25,
            takeovers_per_week: 6,
            pocket_money: { rate: 0.15, currency: 'EUR' },
          },
          ...SHOP,
          members: [...MEMBERS.map((name) => ({ name, points: 10 })), { name: APPROVER, approver: true }],
          chores: chores.map(({ settings }) => settings),
        },
        kinds: chores.map(({ kind }) => kind),
        start,
        bursts: bursts
          .map(({ at, general, shopping, home, perChore }) => ({
            at,
            wishes: [
              ...general,
              ...shopping.flat(),
              ...home,
              ...perChore.flatMap((wishes, chore) => wishes.map((wish) => ({ ...wish, chore }))),
            ],
          }))
          .sort((a, b) => a.at - b.at),
        end: start + LENGTH,
      }));
  });
}

export function anyPlan(chores: number, grain: number): fc.Arbitrary<Plan> {
  const combination = fc.noBias(fc.constantFrom(...VALID_COMBINATIONS));
  return fc.array(combination, { minLength: chores, maxLength: chores }).chain((drawn) => plan(drawn, grain));
}
