import type { Vocabularies } from '../engines/chat/reading/read.ts';
import type { Vocabulary } from '../engines/chat/vocabulary.ts';
import { type LanguageCode, languageOfLocale } from '../schema/languages.ts';
import { vocabulary as de } from './de/vocabulary/index.ts';
import { vocabulary as en } from './en/vocabulary/index.ts';
import { vocabulary as es } from './es/vocabulary/index.ts';
import { vocabulary as fr } from './fr/vocabulary/index.ts';

const VOCABULARIES: Record<LanguageCode, Vocabulary> = { en, de, es, fr };

/** A member is understood in their own language, then in the household's, then in English. */
export function vocabulariesFor(own: string, household: string): Vocabularies {
  const [first = en, ...others] = new Set(
    [own, household, 'en'].map((locale) => VOCABULARIES[languageOfLocale(locale)]),
  );
  return [first, ...others];
}
