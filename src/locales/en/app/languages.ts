export const languages = {
  title: 'Language',
  region: 'Dates and numbers',
  inherited: 'As the household ({language})',
  ownHint: 'For the app, messages and chat.',
  householdHint: 'For wall tablets, Home Assistant, and everyone who has not chosen their own.',
  modelTranslated: 'Model-translated, so it may have mistakes.',
  names: { en: 'English', de: 'Deutsch', es: 'Español', fr: 'Français' },
} as const;
