import type * as english from '../../en/app/languages.ts';
import type { Translation } from '../../translation.ts';

export const languages: Translation<typeof english.languages> = {
  title: 'Sprache',
  region: 'Datum und Zahlen',
  inherited: 'Wie der Haushalt ({language})',
  ownHint: 'Für App, Nachrichten und Chat.',
  householdHint: 'Für Wand-Tablets, Home Assistant und alle, die keine eigene gewählt haben.',
  modelTranslated: 'Von einem Sprachmodell übersetzt und daher vielleicht nicht fehlerfrei.',
  names: { en: 'English', de: 'Deutsch', es: 'Español', fr: 'Français' },
};
