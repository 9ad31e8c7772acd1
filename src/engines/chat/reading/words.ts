// Text to words. Punctuation becomes one of a few marks, which are words like any other.
import { lowered } from './folding.ts';
import { partsOfWord } from './joined-words.ts';
import type { Lexicon, Phrase } from './lexicon.ts';

export interface Word {
  text: string;
  stem: string;
  /** With its accents, unless it was mended or is part of a longer word. */
  typed?: string;
  /** Where it starts in the message. */
  from: number;
}

export const COMMA = ',';
export const COLON = ':';
export const STOP = '.';
export const QUESTION = '?';
export const QUOTE = '"';
/** Weakest first. */
const PAUSES = [COMMA, COLON, STOP, QUESTION];
const LONGEST_REWRITE = 4;

/** A number keeps its sign, its currency symbol and its decimal comma: "-3", "€1,50". */
const AMOUNT =
  /(?:(?:(?<!\S)[−-]|(?<!\d)\+)\p{Sc}?|\p{Sc})\d+(?:[.,]\d+)*[\p{Sc}\p{L}]*|\d+(?:[.,]\d+)*\p{Sc}|\d+,\d{2,}\p{L}*|(?<![\d,])\d+,\d(?= \p{L})/u;
const OTHER_PIECE =
  /\d+(?:[:./-]\d+)+\p{L}*|[\p{L}\p{N}][\p{L}\p{N}\p{Mn}]*(?:['’`´][\p{L}]+)*|[:;]-?[()DPp](?!\p{L})|\/s\b|\.{2,}|(?<=\s)-+|-+(?=\s)|\n|[^\s\p{M}\p{Cf}-]/u;
const PIECE = new RegExp(`${AMOUNT.source}|${OTHER_PIECE.source}`, 'gu');
const MARKS: [RegExp, string][] = [
  [/^(?:[,;()/…–—]|\.{2,}|-+)$/, COMMA],
  [/^[:=]$/, COLON],
  [/^[.!\n]$/, STOP],
  [/^[?？]$/, QUESTION],
  [/^["“”„«»‘]$/, QUOTE],
];

export function isPause(word: Word | undefined): boolean {
  return word !== undefined && PAUSES.includes(word.text);
}

export function isKey(word: Word | undefined, key: string): boolean {
  return word !== undefined && (word.stem === key || word.text === key);
}

export function startsWith(words: readonly Word[], at: number, phrase: Phrase): boolean {
  return phrase.every((key, index) => isKey(words[at + index], key));
}

export function wordOf(lexicon: Lexicon, text: string, from: number): Word {
  return { text, stem: lexicon.stem(text), from };
}

export function isPast({ irregular, vocabulary }: Lexicon, { text, stem, typed = text }: Word): boolean {
  return irregular.has(text) || (vocabulary.spelling.past.test(typed) && stem !== text);
}

/** "Put" and "set" do not say whether they report or order. */
export function isTenseless({ irregular }: Lexicon, { text }: Word): boolean {
  return irregular.get(text) === text;
}

/** Its text is in lower case, with its accents. */
type Piece = Pick<Word, 'text' | 'from'>;

/** "¿" only opens a question, which is known by its end. */
function withQuestionsClosed(text: string): string {
  return text.replace(/¿([^?.!\n]*)[?.!\n]?/g, ',$1?');
}

function pieces(lexicon: Lexicon, typed: string, pictures: ReadonlyMap<string, string> | undefined): Piece[] {
  const { blanks } = lexicon.vocabulary.spelling;
  const text = withQuestionsClosed(blanks ? typed.replace(blanks, (blank) => ' '.repeat(blank.length)) : typed);
  return [...text.matchAll(PIECE)].flatMap(({ 0: piece, index: from }) => {
    if (/^\p{L}|\p{N}/u.test(piece)) return unelided(lexicon, { text: lowered(piece), from });
    const opensQuote = (piece === "'" || piece === '>') && !/\S/.test(text[from - 1] ?? '');
    const mark = opensQuote ? QUOTE : MARKS.find(([shape]) => shape.test(piece))?.[1];
    const meaning = lexicon.signs.get(piece) ?? mark ?? pictures?.get(piece);
    return meaning ? meaning.split(' ').map((word) => ({ text: word, from })) : [];
  });
}

function unelided(lexicon: Lexicon, { text, from }: Piece): Piece[] {
  const end = text.indexOf("'") + 1;
  const whole = end > 0 && lexicon.elisions.get(text.slice(0, end - 1));
  if (!whole) return [{ text, from }];
  return [{ text: whole, from }, ...unelided(lexicon, { text: text.slice(end), from: from + end })];
}

function rewritten({ rewrites, vocabulary, fold }: Lexicon, found: Piece[]): Piece[] {
  const { possessive } = vocabulary.spelling;
  const plain = found.map(({ text }) => fold(text));
  const result: Piece[] = [];
  for (let at = 0; at < found.length; ) {
    const { text, from } = found[at] as Piece;
    let length = Math.min(LONGEST_REWRITE, found.length - at);
    let meaning: string | undefined;
    for (; length > 0 && meaning === undefined; length -= 1) {
      const typed = found.slice(at, at + length).map((piece) => piece.text);
      const key = plain.slice(at, at + length).join(' ');
      meaning = rewrites.get(typed.join(' ')) ?? rewrites.get(key) ?? rewrites.get(key.replaceAll("'", ''));
    }
    at += length + 1;
    meaning ??= (possessive ? text.replace(`'${possessive}`, ` ${possessive}`) : text).replaceAll("'", '');
    for (const word of meaning.split(' ')) if (word) result.push({ text: word, from });
  }
  return result;
}

/** Without `pictures`, an emoji that only shows a thing is dropped. */
export function wordsOf(lexicon: Lexicon, text: string, pictures?: ReadonlyMap<string, string>): Word[] {
  return rewritten(lexicon, pieces(lexicon, text, pictures)).flatMap(({ text: typed, from }) => {
    const word = { ...wordOf(lexicon, lexicon.fold(typed), from), typed };
    return partsOfWord(lexicon, word.text)?.map((part) => wordOf(lexicon, part, from)) ?? word;
  });
}

/** A run of pauses becomes its strongest. */
export function withSinglePauses(words: Word[]): Word[] {
  const result: Word[] = [];
  for (const word of words) {
    const last = result.at(-1);
    if (!isPause(word) || (last && !isPause(last))) result.push(word);
    else if (last && PAUSES.indexOf(word.text) > PAUSES.indexOf(last.text)) result[result.length - 1] = word;
  }
  return result;
}
