import type * as english from '../../en/app/languages.ts';
import type { Translation } from '../../translation.ts';

export const languages: Translation<typeof english.languages> = {
  title: 'Langue',
  region: 'Dates et nombres',
  inherited: 'Comme le foyer ({language})',
  ownHint: 'Pour l’appli, les messages et le chat.',
  householdHint: 'Pour les tablettes murales, Home Assistant et ceux qui n’ont pas choisi la leur.',
  modelTranslated: 'Traduit par un modèle de langage, des erreurs sont donc possibles.',
  names: { en: 'English', de: 'Deutsch', es: 'Español', fr: 'Français' },
};
