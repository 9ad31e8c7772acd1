import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choreFlaw } from '../../src/engines/chores/validity.ts';
import { withAnswers } from '../../src/engines/editor/answers.ts';
import { fitted, newDraft } from '../../src/engines/editor/draft.ts';
import { tidy } from '../../src/engines/phrases/people.ts';
import { readChore, readSchedule } from '../../src/engines/phrases/read.ts';
import { PHRASEBOOKS } from '../../src/locales/phrasebooks.ts';
import { BLANK_CHORE } from '../../src/schema/defaults.ts';
import { LANGUAGES } from '../../src/schema/languages.ts';
import { ChoreSettings } from '../../src/schema/settings.ts';
import { FRESH } from './fresh.ts';
import { NOW } from './say.ts';

const RUNS = { seed: 6, numRuns: 300 };
const anything = fc.string({ unit: 'binary', maxLength: 12 });
const ODD = [
  '0',
  '31',
  '9999',
  '00:00',
  '24:00',
  '29.2.',
  '2099-12-31',
  '2027-13-01',
  '"',
  '(',
  ')',
  ',',
  '\\',
  '[',
  '$&',
];

/** Stretches of real phrases, so that much of it is understood, among anything at all. */
function phrasesOf(language: keyof typeof FRESH) {
  const stretch = fc
    .tuple(fc.constantFrom(...FRESH[language]), fc.nat(4), fc.integer({ min: 2, max: 7 }))
    .map(([[text], from, length]) =>
      text
        .split(' ')
        .slice(from, from + length)
        .join(' '),
    );
  const piece = fc.oneof({ arbitrary: stretch, weight: 6 }, fc.constantFrom(...ODD), anything);
  return fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(' '));
}

/** "And" may join two answers, and is then in neither. */
const JOINS = /\b(AND( AT| ON)?|UND( UM| AM)?|[YE]( A LAS?| LOS| EL)?|ET( LES?| [AÀ])?)(?!\p{L})/gu;
const lettersOf = (text: string) =>
  [
    ...(tidy(text)
      .toUpperCase()
      .replace(JOINS, '')
      .match(/[\p{L}\p{N}]/gu) ?? []),
  ]
    .sort()
    .join('');

test.each(LANGUAGES)('any phrase in %s gives a valid chore, and loses no word', (language) => {
  const book = PHRASEBOOKS[language];
  let understood = 0;
  fc.assert(
    fc.property(phrasesOf(language), fc.array(anything, { maxLength: 2 }), (text, odd) => {
      const members = ['Ana', 'Ben', 'Mia', ...odd].map((name, index) => ({ id: `m${index}`, name }));
      const phrase = `${text} ${odd.join(', ')}`;
      const { name, parts, answers } = readChore(phrase, { book, now: NOW, people: { members, me: 'm0' } });
      expect(lettersOf(`${name} ${parts.map((part) => part.text).join(' ')}`)).toBe(lettersOf(phrase));

      const { settings } = fitted(BLANK_CHORE, withAnswers(newDraft(members), answers), false);
      expect(ChoreSettings.safeParse({ ...settings, name: 'Chore' }).error).toBeUndefined();
      expect(choreFlaw(settings, 'UTC', Date.parse(`${NOW}Z`))).toBeUndefined();
      expect(settings.times).toBe(answers.quota?.times ?? 1);
      readSchedule(phrase, [book], NOW);
      understood += Number(parts.length > 0);
    }),
    RUNS,
  );
  expect(understood).toBeGreaterThan(RUNS.numRuns / 4);
});
