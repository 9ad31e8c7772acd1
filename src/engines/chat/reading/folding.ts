// People leave out capitals and accents, so words are compared without them.
import type { Grammar, Spelling, Vocabulary } from '../vocabulary.ts';

export type Fold = (text: string) => string;

const LIGATURES: Record<string, string> = { ß: 'ss', œ: 'oe', æ: 'ae' };

export function lowered(text: string): string {
  return text.replace(/[’`´]/g, "'").normalize('NFKC').toLowerCase();
}

export function unaccented(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[ßœæ]/g, (letter) => LIGATURES[letter] ?? letter);
}

export function foldOf({ fold }: Spelling): Fold {
  return (text) => {
    const plain = /^[ -_a-~]*$/.test(text) ? text.toLowerCase() : unaccented(lowered(text));
    return fold ? plain.replace(/\p{L}+/gu, (word) => fold(word)) : plain;
  };
}

/** Every string of a tree. Keys are left alone. */
function everyText<Tree>(tree: Tree, fold: Fold): Tree {
  if (typeof tree === 'string') return fold(tree) as Tree;
  if (Array.isArray(tree)) return tree.map((item) => everyText(item, fold)) as Tree;
  if (typeof tree !== 'object' || tree === null) return tree;
  return Object.fromEntries(Object.entries(tree).map(([key, item]) => [key, everyText(item, fold)])) as Tree;
}

function everyKey<Value>(record: Record<string, Value>, fold: Fold): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [fold(key), value]));
}

/** In a pattern, the names of macros, slots and flags are not words of the language. */
function foldedGrammar({ macros, frames, ...lists }: Grammar, fold: Fold): Grammar {
  const inPattern: Fold = (source) =>
    source.replace(/[^\s()[\]{}|]+/g, (piece) =>
      /^[$<=]/.test(piece) ? piece.replace(/(?<=:).+/, fold) : fold(piece),
    );
  return {
    ...everyText(lists, fold),
    macros: everyText(macros, inPattern),
    frames: frames.map(([intent, ...sources]) => [intent, ...sources.map(inPattern)]),
  };
}

/** A vocabulary with its words as they are compared. */
export function foldedVocabulary({ spelling, work, grammar, calendar, trade }: Vocabulary, fold: Fold): Vocabulary {
  const { noise, separable, belonging, irregular, rewrites, common } = spelling;
  const keptIfAccented: Fold = (key) => (unaccented(key) === key ? fold(key) : lowered(key));
  return {
    spelling: {
      ...spelling,
      ...everyText({ noise, separable, belonging, common, irregular: everyKey(irregular, fold) }, fold),
      rewrites: everyKey(rewrites, keptIfAccented),
    },
    work: everyText({ ...work, deeds: everyKey(work.deeds, fold) }, fold),
    grammar: foldedGrammar(grammar, fold),
    calendar: { ...calendar, words: fold(calendar.words) },
    trade: {
      ...everyText({ ...trade, numbers: everyKey(trade.numbers, fold) }, fold),
      money: trade.money.map(({ codes, ...names }) => ({ codes, ...everyText(names, fold) })),
    },
  };
}
