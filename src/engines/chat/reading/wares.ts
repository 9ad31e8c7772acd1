// Which rewards, bonuses or penalties a run of words can mean. Every word of the run must belong to the name.
import type { Id } from '../../../schema/basics.ts';
import type { Lexicon } from './lexicon.ts';
import { isPause, QUOTE, type Word, wordsOf } from './words.ts';

const LONGEST_MENTION = 14;

export interface WareName {
  words: Word[];
  /** The words that carry its meaning, each as the stems that may stand for it. */
  parts: { stems: string[]; telling: boolean }[];
}

export interface Ware extends WareName {
  id: Id;
}

export interface WareFit {
  id: Id;
  /** How much of the name was said, up to 1. */
  share: number;
}

function isSmall({ sets }: Lexicon, { text }: Word): boolean {
  return sets.small.has(text) || sets.determiners.has(text) || sets.and.has(text);
}

export function wareNameOf(lexicon: Lexicon, name: string): WareName {
  const words = wordsOf(lexicon, name).filter(
    (word) => !isPause(word) && word.text !== QUOTE && !lexicon.sets.noise.has(word.text),
  );
  const parts = words
    .filter((word) => !isSmall(lexicon, word))
    .map(({ text, stem }) => ({
      stems: lexicon.synonyms.find((group) => group.includes(stem)) ?? [stem],
      telling: !lexicon.vague.has(stem) && !/\d/.test(text),
    }));
  return { words, parts };
}

/** The parts that one word stands for: two, if it runs them together as "icecream" does. */
function partsFor(lexicon: Lexicon, { words, parts }: Ware, word: Word): WareName['parts'] {
  const at = words.findIndex(({ text }, index) => lexicon.stem(text + words[index + 1]?.text) === word.stem);
  const said = at < 0 ? [word] : words.slice(at, at + 2);
  return parts.filter(({ stems }) => said.some(({ stem }) => stems.includes(stem)));
}

/** By where the mention ends. */
export function waresAt(
  lexicon: Lexicon,
  wares: Ware[],
  words: readonly Word[],
  start: number,
): Map<number, WareFit[]> {
  const mentions = new Map<number, WareFit[]>();
  for (const ware of wares) {
    const said = new Set<WareName['parts'][number]>();
    for (const [index, word] of words.slice(start, start + LONGEST_MENTION).entries()) {
      const parts = partsFor(lexicon, ware, word);
      const isOwn = ware.words.some(({ text }) => text === word.text);
      const isLink = isOwn || (index > 0 && lexicon.sets.determiners.has(word.text));
      if (parts.length === 0 && !isLink) break;
      for (const part of parts) said.add(part);
      const share = said.size / ware.parts.length;
      if (parts.length === 0 || (share < 1 && ![...said].some(({ telling }) => telling))) continue;
      const end = start + index + 1;
      mentions.set(end, [...(mentions.get(end) ?? []), { id: ware.id, share }]);
    }
  }
  return mentions;
}
