// Grammar around what is put into a sentence, and what chat must get right in every language.
import { describe, expect, it } from 'vitest';
import { languageFor } from '../../src/locales/translate.ts';
import { sayDue } from '../../src/views/wording.ts';
import { chatHome, daily } from '../chat/home.ts';
import { runPhrases, scoreOf } from '../chat/phrases.ts';

it.each([
  ['es', '01:30', /^la 1:30$/],
  ['es', '13:00', /^las 13:00$/],
  ['es', '11:00', /^las 11:00$/],
  ['es-US', '13:00', /^la 1:00\sp/],
])('in %s, %s has the article of its hour', (locale, time, said) => {
  expect(languageFor(locale).t('times.time', { at: new Date(`2027-03-01T${time}Z`) })).toMatch(said);
});

it('says the end of a day as Germans do', async () => {
  const home = await chatHome(undefined, { language: 'de' });
  expect((await home.says('Pat', 'Ana ist bis Freitag weg')).text).toContain('pausieren bis Freitag, 24 Uhr.');
});

it.each([
  ['es', 'tal como estaba el 20 de febrero a las 9:00.'],
  ['fr', 'tel qu’il était le 20 février à 09:00.'],
])('gives a date in %s no second article', async (locale, ending) => {
  const home = await chatHome();
  const language = languageFor(locale);
  const reader = { household: await home.household(), now: home.clock.now(), language };
  const from = sayDue(reader, { at: Date.parse('2027-02-20T08:00Z'), date_only: false }, 'absolute');
  expect(language.t('history.backup_restored', { from })).toContain(ending);
});

it.each([
  ['en', 'whose turn is it to do the bins?', 'Ana’s “Bins” is due by 18:00.'],
  ['de', 'wer ist mit Bins dran?', '„Bins“ von Ana ist fällig bis 18:00 Uhr.'],
  ['es', '¿a quién le toca Bins?', 'La tarea «Bins» de Ana es para las 18:00.'],
  ['fr', 'c’est à qui le tour pour Bins ?', '« Bins » pour Ana : c’est à faire pour 18:00.'],
])('answers in %s whose turn it is, whoever asks', async (language, question, answer) => {
  const home = await chatHome([daily('Bins', 'Ana', { assignees: ['Ana', 'Ben'], criteria: 'rotation' })], {
    language,
  });
  for (const member of ['Ana', 'Ben'])
    expect((await home.says(member, question)).text.replace(/\s/g, ' ')).toBe(answer);
});

describe('phrases', () => {
  it.each([
    ['exceptions', ['approve all except the bins, they are still full']],
    ['de-blind', ['Spülmaschine passt 👍']],
    ['es-blind', ['los platos están bien 👍']],
    ['fr-blind', ['Hugo est rentré']],
  ])(
    'does what the %s set asks and nothing else, and asks first about %j',
    async (name, doubtful) => {
      const { wrong, missed } = scoreOf(await runPhrases(name));
      expect(wrong).toEqual([]);
      expect(missed.map(({ text }) => text)).toEqual(doubtful);
      for (const { reply } of missed) expect(reply).toContain('?');
    },
    120_000,
  );
});
