import type * as english from '../../en/app/quick-add.ts';
import type { Translation } from '../../translation.ts';

export const quickAdd: Translation<typeof english.quickAdd> = {
  example: 'z. B. „Müll jeden Montag“',
  name: 'Name: <b>{name}</b>',
  understood: 'Aus deinen Worten verstanden',
  topics: { when: 'Wann: {words}', who: 'Wer: {words}', points: 'Punkte: {words}', effort: 'Aufwand: {words}' },
  putBack: 'Diese Wörter wieder in den Namen setzen',
  read: 'Diese Wörter als Antwort nehmen',
};
