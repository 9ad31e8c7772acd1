import type * as english from '../../en/app/wall-extras.ts';
import type { Translation } from '../../translation.ts';

export const wallExtras: Translation<typeof english.wallExtras> = {
  back: 'Retour aux tâches',
  finish: 'Terminer {name}',
  finishWithPhoto: 'Terminer {name} avec une photo',
  allSteps: 'Toutes les étapes sont faites. Touche maintenant le gros bouton vert.',
  spend: 'Dépenser le bocal pour {name}',
  spendQuestion: 'Ton bocal est plein ! Tu veux {name} ? Alors touche la coche verte.',
  spendYes: 'Oui, le dépenser',
  keep: 'Continuer à économiser',
  asked: 'Tu as demandé {name}. Attends maintenant un oui.',
  got: 'Tu as gagné {name} !',
};
