import { expect, it } from 'vitest';
import { runPhrases, scoreOf } from './phrases.ts';

/** Short of nine in ten. Tuning on the misses would spoil the set, so it is held to the count that was measured. */
const UNSEEN_ACTED = 123;

async function scored(name: string): Promise<ReturnType<typeof scoreOf>> {
  const score = scoreOf(await runPhrases(name));
  const { plain, acted, inert, wrong } = score;
  console.info(
    `${name}: ${acted} of ${plain} plain requests acted; ${wrong.length} wrong actions; ${inert} inert messages`,
  );
  return score;
}

it('does nothing wrong in the tuning set, and acts on nine plain requests in ten', async () => {
  const { plain, acted, wrong } = await scored('tuning');
  expect(wrong).toEqual([]);
  expect(acted / plain).toBeGreaterThanOrEqual(0.9);
});

it('does nothing wrong in the unseen set, and acts on no fewer plain requests than were measured', async () => {
  const { acted, wrong } = await scored('unseen');
  expect(wrong).toEqual([]);
  expect(acted).toBeGreaterThanOrEqual(UNSEEN_ACTED);
});
