import type * as english from '../../en/app/sign-on.ts';
import type { Translation } from '../../translation.ts';

export const signOn: Translation<typeof english.signOn> = {
  continue: 'Weiter mit {provider}',
  failed: 'Die Anmeldung hat nicht geklappt',
  back: 'Zurück',
  title: 'Anmelden mit {provider}',
  off: 'Nicht verbunden',
  as: 'Verbunden als {account}',
  connect: 'Verbinden',
  connectText: 'Bestätige dein Pitchin-Passwort und melde dich dann dort an. Danach gehen beide Wege.',
  disconnect: 'Trennen',
  disconnectText: 'Nach dem Trennen gilt nur noch dein Passwort, und deine anderen Geräte werden abgemeldet.',
  onlyWayIn:
    'Nur so kannst du dich anmelden. Wenn du lieber ein Passwort möchtest, bitte den Admin deines Haushalts um einen Link.',
};
