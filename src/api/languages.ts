import { parseAccept } from 'hono/utils/accept';
import { type Language, languageFor, languageIn } from '../locales/translate.ts';
import type { Id } from '../schema/basics.ts';
import { localeAmong } from '../schema/languages.ts';
import type { Http, Services } from './context.ts';

/** For someone who is not known: their browser's, or else the operator's. */
export function askedLanguage(http: Http, { language }: Pick<Services, 'language'>): Language {
  const wishes = parseAccept(http.req.header('Accept-Language') ?? '').filter(({ q }) => q > 0);
  const locale = localeAmong(wishes.map(({ type }) => type));
  return locale ? languageFor(locale) : language;
}

/** A member's own, and for a wall tablet the household's. */
export async function callersLanguage(
  http: Http,
  services: Services,
  caller: { household: Id; member?: Id } | undefined,
): Promise<Language> {
  const snapshot = caller && (await services.households.read(caller.household));
  return snapshot ? languageIn(snapshot.household, caller.member) : askedLanguage(http, services);
}
