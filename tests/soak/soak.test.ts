import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Commands } from '../../src/schema/commands.ts';
import { pitchin, scratch } from '../support/cli.ts';
import { add, type Counts } from './counts.ts';
import { hunt } from './crew.ts';
import { live } from './life.ts';
import { PLANTS, planted } from './plants.ts';
import { withoutGenerator } from './wants.ts';

const SEEDS = [1, 2, 3, 4];

it('has a generator for every command', () => {
  expect(withoutGenerator([...Object.keys(Commands), 'a_new_command'])).toEqual(['a_new_command']);
});

it('keeps every invariant through a year of each household, with every kind of fault', {
  timeout: 300_000,
}, async () => {
  const total: Counts = {};
  for (const seed of SEEDS) {
    const { breach, counts } = await live(seed, 1);
    expect(breach, `To shrink it: npm run soak -- --seed ${seed} --years 1`).toBeUndefined();
    for (const [label, count] of Object.entries(counts)) add(total, label, count);
  }
  const wanted = [
    ...['fault fails', 'fault unacknowledged', 'fault fails crash', 'fault unacknowledged crash', 'repeats'],
    ...['outages', 'jumps forward', 'jumps back', 'stretches compared', 'arrivals', 'device calls'],
    ...['claim_approved', 'share_taken_over', 'chore_missed', 'house_kept', 'cycle_finished'].map(
      (type) => `signal ${type}`,
    ),
    ...['not_approver', 'takeover_limit'].map((code) => `refused ${code}`),
  ];
  expect(
    wanted.filter((label) => !total[label]),
    'what never happened',
  ).toEqual([]);
});

it('lives the same life from the same seed, down to the ids, and another from another', async () => {
  const lived = (seed: number) => live(seed, 0.01, { withDigest: true });
  const first = await lived(7);
  expect(first.counts.commits).toBeGreaterThan(20);
  expect(await lived(7)).toEqual(first);
  expect((await lived(8)).digest).not.toBe(first.digest);
});

it.each(PLANTS)('can still plant: $bug', (plant) => {
  const source = readFileSync(plant.file, 'utf8');
  expect(planted(source, plant)).not.toBe(source);
  expect(() => planted(planted(source, plant), plant)).toThrow('has it 0 times');
});

it('catches a planted bug, and shrinks it to a short scenario that fails with the bug and passes without', async () => {
  const plant = PLANTS.find(({ name }) => name === 'revoke') ?? expect.unreachable();
  const { breach, shrunk } = await hunt(plant, { seed: 1, years: 5, out: scratch() });
  expect(breach?.invariant).toBe('one_payment');
  expect(shrunk?.steps).toBeLessThanOrEqual(4);
  expect(shrunk?.output.join('\n')).toMatch(
    /^FAILED Seed \d+ breaks one_payment\n.*\n +one_payment \(Chore \d\): expected 0/,
  );
  expect(await pitchin(['simulate', shrunk?.file ?? ''])).toMatchObject({ code: 0, err: '' });
});
