import type * as english from '../../en/app/photos.ts';
import type { Translation } from '../../translation.ts';

export const photos: Translation<typeof english.photos> = {
  of: 'Foto von {name}',
  yours: 'Dein Foto',
  required: 'Braucht ein Foto',
  optional: 'Wenn du magst, mit Foto',
  take: 'Foto aufnehmen',
  retake: 'Neu aufnehmen',
  choose: 'Foto auswählen',
  send: 'Erledigt, Foto senden',
  without: 'Erledigt, ohne Foto',
  usePhoto: 'Ein Foto verwenden',
  delete: 'Dieses Foto löschen',
  deleteForGood: 'Endgültig löschen',
  unreadable: 'Diese Datei lässt sich nicht als Foto lesen. Wähle ein JPEG, PNG oder WebP.',
  setting: {
    title: 'Foto als Nachweis',
    off: 'Aus',
    offHint: 'Einmal tippen hakt es ab.',
    optional: 'Freiwillig',
    optionalHint: 'Wer es erledigt, kann ein Foto mitschicken.',
    required: 'Pflicht',
    requiredHint:
      'Nur mit Foto, in der App oder am Wandtablet. Wer bestätigen darf, kann es für andere trotzdem abhaken.',
  },
};
