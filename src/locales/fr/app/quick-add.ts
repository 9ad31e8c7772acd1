import type * as english from '../../en/app/quick-add.ts';
import type { Translation } from '../../translation.ts';

export const quickAdd: Translation<typeof english.quickAdd> = {
  example: 'Ex. « poubelles le lundi »',
  name: 'Nom : <b>{name}</b>',
  understood: 'Ce qui a été compris',
  topics: { when: 'Quand : {words}', who: 'Qui : {words}', points: 'Points : {words}', effort: 'Effort : {words}' },
  putBack: 'Remettre ces mots dans le nom',
  read: 'Prendre ces mots comme réponse',
};
