import type { Phrasebook } from '../engines/phrases/phrasebook.ts';
import type { LanguageCode } from '../schema/languages.ts';
import { phrases as de } from './de/phrases.ts';
import { phrases as en } from './en/phrases.ts';
import { phrases as es } from './es/phrases.ts';
import { phrases as fr } from './fr/phrases.ts';

export const PHRASEBOOKS: Record<LanguageCode, Phrasebook> = { en, de, es, fr };
