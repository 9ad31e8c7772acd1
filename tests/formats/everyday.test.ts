import { expect, it } from 'vitest';
import { daysAtHome, periodAt } from '../../src/engines/fair-shares/workload.ts';
import { DAY } from '../../src/engines/time/zone.ts';
import { NOW, refusal, ZONE } from './reading.ts';
import { expectRoundTrip, importAndExport } from './round-trip.ts';

const FILE = `name: The Lees
members:
  - { name: Ana, away: { start: 2027-04-02, repeat: "FREQ=WEEKLY;INTERVAL=2", for: 3d } }
  - { name: Ben, pauses: [{ from: 2027-04-05, until: 2027-04-08 }, { until: 2027-04-11, chores: [Wash] }] }
  - { name: Pat, admin: true }
chores:
  - { name: Wash, assignees: [Ana, Ben], then: Hang up, cover: Pat, season: [3, { from: 04-01, until: 10-15 }] }
  - { name: Hang up, assignees: anyone, on_demand: true, nag_every: 2h }
`;

it('keeps absences and everyday settings through an export, with or without its state', async () => {
  const file = await importAndExport(FILE, NOW, ZONE);
  expect(file.chores?.map((chore) => [chore.then, chore.cover, chore.anyone])).toEqual([
    ['Hang up', 'Pat', false],
    [null, null, true],
  ]);
  expect(file.members[1]?.pauses).toEqual([
    { from: null, until: '2027-04-12T00:00', chores: ['Wash'] },
    { from: '2027-04-05T00:00', until: '2027-04-09T00:00', chores: null },
  ]);
  await expectRoundTrip(file, NOW);
  const { state: _state, ...plain } = file;
  expect(await importAndExport(plain, NOW)).toMatchObject({ members: file.members, chores: file.chores });
});

it('leaves days away out of a load, but not days that were only free of one chore', async () => {
  const later = Date.parse('2027-04-20T12:00+02:00');
  const { state } = await importAndExport(await importAndExport(FILE, later - 40 * DAY, ZONE), later);
  const days = state?.household.members.map(({ workload }) => daysAtHome(workload, periodAt(ZONE, later)));
  // Ana was away from the 2nd to the 4th and from the 16th to the 18th, and Ben from the 5th to the 8th.
  expect(days).toEqual([22, 24, 28]);
});

it.each([
  ['assignees: anyone', 'assignees: everyone', 'a list of members, or “anyone”'],
  ['season: [3,', 'season: [March,', 'a month from 1 to 12'],
  ['cover: Pat', 'cover: Gran', 'Gran'],
])('names the fault when %s is %s', (right, wrong, words) => {
  expect(refusal(FILE.replace(right, wrong))).toContain(words);
});
