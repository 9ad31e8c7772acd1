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
  expect(misread).toEqual([]);
});
