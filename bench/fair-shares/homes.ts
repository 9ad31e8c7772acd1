import fc from 'fast-check';

export const MEMBERS = ['Ana', 'Ben', 'Cara', 'Dan'] as const;
type MemberName = (typeof MEMBERS)[number];

export interface Home {
  /** All four take turns at each. */
  chores: { name: string; effort: number; repeat: string }[];
  /** One member's extra daily chore. */
  own: { member: MemberName; effort: number };
  /** Who is away for a fortnight, from the start of which day. The first is 0. */
  away: { member: MemberName; from: number };
}

const DAILY = 'FREQ=DAILY';
const WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];

function weekly(days: string): string {
  return `FREQ=WEEKLY;BYDAY=${days}`;
}

/** Written down before anything was measured. To change it is to change what the figures mean. */
export const ORDINARY_HOME: Home = {
  chores: [
    { name: 'Cook dinner', effort: 45, repeat: DAILY },
    { name: 'Dishes', effort: 20, repeat: DAILY },
    { name: 'Wipe the kitchen', effort: 10, repeat: DAILY },
    { name: 'Lay the table', effort: 5, repeat: DAILY },
    { name: 'Laundry', effort: 30, repeat: weekly('MO,TH') },
    { name: 'Vacuum', effort: 30, repeat: weekly('TU,SA') },
    { name: 'Water the plants', effort: 5, repeat: weekly('WE,SU') },
    { name: 'Bins', effort: 10, repeat: weekly('WE') },
    { name: 'Groceries', effort: 60, repeat: weekly('FR') },
    { name: 'Bathroom', effort: 40, repeat: weekly('SA') },
    { name: 'Mop the floors', effort: 25, repeat: weekly('SU') },
    { name: 'Change the beds', effort: 20, repeat: `${weekly('SU')};INTERVAL=2` },
  ],
  own: { member: 'Ana', effort: 20 },
  away: { member: 'Dan', from: 28 },
};

function minutes(most: number): fc.Arbitrary<number> {
  return fc.integer({ min: 1, max: most / 5 }).map((fives) => fives * 5);
}

const anyMember = fc.constantFrom(...MEMBERS);
const anyRule = fc.oneof(
  fc.constant(DAILY),
  ...[1, 2].map((count) =>
    fc.subarray(WEEKDAYS, { minLength: count, maxLength: count }).map((days) => weekly(days.join())),
  ),
);
const anyHome: fc.Arbitrary<Home> = fc.record({
  chores: fc
    .array(fc.record({ effort: minutes(60), repeat: anyRule }), { minLength: 12, maxLength: 12 })
    .map((chores) => chores.map((chore, index) => ({ name: `Chore ${index + 1}`, ...chore }))),
  own: fc.record({ member: anyMember, effort: minutes(30) }),
  away: fc.record({ member: anyMember, from: fc.integer({ min: 0, max: 70 }) }),
});

/** Each chore is as likely to be daily as once or twice a week. */
export function seededHomes(count: number): Home[] {
  return fc.sample(anyHome, { seed: 1, numRuns: count, unbiased: true });
}
