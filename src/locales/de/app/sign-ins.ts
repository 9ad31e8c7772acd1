import type * as english from '../../en/app/sign-ins.ts';
import type { Translation } from '../../translation.ts';

export const signIns: Translation<typeof english.signIns> = {
  title: 'Angemeldete Geräte',
  text: 'Melde ein Gerät ab, das verloren oder unbekannt ist. Falls jemand das Passwort kennen könnte, ändere es auch.',
  none: 'Auf keinem Gerät angemeldet.',
  make: '{browser} auf {system}',
  unknown: 'Unbekanntes Gerät',
  current: 'Dieses Gerät',
  since: 'Angemeldet: {ago}',
  end: '{name} abmelden',
  endOthers: 'Alle anderen abmelden',
  endAll: 'Überall abmelden',
};
