// Takes apart what a language writes as one word. Names and messages are treated alike, so they still agree.
import type { Lexicon } from './lexicon.ts';

const SHORTEST_PART = 3;
const LONGEST_WORD = 40;

function isWork(lexicon: Lexicon, word: string): boolean {
  const stem = lexicon.stem(word);
  return lexicon.topicNames.has(stem) || lexicon.actions.has(stem);
}

function separated(lexicon: Lexicon, word: string): string[] | undefined {
  const prefix = lexicon.separable.find(
    (one) => word.startsWith(one) && lexicon.actions.has(lexicon.stem(word.slice(one.length))),
  );
  return prefix ? [word.slice(prefix.length), prefix] : undefined;
}

/** The last part, which says what the thing is, is made as long as it can be. */
function uncompounded(lexicon: Lexicon, word: string): string[] | undefined {
  const { joints = [] } = lexicon.vocabulary.spelling;
  for (let at = SHORTEST_PART; joints.length > 0 && at <= word.length - SHORTEST_PART; at += 1) {
    const [start, end] = [word.slice(0, at), word.slice(at)];
    if (!isWork(lexicon, end)) continue;
    const first = joints
      .flatMap((joint) => (start.endsWith(joint) ? start.slice(0, at - joint.length) : []))
      .find((part) => part.length >= SHORTEST_PART && isWork(lexicon, part));
    if (first) return [first, end];
  }
  return undefined;
}

/** Undefined for a word that stays whole. */
export function partsOfWord(lexicon: Lexicon, word: string): string[] | undefined {
  const { separable, joints, split } = lexicon.vocabulary.spelling;
  if (!(separable || joints || split) || word.length > LONGEST_WORD || lexicon.known.has(word)) return undefined;
  const own = split?.(word, (verb) => lexicon.actions.has(lexicon.stem(verb)));
  if (own) return own;
  // "Abwaschen" is a verb, although it has the stem of "Abwasch".
  return separated(lexicon, word) ?? (isWork(lexicon, word) ? undefined : uncompounded(lexicon, word));
}
