import type * as english from '../../en/app/languages.ts';
import type { Translation } from '../../translation.ts';

export const languages: Translation<typeof english.languages> = {
  title: 'Idioma',
  region: 'Fechas y números',
  inherited: 'Como el hogar ({language})',
  ownHint: 'Para la app, los mensajes y el chat.',
  householdHint: 'Para las tabletas de pared, Home Assistant y quien no haya elegido el suyo.',
  modelTranslated: 'Traducido por un modelo de lenguaje, así que puede tener errores.',
  names: { en: 'English', de: 'Deutsch', es: 'Español', fr: 'Français' },
};
