// Mends slips of the thumb. A real word is never changed, and neither is one that two mendings fit equally well.
import distance from 'damerau-levenshtein';
import type { Cast } from './cast.ts';
import { type Word, withSinglePauses, wordOf, wordsOf } from './words.ts';

const LONGEST_WORD = 24;

function isKnown({ lexicon, words, chores }: Cast, { text, stem }: Word): boolean {
  if (lexicon.known.has(text) || words.has(text) || lexicon.common.has(text) || !/^\p{L}+$/u.test(text)) return true;
  return lexicon.actions.has(stem) || chores.some(({ profile }) => profile.terms.has(stem));
}

function sorted(text: string): string {
  return [...text].sort().join('');
}

/** In a short word one wrong letter makes another word, so only a swap, or a letter dropped or added, is forgiven. */
function slipsBetween(typed: string, meant: string): number | undefined {
  const most = Math.min(typed.length, meant.length) >= 7 ? 2 : 1;
  if (Math.abs(typed.length - meant.length) > most || meant.length < 3) return undefined;
  const isSwap = typed.length === meant.length && typed.includes(meant[0] ?? '') && sorted(typed) === sorted(meant);
  if (typed[0] !== meant[0] && !isSwap) return undefined;
  if (typed.length === meant.length && typed.length < 5 && !isSwap) return undefined;
  const { steps } = distance(typed, meant);
  return steps <= most ? steps : undefined;
}

/** The household's own words come before the vocabulary's. */
function mended({ lexicon, mendings }: Cast, word: Word): Word {
  if (word.text.length < 3 || word.text.length > LONGEST_WORD) return word;
  const tiers = [mendings, lexicon.mendings];
  const near = tiers.flatMap((tier, rank) =>
    tier.flatMap((text) => {
      const slips = slipsBetween(word.text, text);
      return slips === undefined ? [] : { word: wordOf(lexicon, text, word.from), cost: slips * tiers.length + rank };
    }),
  );
  const least = Math.min(...near.map(({ cost }) => cost));
  const best = near.filter(({ cost }) => cost === least).map((candidate) => candidate.word);
  const [first] = best;
  if (!first || best.some(({ stem }) => stem !== first.stem)) return word;
  return best.find(({ text }) => text.at(-1) === word.text.at(-1)) ?? first;
}

function respelt(cast: Cast, word: Word, mends: boolean): Word[] {
  const { lexicon, people } = cast;
  const { possessive = '' } = lexicon.vocabulary.spelling;
  const isName = (text: string): boolean => people.some(({ names }) => names.some((name) => name.at(-1) === text));
  const owner = word.text.slice(0, -possessive.length);
  if (
    possessive &&
    word.text.endsWith(possessive) &&
    isName(owner) &&
    !cast.words.has(word.text) &&
    !lexicon.known.has(word.text)
  ) {
    return [wordOf(lexicon, owner, word.from), wordOf(lexicon, possessive, word.from)];
  }
  if (!mends || isKnown(cast, word)) return [word];

  // "Doneee"
  const unstretched = ['$1', '$1$1']
    .flatMap((kept) =>
      wordsOf(
        lexicon,
        word.text.replace(/(.)\1{2,}|(.)\2$/g, (run) => run.replace(/(.)\1+/, kept)),
      ),
    )
    .find((shorter) => isKnown(cast, shorter));
  return [unstretched ? { ...unstretched, from: word.from } : mended(cast, word)];
}

/** The words that a message means, without those that mean nothing. */
export function spelt(cast: Cast, words: Word[], mends: boolean): Word[] {
  const meant = words.flatMap((word) => respelt(cast, word, mends));
  return withSinglePauses(meant.filter(({ text }) => !cast.lexicon.sets.noise.has(text) || cast.words.has(text)));
}
