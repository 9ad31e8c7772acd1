import { createTranslator } from 'use-intl/core';
import type { Flaw } from '../schema/flaws.ts';
import type { LanguageCode } from '../schema/settings.ts';
import { de } from './de/messages.ts';
import { en } from './en/index.ts';
import { es } from './es/messages.ts';
import { fr } from './fr/messages.ts';

type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`;
}[keyof Tree & string];

export type MessageKey = Paths<typeof en>;
export type Facts = Record<string, string | number | Date>;

/** A reader's language. Everything that the server says to a person goes through one. */
export interface Language {
  locale: string;
  t(key: MessageKey, facts?: Facts): string;
  list(items: string[], type?: 'conjunction' | 'disjunction'): string;
}

function language(locale: string, messages: Record<string, unknown>): Language {
  // Dates reach the catalogue as wall-clock times, which UTC prints unchanged.
  const translate = createTranslator({ locale, messages, timeZone: 'UTC', onError: rethrow });
  const lists = {
    conjunction: new Intl.ListFormat(locale, { type: 'conjunction' }),
    disjunction: new Intl.ListFormat(locale, { type: 'disjunction' }),
  };
  return { locale, t: translate as Language['t'], list: (items, type = 'conjunction') => lists[type].format(items) };
}

function rethrow(error: Error): never {
  throw error;
}

export const english: Language = language('en-GB', en);

const TRANSLATED = { de, es, fr };
const languages: Partial<Record<LanguageCode, Language>> = { en: english };

/** Messages are translated; anything else is said in English. */
export function languageFor(code: LanguageCode): Language {
  const own = code === 'en' ? undefined : TRANSLATED[code];
  languages[code] ??= language(code, { ...en, ...own, times: { ...en.times, ...own?.times } });
  return languages[code];
}

export function describeFlaw({ t }: Language, flaw: Flaw): string {
  return t(`flaws.${flaw.reason}`, { setting: flaw.setting, value: flaw.value ?? '…', limit: flaw.limit ?? '' });
}
