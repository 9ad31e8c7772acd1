import type * as english from '../../en/app/wall-extras.ts';
import type { Translation } from '../../translation.ts';

export const wallExtras: Translation<typeof english.wallExtras> = {
  back: 'Volver a las tareas',
  finish: 'Terminar {name}',
  finishWithPhoto: 'Terminar {name} con una foto',
  allSteps: 'Ya están todos los pasos. Ahora toca el botón verde grande.',
  spend: 'Gastar el tarro en {name}',
  spendQuestion: '¡Tu tarro está lleno! ¿Quieres {name}? Entonces toca la marca verde.',
  spendYes: 'Sí, gastarlo',
  keep: 'Seguir ahorrando',
  asked: 'Has pedido {name}. Ahora espera un sí.',
  got: '¡Has conseguido {name}!',
};
