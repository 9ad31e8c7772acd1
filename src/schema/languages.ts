// Imports nothing, because the app's first screen needs it.
export const LANGUAGES = ['en', 'de', 'es', 'fr'] as const;
export type LanguageCode = (typeof LANGUAGES)[number];

/** A language, and perhaps the region whose dates and numbers go with it: "de", "de-AT", "es-419". */
export const LOCALE: RegExp = new RegExp(`^(${LANGUAGES.join('|')})(-([A-Z]{2}|\\d{3}))?$`);

export function languageOfLocale(locale: string): LanguageCode {
  return LANGUAGES.find((code) => code === locale.split('-')[0]) ?? 'en';
}

/** The catalogue is in British English, so that is what plain "en" means. */
export function formatsOf(locale: string): string {
  return locale === 'en' ? 'en-GB' : locale;
}

/** The first of some wishes, as a browser or a shell writes them, that Pitchin speaks: "de-at", "fr_CA.UTF-8". */
export function localeAmong(wishes: readonly string[]): string | undefined {
  return wishes
    .map((wish) => {
      const [language = '', ...rest] = wish
        .trim()
        .replace(/[.@].*/, '')
        .split(/[-_]/);
      const region = rest.find((part) => /^([a-z]{2}|\d{3})$/i.test(part));
      return region ? `${language.toLowerCase()}-${region.toUpperCase()}` : language.toLowerCase();
    })
    .find((locale) => LOCALE.test(locale));
}
