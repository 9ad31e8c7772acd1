import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/schema/languages.ts';
import { FRESH } from './fresh.ts';
import { say } from './say.ts';

test('everyday phrases are read as they were meant, but for the known ones', () => {
  const misread = LANGUAGES.flatMap((language) =>
    FRESH[language].flatMap(([text, meant]) =>
      say(language, text) === meant ? [] : `${text} → ${say(language, text)}`,
    ),
  );
  expect(misread).toEqual([
    'Ben walks the dog every morning before 8 → Ben walks the dog | 2027-03-02T08:00 | DAILY | morning',
    'read 20 mins every school night Mia → read 20 mins every school night Mia',
  ]);
});
