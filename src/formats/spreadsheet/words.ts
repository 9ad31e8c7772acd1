// Looks a cell up in the words of all four languages.
import { fold, is } from '../../engines/phrases/grammar.ts';
import { sheetWords as de } from '../../locales/de/vocabulary/sheet.ts';
import { sheetWords as en } from '../../locales/en/vocabulary/sheet.ts';
import { sheetWords as es } from '../../locales/es/vocabulary/sheet.ts';
import { sheetWords as fr } from '../../locales/fr/vocabulary/sheet.ts';
import { PHRASEBOOKS } from '../../locales/phrasebooks.ts';
import type { WordList } from './word-list.ts';

export const WORD_LISTS = [en, de, es, fr];
export const BOOKS = Object.values(PHRASEBOOKS);

/** Longer than any word that is looked up, or any schedule. */
export const LONGEST_PHRASE = 200;

/** Wide letters as ordinary ones, single spaces, and no full stop after a word. */
export function plain(text: string): string {
  return text
    .slice(0, LONGEST_PHRASE + 1)
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/(?<=[\p{L})])\.$/u, '')
    .trim();
}

export function keyOf(text: string): string {
  // Every cell comes by here, and few letters have an accent to take off.
  return plain(text)
    .toLowerCase()
    .replace(/[^ -~]+/g, fold)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

type Word = keyof WordList['cells'];

const patterns = new Map<Word, string>();

export function patternOf(word: Word): string {
  const pattern = patterns.get(word) ?? WORD_LISTS.map(({ cells }) => cells[word]).join('|');
  patterns.set(word, pattern);
  return pattern;
}

export function says(word: Word, text: string): boolean {
  return is(patternOf(word), keyOf(text));
}

/** A dash, "n/a" and their like. */
export function isBlank(text: string): boolean {
  return /^[-–—−_=.?/`\s]*$/.test(text) || says('blank', text);
}

export function isTick(text: string): boolean {
  return /^(?:[x×✓✔✗✘☑☒✅❌√•●■*★⭐+]\ufe0f?|1(?:[.,]0+)?)$/iu.test(plain(text)) || says('yes', text);
}

export function isUnticked(text: string): boolean {
  return /^(?:[☐□○⬜]\ufe0f?|0(?:[.,]0+)?)$/u.test(plain(text)) || says('no', text) || isBlank(text);
}
