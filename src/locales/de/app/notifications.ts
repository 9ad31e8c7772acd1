import type * as english from '../../en/app/notifications.ts';
import type { Translation } from '../../translation.ts';

export const notifications: Translation<typeof english.notifications> = {
  product: 'Pitchin',
  unreadable: 'Es gibt Neues in deinem Posteingang.',
  notApplied: 'Es wurde nichts geändert',
  failed: 'Das hat nicht geklappt',
  unreachable: 'Pitchin ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.',
  signedOut: 'Du bist auf diesem Gerät abgemeldet. Öffne Pitchin, um dich anzumelden.',
};
