// The language that the app is shown in. Only that one's catalogue is ever loaded.
import { useEffect, useSyncExternalStore } from 'react';
import type { Messages } from 'use-intl';
import { formatsOf, type LanguageCode, languageOfLocale, localeAmong } from '../../../src/schema/languages.ts';

const KEY = 'pitchin.language';
const RETRY_MS = 3000;

const CATALOGUES: Record<LanguageCode, () => Promise<{ app: object }>> = {
  en: () => import('../../../src/locales/en/app.ts'),
  de: () => import('../../../src/locales/de/app.ts'),
  es: () => import('../../../src/locales/es/app.ts'),
  fr: () => import('../../../src/locales/fr/app.ts'),
};

interface Shown {
  locale: string;
  messages: Messages;
}

let shown: Shown | undefined;
let wanted: string | undefined;
const watchers = new Set<() => void>();

/** Storage may be forbidden, as in some frames. Then the browser's language shows until the member's is known. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export async function showIn(locale: string): Promise<void> {
  if (locale === wanted) return;
  wanted = locale;
  const catalogue = await CATALOGUES[languageOfLocale(locale)]().catch(() => undefined);
  if (locale !== wanted) return;
  if (!catalogue) {
    wanted = shown?.locale;
    // The language that is showing will do. With none, nothing can be shown, and a browser never repeats an import.
    if (!shown) setTimeout(() => location.reload(), RETRY_MS);
    return;
  }
  shown = { locale: formatsOf(locale), messages: catalogue.app as Messages };
  document.documentElement.lang = shown.locale;
  for (const watcher of watchers) watcher();
}

/** That of whoever used this browser last, so that it is right before the server has answered. */
export function firstLocale(): string {
  return localeAmong([withStorage((storage) => storage.getItem(KEY)) ?? '', ...navigator.languages]) ?? 'en';
}

/** Shows the app in the language that the server has for its reader, once that is known. */
export function useReadersLanguage(locale: string | undefined): void {
  useEffect(() => {
    if (!locale) return;
    withStorage((storage) => storage.setItem(KEY, locale));
    void showIn(locale);
  }, [locale]);
}

/** For code outside React. A message without arguments is compiled to its plain text. */
export function shownMessages(): Messages | undefined {
  return shown?.messages;
}

function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export function useShown(): Shown | undefined {
  return useSyncExternalStore(watch, () => shown);
}
