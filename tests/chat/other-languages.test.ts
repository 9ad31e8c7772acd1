import { describe, expect, it } from 'vitest';
import { figuresAt } from '../../src/engines/chat/reading/amounts.ts';
import { lexiconOf } from '../../src/engines/chat/reading/lexicon.ts';
import { isPast, wordsOf } from '../../src/engines/chat/reading/words.ts';
import type { Spelling } from '../../src/engines/chat/vocabulary.ts';
import { vocabulary as en } from '../../src/locales/en/vocabulary/index.ts';
import { chatHome, daily } from './home.ts';

/** Just enough of a language to show one of the engine's means. */
function lexiconWith(spelling: Partial<Spelling>) {
  const stem = (word: string) => word.replace(/^ge(.+)t$/, '$1').replace(/(en|e)$/, '');
  return lexiconOf({
    ...en,
    spelling: { ...en.spelling, rewrites: {}, common: [], possessive: undefined, stem, ...spelling },
    work: { ...en.work, jobs: [{ verbs: 'räumen auf' }], topics: [{ names: 'Küche' }, { names: 'Boden' }] },
    trade: { ...en.trade, numbers: { vingt: 20, 'vingt et un': 21 } },
  });
}

describe('reading words', () => {
  it.each<[Partial<Spelling>, string, string]>([
    [{ fold: (word) => word.replace(/([aou])e/g, '$1') }, 'Müll Muell MULL Straße', 'mull mull mull strasse'],
    [{ elisions: { j: 'je', l: 'le' } }, 'J’ai vidé l’évier aujourd’hui', 'je ai vide le evier aujourdhui'],
    [{ separable: 'auf' }, 'aufgeräumt aufräumen Aufgabe', 'geraumt auf raumen auf aufgabe'],
    [{ joints: ['', 'n'] }, 'Küchenboden Dachboden', 'kuchen boden dachboden'],
    [{ rewrites: { sí: 'vale' } }, 'Sí si', 'vale si'],
    [{ blanks: /(?<=\d)\.(?= März)/g }, 'bis 3. März.', 'bis 3 marz .'],
    [{}, 'hecho ¿puedo salir', 'hecho , puedo salir ?'],
  ])('with %o reads “%s” as “%s”', (spelling, text, words) => {
    expect(wordsOf(lexiconWith(spelling), text).map((word) => word.text)).toEqual(words.split(' '));
  });

  it('tells a report from an order by its accent', () => {
    const lexicon = lexiconWith({ past: /é$/ });
    expect(wordsOf(lexicon, 'rangé range').map((word) => isPast(lexicon, word))).toEqual([true, false]);
  });

  it('reads a number of several words', () => {
    const lexicon = lexiconWith({});
    expect(figuresAt(lexicon, [], wordsOf(lexicon, 'vingt-et-un'), 0)).toEqual([{ end: 3, figure: { value: 21 } }]);
  });
});

describe.each([
  ['de', 'Müll', 'done Müll nicht'],
  ['es', 'Basura', 'done basura nunca'],
  ['fr', 'Poubelles', 'done poubelles pas'],
])('a member who speaks %s', (language, chore, denial) => {
  it('can use English commands, but is not misread through them', async () => {
    const home = await chatHome([daily(chore, 'Ana')], { language });
    await home.says('Ana', denial);
    expect(await home.state(chore, 'Ana')).toBe('pending');
    await home.says('Ana', `done ${chore}`);
    expect(await home.state(chore, 'Ana')).toBe('claimed');
  });
});
