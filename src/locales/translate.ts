import { createTranslator } from 'use-intl/core';
import { memo } from '../engines/time/memo.ts';
import type { Id } from '../schema/basics.ts';
import type { Flaw } from '../schema/flaws.ts';
import { formatsOf, type LanguageCode, languageOfLocale } from '../schema/languages.ts';
import type { Household } from '../schema/records.ts';
import { catalogues } from './catalogues.ts';
import type { en } from './en/index.ts';
import { withHourArticle } from './es/grammar.ts';
import { inGoodFrench } from './fr/grammar.ts';

type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`;
}[keyof Tree & string];

export type MessageKey = Paths<typeof en>;
export type Facts = Record<string, string | number | Date>;

/** A reader's language. Everything that the server says to a person goes through one. */
export interface Language {
  /** As it was chosen, and is stored. */
  tag: string;
  /** For dates and numbers. */
  locale: string;
  t(key: MessageKey, facts?: Facts): string;
  list(items: string[], type?: 'conjunction' | 'disjunction'): string;
}

/** What depends on the words that are put into a message. */
const GRAMMAR: Partial<Record<LanguageCode, (key: MessageKey, text: string) => string>> = {
  es: (key, text) => (key === 'times.time' ? withHourArticle(text) : text),
  fr: inGoodFrench,
};

function language(tag: string, messages: Record<string, unknown>): Language {
  const locale = formatsOf(tag);
  // Dates reach the catalogue as wall-clock times, which UTC prints unchanged.
  const translate = createTranslator({ locale, messages, timeZone: 'UTC', onError: rethrow });
  const t = translate as Language['t'];
  const mend = GRAMMAR[languageOfLocale(tag)];
  const lists = {
    conjunction: new Intl.ListFormat(locale, { type: 'conjunction' }),
    disjunction: new Intl.ListFormat(locale, { type: 'disjunction' }),
  };
  return {
    tag,
    locale,
    t: mend ? (key, facts) => mend(key, t(key, facts)) : t,
    list: (items, type = 'conjunction') => lists[type].format(items),
  };
}

function rethrow(error: Error): never {
  throw error;
}

/** Anyone can name a region in a request's header, so they are not all kept. */
const REMEMBERED_LOCALES = 64;
const languages = memo<string, Language>(REMEMBERED_LOCALES);

/** The API's summaries and the log are in English only. */
export function languageFor(locale: string): Language {
  return languages(locale, () => language(locale, { ...catalogues.en, ...catalogues[languageOfLocale(locale)] }));
}

export const english: Language = languageFor('en');

/** A member's own language. Without a member, or if they have chosen none, the household's. */
export function languageIn({ settings, members }: Household, member?: Id | null): Language {
  return languageFor(members.find(({ id }) => id === member)?.messaging.language ?? settings.language);
}

export function describeFlaw({ t }: Language, flaw: Flaw): string {
  return t(`flaws.${flaw.reason}`, { setting: flaw.setting, value: flaw.value ?? '…', limit: flaw.limit ?? '' });
}
