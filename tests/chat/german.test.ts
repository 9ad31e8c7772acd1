import { expect, it } from 'vitest';
import { runPhrases, scoreOf } from './phrases.ts';

it.each(['de'])(
  'does what each German phrase of the %s set asks, and nothing else',
  async (name) => {
    const { wrong, missed } = scoreOf(await runPhrases(name));
    expect(wrong).toEqual([]);
    expect(missed).toEqual([]);
  },
  120_000,
);
