import compile from '@eloqnt/icu-minify/compile';
import type { Plugin } from 'vite';
import { app as de } from '../../src/locales/de/app.ts';
import { app as en } from '../../src/locales/en/app.ts';
import { app as es } from '../../src/locales/es/app.ts';
import { app as fr } from '../../src/locales/fr/app.ts';
import type { LanguageCode } from '../../src/schema/languages.ts';

const CATALOGUES: Record<LanguageCode, object> = { en, de, es, fr };

function compiled(messages: object): object {
  return Object.fromEntries(
    Object.entries(messages).map(([key, text]) => [key, typeof text === 'string' ? compile(text) : compiled(text)]),
  );
}

/** A catalogue as the app loads it. */
export function catalogueModule(messages: object): string {
  return `export const app = ${JSON.stringify(compiled(messages))};`;
}

/** Parses the app's messages at build time, which keeps the parser off the first screen. */
export function catalogues(): Plugin {
  return {
    name: 'pitchin-catalogues',
    enforce: 'pre',
    config: () => ({ resolve: { alias: { 'use-intl/format-message': 'use-intl/format-message/format-only' } } }),
    load(id) {
      const [, messages] = Object.entries(CATALOGUES).find(([code]) => id.endsWith(`/locales/${code}/app.ts`)) ?? [];
      return messages && catalogueModule(messages);
    },
  };
}
