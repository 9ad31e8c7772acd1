import { expect, test } from 'vitest';
import { mentionOf } from '../../src/engines/erasure/names.ts';

test.each<[string, string, string, boolean]>([
  ['Al', 'Ben', 'Al’s turn', true],
  ['Al', 'Ben', 'also all done', false],
  ['Al', 'Ben', 'besser als gestern', false],
  ['Max', 'Ben', 'for max', true],
  ['Max', 'Maxine', 'the maximum for Maxine', false],
  ['Luca', 'Ben', 'Lucas Zimmer', true],
  ['Luca', 'Lucas', 'Lucas helped', false],
  ['Luca', 'Lucas', 'Lucas helped Luca', true],
  ['Ann', 'Mary Ann', 'thanks, Mary Ann', false],
  ['Ann', 'ann', 'thanks, Ann', true],
  ['Mary Ann', 'Ann', 'thanks, Mary Ann', true],
  ['Eva van der Berg', 'Ben', 'der Müll', false],
  ['Eva van der Berg', 'Ben', 'frau berg', true],
  ['美', '美咲', '美咲の番', false],
  ['美', '美咲', '美の番', true],
])('%s, who lives with %s, in “%s”: %s', (name, other, text, isNamed) => {
  expect(mentionOf(name, [other])(text)).toBe(isNamed);
});
