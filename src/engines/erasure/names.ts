// Whether a text speaks of one member. People write first names, leave accents out and add an s.

const SHORTEST_PART = 3;
/** Scripts that put no space between a name and the next word. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}]/u;
/** As Home Assistant spells them in its ids. */
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i' };

export function plainWords(text: string): string[] {
  const plain = text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  return plain.replace(/[^a-z]/gu, (letter) => PLAIN[letter] ?? letter).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The whole name counts, and each word of it that none of `others` has too, as a family's name would be. */
export function mentionOf(name: string, others: string[]): (text: string) => boolean {
  const words = plainWords(name);
  if (words.length === 0 || UNSPACED.test(name)) return (text) => text.normalize().includes(name.normalize());
  const shared = new Set(others.flatMap(plainWords));
  const parts = words.filter((word) => word.length >= SHORTEST_PART && !shared.has(word));
  const pattern = new RegExp(` (${[words.join(' '), ...parts].join('|')})s? `, 'u');
  return (text) => pattern.test(` ${plainWords(text).join(' ')} `);
}
