import { de } from './de/index.ts';
import { en } from './en/index.ts';
import { es } from './es/index.ts';
import { fr } from './fr/index.ts';

/** Plain data. In the built server each is a JSON file, read when it is first asked for (scripts/catalogues.mjs). */
export const catalogues = { en, de, es, fr };
