// Whether a text speaks of one member. People write first names, leave accents out and add an s.
import { PLAIN_LETTERS } from '../home/letters.ts';

const SHORTEST_PART = 3;
/** Scripts that put no space between a name and the next word. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}]/u;

export function plainWords(text: string): string[] {
  const plain = text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  return plain.replace(/[^a-z]/gu, (letter) => PLAIN_LETTERS[letter] ?? letter).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The "van der" of a name that has capitals is an everyday word. */
function ownWords(name: string): string[] {
  const capitalised = name.split(/\s+/).filter((word) => /\p{Lu}/u.test(word));
  return plainWords(capitalised.length > 0 ? capitalised.join(' ') : name);
}

/**
 * The whole name counts, and each word of it that none of `others` has too, as a family's name would be. It does not
 * count within a longer name of theirs: "Mary Ann" is not Ann, and "Lucas" is not Luca.
 */
export function mentionOf(name: string, others: string[]): (text: string) => boolean {
  const words = plainWords(name);
  if (words.length === 0 || UNSPACED.test(name)) {
    const own = name.normalize();
    const longer = others.map((other) => other.normalize()).filter((other) => other !== own && other.includes(own));
    return (text) => without(longer, text.normalize()).includes(own);
  }
  const shared = new Set(others.flatMap(plainWords));
  const parts = ownWords(name).filter((word) => word.length >= SHORTEST_PART && !shared.has(word));
  // With an s, a very short name is another word: "als", "was".
  const forms = [words.join(' '), ...parts].map((form) => (form.length < SHORTEST_PART ? form : `${form}s?`));
  const pattern = new RegExp(` (${forms.join('|')}) `, 'u');
  const longer = others.map(spaced).filter((other) => other !== spaced(name) && pattern.test(other));
  return (text) => pattern.test(without(longer, spaced(text)));
}

function spaced(text: string): string {
  return ` ${plainWords(text).join(' ')} `;
}

function without(names: string[], text: string): string {
  return names.reduce((left, name) => left.replaceAll(name, ' | '), text);
}
