import { expect, it } from 'vitest';
import { runPhrases, scoreOf } from './phrases.ts';

it.each(['tuning', 'points', 'home', 'unseen'])(
  'does nothing wrong in the %s set, and acts on nine plain requests in ten',
  async (name) => {
    const { plain, acted, inert, wrong } = scoreOf(await runPhrases(name));
    console.info(
      `${name}: ${acted} of ${plain} plain requests acted; ${wrong.length} wrong actions; ${inert} inert messages`,
    );
    expect(wrong).toEqual([]);
    expect(acted / plain).toBeGreaterThanOrEqual(0.9);
  },
  // The tuning set has over 4,000 phrases.
  400_000,
);
